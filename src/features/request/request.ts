import {
  participantOf,
  participantsOf,
  post,
  requireCard,
  requireParticipant,
  type Targets,
  visibilityWithMaster,
} from "../../chat";
import { readDifficulty, readModifier, requireArea, requireMaster, requireOwnCreature, requireSkill } from "../../data";
import { type Actorish, findDocument, offerToModules, Refusal, serialize } from "../../foundry";
import { isRefused } from "../../rules";
import { check } from "../check/check";
import { requireSearchable, rollOrLeave } from "../search/search";
import { RequestCard } from "./request-card";

export type RequestOptions =
  | { skill: string; difficulty?: number | string | null; secret?: boolean; modifier?: number | string }
  | { area: Actorish };

/** The Master asks characters for a check or a Tiro Scorte, on one card that gathers the results. */
export async function request(actors: Targets, options: RequestOptions) {
  requireMaster();
  const rows = participantsOf(actors);
  if (!rows.length) throw new Refusal("noSelection");
  if ("area" in options) {
    requireSearchable(requireArea(options.area));
    // Asking for the roll names the place, even one whose token is hidden.
    return { message: await post("request", { rows, area: { ...participantOf(options.area), masked: false } }) };
  }
  const { id, name } = requireSkill(options.skill);
  const difficulty = readDifficulty(options.difficulty);
  const modifier = readModifier(options.modifier);
  const secret = !!options.secret && difficulty !== null;
  return { message: await post("request", { rows, skill: id, label: name, difficulty, modifier, secret }) };
}

/** Rolls one row of a request. A check adds the roller's own `bonus` to the Master's modifier. */
export function answerRequest(message: ChatMessage.Implementation, row: string, bonus = 0): Promise<unknown> {
  return serialize(`answer ${message.uuid} ${row}`, async () => {
    const card = requireCard(message, RequestCard);
    const party = card.rows.find(({ uuid }) => uuid === row);
    if (!party) throw new Refusal("notOnCard");
    const actor = requireOwnCreature(requireParticipant(party).parent).parent;
    const earlier = card.resultOf(party);
    if (earlier && !isRefused(earlier.stamp)) throw new Refusal("alreadyAnswered");

    const purpose = { party, card: card.id, embedded: true };
    const { skill, difficulty, secret, area } = card;
    const modifier = card.modifier + bonus;
    if (!area.uuid) {
      const visibility = visibilityWithMaster();
      return check(actor, { skill, difficulty, modifier, visibility }, { ...purpose, secret });
    }
    const options = { area: findDocument(area.uuid), searcher: actor, loot: false, wanted: "" };
    offerToModules("preSearch", options);
    return rollOrLeave({ ...purpose, area, loot: options.loot, wanted: options.wanted });
  });
}
