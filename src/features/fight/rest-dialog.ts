import { type Fields, prompt } from "../../ui";
import { asCreature } from "../../data";
import { type Actorish, Refusal, t } from "../../foundry";
import { isPlayersCharacter, reachedByTurn } from "../places/in-play";
import { everyoneInPlay, ticksView } from "../places/ticks";
import { hazard } from "./hazard";

/** The last rest's fields, without those who rested. */
let lastFields: Fields = { formula: "1d6" };

function healthOf(one: Actorish): string[] {
  const health = asCreature(one)?.health;
  return health ? [`${health.value}/${health.max}`] : [];
}

function isWounded(one: Actorish): boolean {
  const health = asCreature(one)?.health;
  return !!health && health.value < health.max;
}

/** The fields that tick the players' characters in play who are wounded or, if none is, all of them. */
function woundedTicked(): Fields {
  const characters = reachedByTurn().filter(isPlayersCharacter);
  const wounded = characters.filter(isWounded);
  return Object.fromEntries((wounded.length ? wounded : characters).map(({ uuid }) => [uuid, "on"]));
}

/**
 * Opens the dialog that offers one roll of healing to those who are ticked.
 * @param written The fields that a link gives.
 * @param turn The id of the turn's card that the link is on, if it is on one.
 */
export function openRest(written?: Fields, turn = ""): Promise<void> {
  const people = everyoneInPlay();
  return prompt({
    id: `rest ${turn} ${JSON.stringify(written)}`,
    title: t("SID.Rest.title"),
    icon: "fa-solid fa-bed",
    template: "fight/rest",
    initial: { ...(written ?? lastFields), ...woundedTicked() },
    context: (fields) => ({
      watches: people.map((one) => asCreature(one)?.parent.uuid),
      ticks: ticksView(people, fields, healthOf),
      ticksLabel: t("SID.Rest.who"),
      button: people.length > 0 && t("SID.Rest.roll"),
    }),
    async submit({ formula = "", label = "", ...ticks }) {
      const resting = people.filter(({ uuid }) => ticks[uuid]);
      if (!resting.length) throw new Refusal("nobodyRests");
      await hazard(resting, { formula, label: label.trim() || t("SID.Rest.title"), heals: true }, turn);
      if (!written) lastFields = { formula, label };
    },
  });
}
