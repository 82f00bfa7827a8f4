import { areaOf, asCard, NOBODY, participantOf, type ReplyMove } from "../../chat";
import { post, postReply, requireCard, stampOf, visibilityWithMaster } from "../../chat/post";
import type { AreaModel } from "../../data";
import { ownCharacter, requireArea, requireMaster, requireOwnCreature, requireReferee } from "../../data/guards";
import { evaluate } from "../../dice/base-roll";
import { SupplyRoll } from "../../dice/supply-roll";
import { type Actorish, announce, dedupe, offerToModules, Refusal, report, TAB_ID, until } from "../../foundry";
import { clip, findsSomething, whyClosed } from "../../rules";
import { LONGEST_FIND } from "../gear/finds";
import { findActorish } from "../places/places";
import { AskCard } from "./ask-card";
import type { SearchRequest } from "./request";
import { SearchCard } from "./search-card";
import { isTooFar } from "./whereabouts";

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

export function requireSearchable(area: AreaModel | undefined): AreaModel {
  if (!area) throw new Refusal("areaGone");
  const closed = whyClosed(area);
  if (closed) throw new Refusal(closed);
  requireReferee(area.parent);
  return area;
}

/** Rolls the area's die, and again for as long as the referee finds that the die has changed meanwhile. */
export async function rollSupplyDie(request: SearchRequest, isRepeat = false): Promise<SearchResult> {
  const { die, thrownDie } = requireSearchable(areaOf(request.area));
  const visibility = visibilityWithMaster();
  const roll = await evaluate(SupplyRoll.of(thrownDie, { die, looting: request.loot }), visibility);
  const message = await post("search", { ...request, die, tab: TAB_ID }, { rolls: [roll], visibility });
  const { outcome, reason, before, after } = await stampOf(message);

  const now = areaOf(request.area);
  if (reason === "dieChanged" && now && !whyClosed(now)) {
    // A die can change and change back. If it seems to do so twice, this tab or the referee's has missed a write.
    const isSameDie = now.die === die && now.thrownDie === thrownDie;
    if (isSameDie && isRepeat) report(new Refusal("outOfStep"));
    else return rollSupplyDie({ ...request, card: request.card ?? message.id }, isSameDie);
  }
  const result = { message, outcome, found: findsSomething(outcome), face: roll.face, before, after };
  announce("search", result);
  return result;
}

export async function search(target: Actorish, given: SearchOptions = {}): Promise<SearchResult> {
  const { searcher = ownCharacter() } = given;
  const options = { ...given, searcher, area: target };
  offerToModules("preSearch", options);
  const area = requireArea(options.area);
  if (!area.isWithinReachOf(game.user)) throw new Refusal("outOfReach");
  if (options.searcher) requireOwnCreature(options.searcher);
  if (!game.user.isGM && isTooFar(options.searcher, area)) throw new Refusal("notInside");
  requireSearchable(area);

  const request = {
    party: options.searcher ? participantOf(options.searcher) : NOBODY,
    area: participantOf(options.area),
    loot: !!options.loot && area.canBeLooted,
    wanted: clip(options.wanted?.trim() ?? "", LONGEST_FIND),
  };
  return rollSupplyDie(game.user.isGM || area.isFree ? request : await askMaster(request));
}

/** Makes the roll that a closed tab never made: on an allowed ask, or after a stale roll. */
export function resumeSearch(message: ChatMessage.Implementation): Promise<SearchResult> {
  const card = asCard(message, AskCard) ?? requireCard(message, SearchCard);
  const { party, area, loot, wanted, embedded } = card;
  if (card instanceof SearchCard) return rollSupplyDie({ party, area, loot, wanted, embedded, card: card.thread });
  const permission = card.answer?.move;
  if (permission?.act !== "allow") throw new Refusal("notAllowed");
  return rollSupplyDie({ party, area, wanted, loot: permission.loot, card: card.id });
}

const asking = new Set<string>();

/** Asks the Master for a search, and resolves to the search as allowed. */
export async function askMaster(request: SearchRequest): Promise<SearchRequest> {
  const key = `${request.area.uuid} ${request.party.uuid}`;
  if (asking.has(key)) throw new Refusal("alreadyAsked");
  asking.add(key);
  try {
    const whisper = game.users.filter((user) => user.isGM || user.isSelf).map((user) => user.id);
    const message = await post("ask", { ...request, tab: TAB_ID }, { whisper });
    await until(() => asCard(message, AskCard)?.answer ?? !game.messages.has(message.id));
    const ask = requireCard(message, AskCard);
    const { answer } = ask;
    if (answer?.move.act !== "allow") throw new Refusal(answer?.byMaster ? ask.denial : "cancelled");
    return { ...request, loot: answer.move.loot, card: message.id };
  } finally {
    asking.delete(key);
  }
}

/** The Master allows a search, as asked or as looting. Either side can call it off, and so does an area that has closed meanwhile. */
export async function answerAsk(
  message: ChatMessage.Implementation,
  answer: "search" | "loot" | "deny",
): Promise<void> {
  const ask = requireCard(message, AskCard);
  if (answer !== "deny" || ask.sender !== game.user) requireMaster();
  if (ask.answer) throw new Refusal("alreadyAnswered");
  const area = areaOf(ask.area);
  const tooFar = area && isTooFar(findActorish(ask.party.uuid), area) ? "notInside" : undefined;
  const reason = answer === "deny" ? undefined : area ? (whyClosed(area) ?? tooFar) : "areaGone";
  const move: ReplyMove =
    answer === "deny" || reason ? { act: "deny", reason } : { act: "allow", loot: answer === "loot" };
  await dedupe(`answer ${ask.id}`, () => postReply(ask.id, move));
  if (reason) throw new Refusal(reason);
}
