import { prompt } from "../../ui";
import { Refusal, t, together } from "../../foundry";
import { charactersTicked, everyoneInPlay, ticksView } from "../places/ticks";
import { findStatus, readTurns, setStatus, statusName } from "./statuses";

/** Asks the Master whom a journal link's status is for, and gives it to those who are ticked. */
export function proposeStatus({ id, turns }: { id: string; turns: number | null }): Promise<void> {
  const people = everyoneInPlay();
  return prompt({
    id: `status ${id} ${String(turns)}`,
    title: t("SID.Link.status"),
    icon: "fa-solid fa-person-rays",
    template: "statuses/dialog",
    initial: { turns: String(turns ?? ""), ...charactersTicked() },
    context: (fields) => ({
      name: statusName(id),
      img: findStatus(id)?.img,
      ticks: ticksView(people, fields),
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
