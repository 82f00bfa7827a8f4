import {
  type CardData,
  cardName,
  NOBODY,
  participantOf,
  participantsOf,
  post,
  readNarration,
  type Targets,
} from "../../chat";
import {
  type AttackItem,
  type CreatureModel,
  isOn,
  onlyHeals,
  readModifier,
  requireCreature,
  requireMaster,
  requireOwnCreature,
  requireSkill,
  ruleset,
  SpellModel,
  visibleSkills,
} from "../../data";
import { OpposedRoll } from "../../dice/opposed-roll";
import {
  type Actorish,
  currentVisibility,
  dedupe,
  offerToModules,
  Refusal,
  requireFormula,
  t,
  TAB_ID,
  type Visibility,
} from "../../foundry";
import {
  BLUFF_SKILL,
  type DamageKind,
  damageKindOf,
  defencesAgainst,
  isAttack,
  isStocked,
  offersCounterBlow,
  type Ruling,
  type Skill,
  UNARMED_SKILL,
  usualAnswerTo,
} from "../../rules";
import { postUse, requireReady } from "../gear/spend";
import { type PlaceOption, placeRollParts } from "../places/modifiers";
import { inflictedBy } from "../statuses/item-effects";
import { warnIfDown } from "./down";
import { hereAndNow, requireFight, requireRow, type RowOption, takeStep } from "./steps";

export interface OpposeOptions extends PlaceOption {
  skill?: string;
  /** The weapon or spell. Left out, it is the one equipped for the skill; `null` is bare hands. */
  item?: Item.Implementation | null;
  modifier?: number;
  /** Opposes even a combat skill outside combat, with no damage. */
  contest?: boolean;
  /** The defence that a contest preselects. */
  against?: string;
  /** The Master's only: the other side is told nothing of this roll. */
  blind?: boolean;
  narration?: string;
  /** True or false, it makes a bluff. */
  lying?: boolean;
  visibility?: Visibility;
}

export const damageKindWith = (weapon: AttackItem | undefined, skill: Skill | undefined): DamageKind =>
  weapon instanceof SpellModel ? "magic" : damageKindOf(skill);

export const unarmedDamage = (creature: CreatureModel): string =>
  requireFormula(creature.unarmed, t("SID.Field.unarmed"));

/** Picking an attack skill takes the weapon or spell that is equipped for it. */
function attackItemFor(creature: CreatureModel, skill: string): Item.Implementation | undefined {
  const weapons = creature.attackItems.filter((weapon) => weapon.skill === skill && !onlyHeals(weapon));
  const stocked = weapons.filter((weapon) => isStocked(weapon));
  if (stocked.length > 1) throw new Refusal("whichWeapon");
  // Return an empty stack too, so that the refusal can name it. Lotta falls back on bare hands instead.
  return (stocked[0] ?? (skill === UNARMED_SKILL ? undefined : weapons[0]))?.parent;
}

function attackTerms(creature: CreatureModel, skill: Skill, weapon: AttackItem | undefined): CardData<"opposed"> {
  if (!weapon) requireReach(skill);
  const damageKind = damageKindWith(weapon, skill);
  const bareHanded = !weapon && damageKind === "physical";
  const damage = bareHanded ? unarmedDamage(creature) : (weapon?.withQuality(weapon.damage) ?? "");
  const defences = defencesAgainst(damageKind, visibleSkills(), !(weapon instanceof SpellModel) || weapon.dodgeable);
  const effects = inflictedBy(weapon);
  return {
    kind: "attack",
    source: bareHanded ? t("SID.Card.bareHands") : cardName(weapon?.parent.name ?? ""),
    damage,
    effects,
    damageKind,
    defences: defences.map(({ id }) => id),
    dodges: defences.filter(({ use }) => use === "dodge").map(({ id }) => id),
    counterBlow: !!(damage || effects) && offersCounterBlow(skill, ruleset().counterBlow),
    autoDamage: isOn("npcAutoDamage"),
  };
}

/** The usual answer to a contest's skill, or else the same skill. A blind contest's is the same whatever its skill. */
export function preselectedAnswer(skill: Skill, blind = false): string {
  const skills = visibleSkills();
  const usualAnswer = usualAnswerTo(blind ? BLUFF_SKILL : skill.id);
  const usual = skills.find(({ id }) => id === usualAnswer);
  if (usual) return usual.id;
  const [first] = skills;
  return blind && first ? first.id : skill.id;
}

/** Refuses a ranged skill for an attack with no weapon: bare hands do not reach. */
export function requireReach(skill: Skill): void {
  if (skill.use === "rangedAttack") throw new Refusal("noWeapon", { skill: skill.name });
}

/** The item that the options name or, if they name only an attack skill, the one equipped for that skill. */
function chosenItem(creature: CreatureModel, { item, skill, contest }: OpposeOptions) {
  if (item !== undefined || !skill || contest) return item;
  return isAttack(requireSkill(skill)) ? attackItemFor(creature, skill) : undefined;
}

/** Checks an attack or a contest before any die is rolled. Returns its weapon, card data and `roll` function. */
export function prepareOpposed(actor: Actorish, named: Targets, given: OpposeOptions) {
  const bluff = typeof given.lying === "boolean" && { skill: given.skill ?? BLUFF_SKILL, contest: true, item: null };
  const options = { ...given, ...bluff, attacker: actor, defenders: [named ?? []].flat() };
  offerToModules("preOppose", options);
  const { attacker, defenders } = options;
  const creature = requireOwnCreature(attacker);
  const party = participantOf(attacker);
  const targets = participantsOf(defenders);
  if (defenders.some((defender) => requireCreature(defender).parent.uuid === creature.parent.uuid)) {
    throw new Refusal("selfTarget");
  }
  if (options.blind) requireMaster();
  const item = chosenItem(creature, options);
  const weapon = item ? requireReady(item, creature) : undefined;
  const skill = requireSkill(options.skill ?? weapon?.skill ?? UNARMED_SKILL);
  const blind = !!options.blind || !!bluff;
  const against = options.against ? requireSkill(options.against).id : preselectedAnswer(skill, blind);
  const isAnAttack = !options.contest && (!!weapon || isAttack(skill));
  const lying = bluff ? !!options.lying : null;
  const terms: CardData<"opposed"> = isAnAttack
    ? attackTerms(creature, skill, weapon)
    : { kind: "contest", defences: [against], lying };

  const visibility = options.visibility ?? currentVisibility();
  const parts = creature.rollParts(skill, readModifier(options.modifier), weapon);
  parts.push(...placeRollParts(attacker, skill, options));
  const rows = targets.map((target) => ({ party: target, protection: [] }));
  const narration = readNarration(options.narration);
  return {
    weapon,
    visibility,
    system: { ...terms, party, rows, skill: skill.id, blind, tab: TAB_ID, narration },
    roll: async () => {
      if (terms.kind === "attack") warnIfDown(creature, party);
      return { rolls: [await OpposedRoll.side({ label: skill.name, parts }, visibility)], visibility };
    },
  };
}

export async function oppose(attacker: Actorish, defenders: Targets, options: OpposeOptions = {}) {
  const { weapon, system, roll } = prepareOpposed(attacker, defenders, options);
  const posting = await roll();
  const message = await postUse(weapon, (spends) => post("opposed", { ...system, spends }, posting));
  return { message, total: posting.rolls[0]?.total ?? 0 };
}

/** Calls off every row that has not been answered. */
export function withdraw(message: ChatMessage.Implementation): Promise<void> {
  return dedupe(`withdraw ${message.uuid}`, () =>
    takeStep(message, { row: "", party: NOBODY, move: { act: "withdraw" } }),
  );
}

/** The Master adjusts a total, overrules the outcome, forbids the dodge or grants the counter-blow. */
export async function rule(message: ChatMessage.Implementation, ruling: Ruling, { defender }: RowOption = {}) {
  const { party } = requireRow(requireFight(message), defender);
  await takeStep(message, { row: party.uuid, party: NOBODY, move: { act: "rule", ruling }, ...hereAndNow(party) });
}
