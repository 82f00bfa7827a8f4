import {
  creatureOf,
  draft,
  participantOf,
  postDrafts,
  readNarration,
  ReplyCard,
  requireCard,
  requireParticipant,
} from "../../chat";
import { type CreatureModel, readModifier, requireOwnCreature, requireSkill, visibleSkills } from "../../data";
import { OpposedRoll } from "../../dice/opposed-roll";
import { announce, currentVisibility, offerToModules, Refusal, serialize, type Visibility } from "../../foundry";
import {
  allowsDefence,
  awaitsDefence,
  type Opening,
  type Part,
  type Ruling,
  type Skill,
  standing,
  totalOf,
} from "../../rules";
import { type Place, placeFor, type PlaceOption, placeParts, placeRollParts } from "../places/modifiers";
import { actorishOf } from "../places/places";
import { absenteeOn } from "./absent";
import { isSeenThrough } from "./bluff";
import { type CardRow, findRow, hereAndNow, replyFor, requireFight, requireRow, type RowOption } from "./steps";

export interface DefendOptions extends RowOption, PlaceOption {
  /** The best one, if left out. */
  skill?: string;
  modifier?: number;
  narration?: string;
  visibility?: Visibility;
}

export interface Defence {
  skill: Skill;
  parts: Part[];
  bonus: number;
}

/** The defences that the rules allow this creature, each with its bonus. */
export function defencesOf(creature: CreatureModel, opening: Opening, ruling: Ruling, place?: Place): Defence[] {
  const allowed = visibleSkills().filter((skill) => allowsDefence(opening, ruling, skill.id));
  const { items } = creature;
  return allowed.map((skill) => {
    const parts = [...creature.skillParts(skill, undefined, items), ...placeParts(place, skill)];
    return { skill, parts, bonus: totalOf(parts) };
  });
}

/** The highest bonus or, in a contest, the preselected skill. */
function bestDefence(creature: CreatureModel, opening: Opening, ruling: Ruling, place?: Place): string | undefined {
  const fitting = defencesOf(creature, opening, ruling, place).filter(({ skill }) =>
    opening.defences.includes(skill.id),
  );
  return fitting.toSorted((a, b) => b.bonus - a.bonus)[0]?.skill.id;
}

/** A defence that is asked for. */
export interface Answer extends DefendOptions {
  message: ChatMessage.Implementation;
  /** Nobody is asked to type its die. */
  unattended?: boolean;
}

/** Checks a defence before any die is rolled. Returns its step and its `roll` function. */
function prepareDefence({ message, defender, unattended, ...given }: Answer) {
  const fight = requireFight(message);
  const volunteers = !fight.opening.rows.length && typeof defender === "object" && !findRow(fight, defender);
  const { party, ruling } = volunteers ? { party: participantOf(defender), ruling: {} } : requireRow(fight, defender);
  const creature = requireOwnCreature(requireParticipant(party).parent);
  const options = { ...given, message, defender: creature.parent };
  offerToModules("preDefend", options);
  const roller = actorishOf(party) ?? creature.parent;
  const chosen = options.skill ?? bestDefence(creature, fight.opening, ruling, placeFor(roller, options));
  if (!chosen) throw new Refusal("defenceNotAllowed");
  const skill = requireSkill(chosen);
  const move = { act: "defend", skill: skill.id } as const;
  const step = { row: party.uuid, party, move, narration: readNarration(options.narration), ...hereAndNow(party) };
  replyFor(message, step);
  if (fight.card.kind === "attack") requireParticipant(fight.card.party);

  const visibility = options.visibility ?? currentVisibility();
  const side = { label: skill.name, parts: creature.rollParts(skill, readModifier(options.modifier)) };
  side.parts.push(...placeRollParts(roller, skill, options));
  const isUnseen = !!unattended || (fight.card.isBluff && fight.card.isBlindToMe);
  const roll = () => OpposedRoll.side({ ...side, side: "defender" }, isUnseen ? "blind" : visibility);
  return { message, step, visibility, roll };
}

type Result = Partial<Pick<ReturnType<typeof standing>, "winner" | "tie" | "attack" | "defence">> & {
  ringsFalse?: boolean;
};

/** What a defence returns to a macro. The listener of a bluff learns no more from it than the card tells. */
function resultOf({ card, row }: CardRow): Result {
  const { winner, tie, attack, defence } = standing(card.opening, row);
  if (!card.isBluff) return { winner, tie, attack, defence };
  const ringsFalse = isSeenThrough(card, row);
  if (card.isBlindToMe) return { ringsFalse };
  return { winner, tie, attack, defence, ringsFalse };
}

function announceDefence(posted: ChatMessage.Stored) {
  const { id, answered, party } = requireCard(posted, ReplyCard);
  if (!answered) throw new Refusal("cardGone");
  const fight = requireFight(answered.parent);
  const objection = fight.ignored.get(id);
  if (objection) throw new Refusal(objection);
  const result = resultOf({ card: fight.card, row: requireRow(fight, party.uuid) });
  announce("opposed", { ...result, message: answered.parent, defender: creatureOf(party)?.parent });
  return result;
}

/** Maps defences, and skips those already answered or withdrawn. It refuses only if every defence is skipped. */
function mapSkippingLate<From, To>(defences: From[], next: (defence: From) => To): [To, ...To[]] {
  let late: Refusal | undefined;
  const [first, ...others] = defences.flatMap((defence) => {
    try {
      return [next(defence)];
    } catch (error) {
      if (!(error instanceof Refusal && ["alreadyAnswered", "withdrawn"].includes(error.code))) throw error;
      late ??= error;
      return [];
    }
  });
  if (!first) throw late ?? new Refusal("cancelled");
  return [first, ...others];
}

/** A roll for each, posted in one write. Serialized, so that a second click finds them answered and rolls nothing. */
export function defendAll(answers: Answer[]) {
  const queues = answers.map(({ message }) => `defend ${message.uuid}`);
  return serialize(queues, async () => {
    const rolled = [];
    for (const defence of mapSkippingLate(answers, prepareDefence))
      rolled.push({ ...defence, rolls: [await defence.roll()] });
    const drafts = mapSkippingLate(rolled, ({ message, step, ...posting }) =>
      draft("reply", replyFor(message, step), posting),
    );
    return mapSkippingLate(await postDrafts(drafts), announceDefence);
  });
}

export async function defend(message: ChatMessage.Implementation, options: DefendOptions = {}) {
  return (await defendAll([{ ...options, message }]))[0];
}

/** Whether a row waits for a defence, and its defender has one to answer with. */
export function canDefend({ card, row }: CardRow): boolean {
  const { opening } = card;
  if (!awaitsDefence(opening, row) || absenteeOn({ card, row })) return false;
  const creature = creatureOf(row.party);
  return !!creature && !!bestDefence(creature, opening, row.ruling);
}
