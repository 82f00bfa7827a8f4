import type { AreaModel } from "../data/area";
import { asCard } from "../data/cards/card";
import { AskCard, SearchCard } from "../data/cards/search";
import { type Actorish, areaOf, NOBODY, partyOf } from "../data/party";
import { SupplyRoll } from "../dice/supply-roll";
import { announce, offerToModules } from "../foundry/hooks";
import { Refusal } from "../foundry/refusal";
import { TAB_ID } from "../foundry/system";
import type { Party } from "../rules/fight";
import { findsSomething, whyClosed } from "../rules/supply";
import { clip } from "../rules/text";
import { askMaster } from "./ask";
import { requireArea, requireMasterConnected, requireOwnCreature } from "./guards";
import { cast, post, requireCard, verdictOn, visibilityWithMaster } from "./post";
import { LONGEST_FIND } from "./suggest-find";

export interface SearchOptions {
  /** The user's character if left out; `null` for nobody. */
  searcher?: Actorish | null;
  loot?: boolean;
  /** What the searcher is looking for. */
  wanted?: string;
}

export interface SearchResult {
  message: ChatMessage.Stored;
  outcome: string;
  found: boolean;
  face: number;
  before: number;
  after: number;
}

/** Who searches where, and on whose permission. */
export interface Quest {
  party: Party;
  area: Party;
  loot: boolean;
  wanted: string;
  card?: string;
  embedded?: boolean;
}

export function requireSearchable(area: AreaModel | undefined): AreaModel {
  if (!area) throw new Refusal("areaGone");
  const closed = whyClosed(area);
  if (closed) throw new Refusal(closed);
  requireMasterConnected();
  return area;
}

/** Throws the area's die, and again for as long as the referee finds that the die has changed meanwhile. */
export async function throwSupplyDie(quest: Quest): Promise<SearchResult> {
  const area = requireSearchable(areaOf(quest.area));
  const visibility = visibilityWithMaster();
  const roll = await cast(SupplyRoll.of(area.thrownDie), visibility);
  const message = await post("search", { ...quest, die: area.die, tab: TAB_ID }, { rolls: [roll], visibility });
  const { outcome, reason, before, after } = await verdictOn(message);

  const now = areaOf(quest.area);
  if (reason === "dieChanged" && now && !whyClosed(now)) {
    return throwSupplyDie({ ...quest, card: quest.card ?? message.id });
  }
  const result = { message, outcome, found: findsSomething(outcome), face: roll.face, before, after };
  announce("search", result);
  return result;
}

export async function search(target: Actorish, given: SearchOptions = {}): Promise<SearchResult> {
  const options = {
    ...given,
    searcher: given.searcher === undefined ? game.user.character : given.searcher,
    area: target,
  };
  offerToModules("preSearch", options);
  const area = requireArea(options.area);
  if (!area.isWithinReachOf(game.user)) throw new Refusal("outOfReach");
  if (options.searcher) requireOwnCreature(options.searcher);
  requireSearchable(area);

  const quest = {
    party: options.searcher ? partyOf(options.searcher) : NOBODY,
    area: partyOf(options.area),
    loot: !!options.loot && area.canBeLooted,
    wanted: clip(options.wanted?.trim() ?? "", LONGEST_FIND),
  };
  return throwSupplyDie(game.user.isGM || area.isFree ? quest : await askMaster(quest));
}

/** Makes the throw that a closed tab never made: on an allowed ask, or after a stale throw. */
export function resumeSearch(message: ChatMessage.Implementation): Promise<SearchResult> {
  const card = asCard(message, AskCard) ?? requireCard(message, SearchCard);
  const { party, area, loot, wanted, embedded } = card;
  if (card instanceof SearchCard) return throwSupplyDie({ party, area, loot, wanted, embedded, card: card.thread });
  const permission = card.answer?.move;
  if (permission?.act !== "allow") throw new Refusal("notAllowed");
  return throwSupplyDie({ party, area, wanted, loot: permission.loot, card: card.id });
}
