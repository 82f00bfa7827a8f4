import { cardName, participantOf, post, readNarration } from "../../chat";
import {
  isAttackItem,
  isOn,
  readModifier,
  requireCarried,
  requireCreature,
  requireOwnCreature,
  requireSkill,
} from "../../data";
import { rollFormula } from "../../dice/base-roll";
import { CheckRoll } from "../../dice/check-roll";
import { type Actorish, currentVisibility, offerToModules, t } from "../../foundry";
import type { Blip } from "../../rules/tracker";
import { shownItem } from "../gear/give";
import { postUse, requireSome } from "../gear/spend";
import { type PlaceOption, placeRollParts } from "../places/modifiers";
import { givenBy } from "../statuses/item-effects";
import { postRadar, scan } from "../tracker/scan";

export interface UseOptions extends PlaceOption {
  /** Whom it heals; its user if left out. */
  target?: Actorish;
  /** For the check that the healing needs. */
  modifier?: number | string;
  narration?: string;
}

export interface Used {
  message: ChatMessage.Stored;
  /** What a tracker found, nearest first. */
  blips?: Blip[];
}

/** Posts an item's healing and its effects, to be accepted like damage. */
async function offerEffects(document: Item.Implementation, options: UseOptions, user: Actorish) {
  const { target, modifier } = options;
  const { item, carrier } = requireCarried(document);
  const party = participantOf(carrier.parent);
  const narration = readNarration(options.narration);
  const effects = givenBy(item);
  if (target) requireCreature(target);
  const skill = item.check.skill ? requireSkill(item.check.skill) : undefined;
  const parts = skill && carrier.rollParts(skill, readModifier(modifier), item);
  if (skill) parts?.push(...placeRollParts(user, skill, options));
  const rolls: Roll[] = [];
  if (item.healing) rolls.push(await rollFormula(item.withQuality(item.healing), t("SID.Field.healing"), carrier));
  if (skill) rolls.push(await CheckRoll.check({ label: skill.name, parts, difficulty: item.check.difficulty }));
  const rows = [{ party: target ? participantOf(target) : party, protection: [] }];
  // A spell has to win before it lands on an NPC by itself.
  const autoDamage = !item.healing && !isAttackItem(item) && isOn("npcAutoDamage");
  const healing = {
    kind: "healing",
    effects,
    autoDamage,
    party,
    rows,
    narration,
    source: cardName(item.parent.name),
  } as const;
  return postUse(item, (spends) => post("opposed", { ...healing, spends }, { rolls }));
}

/**
 * Runs a consumable down by one, offers its healing and its effects if it has any, and posts a tracker's radar. `user`
 * tells which of the carrier's tokens acts.
 */
export async function use(document: Item.Implementation, given: UseOptions = {}, user?: Actorish): Promise<Used> {
  const options = { ...given, item: document };
  offerToModules("preUse", options);
  const { item, carrier } = requireCarried(options.item);
  requireOwnCreature(carrier.parent);
  requireSome(item);
  const acting = user ?? carrier.parent;
  const narration = readNarration(options.narration);
  const visibility = game.user.isGM ? currentVisibility() : "public";
  const reading = item.isTracker ? scan(item, acting) : undefined;

  if (item.healing || givenBy(item)) {
    const message = await offerEffects(item.parent, options, acting);
    if (!reading) return { message };
    // The first card has paid for this use, so the radar spends nothing.
    await post("radar", reading, { visibility });
    return { message, blips: reading.blips };
  }
  if (reading) {
    const message = await postRadar(item, { ...reading, narration }, { visibility });
    return { message, blips: reading.blips };
  }

  const left = item.consumable && !item.hasDie ? item.quantity - 1 : null;
  const notice = { party: participantOf(carrier.parent), narration, item: shownItem(item), left };
  return { message: await postUse(item, (spends) => post("notice", { ...notice, spends }, { visibility })) };
}
