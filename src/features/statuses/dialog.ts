import { prompt } from "../../ui";
import { Refusal, t, together } from "../../foundry";
import { causeOfStatus } from "../../rules";
import { charactersTicked, everyoneInPlay, shelterFacts, ticksView } from "../places/ticks";
import { findStatus, readTurns, setStatus, statusName } from "./statuses";

/** Asks the Master whom a journal link's status is for, and gives it to those who are ticked. */
export function proposeStatus({ id, turns }: { id: string; turns: number | null }): Promise<void> {
  const people = everyoneInPlay();
  const cause = causeOfStatus(id);
  return prompt({
    id: `status ${id} ${String(turns)}`,
    title: t("SID.Link.status"),
    icon: "fa-solid fa-person-rays",
    template: "statuses/dialog",
    initial: { turns: String(turns ?? ""), ...charactersTicked(cause) },
    context: (fields) => ({
      name: statusName(id),
      img: findStatus(id)?.img,
      ticks: ticksView(people, fields, shelterFacts(cause)),
      button: t("SID.Link.giveStatus"),
    }),
    async submit(fields) {
      const ticked = people.filter(({ uuid }) => fields[uuid]);
      const turnsLeft = readTurns(fields.turns ?? "");
      if (!ticked.length) throw new Refusal("noSelection");
      await together(ticked.map((one) => setStatus(one, id, { turns: turnsLeft })));
    },
  });
}
