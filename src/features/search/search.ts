import { areaOf, asCard, creatureOf, NOBODY, participantOf, type ReplyMove, waitingCards } from "../../chat";
import { post, postReply, requireCard, stampOf, visibilityWithMaster } from "../../chat/post";
import { type AreaModel, asArea } from "../../data";
import { ownCharacter, requireArea, requireMaster, requireOwnCreature, requireMasterOrOwner } from "../../data/guards";
import { evaluate } from "../../dice/base-roll";
import { SupplyRoll } from "../../dice/supply-roll";
import { type Actorish, announce, attempt, isStale, notify, offerToModules, Refusal, t, TAB_ID } from "../../foundry";
import { dedupe, serialize, until } from "../../foundry/timing";
import { clip, findsSomething, whyClosed } from "../../rules";
import { LONGEST_FIND } from "../gear/catalogue";
import { AskCard } from "./ask-card";
import type { SearchRequest } from "./request";
import { SearchCard } from "./search-card";
import { isTooFar, searcherOn } from "./whereabouts";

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

function requireOpen(area: AreaModel | undefined): AreaModel {
  if (!area) throw new Refusal("areaGone");
  const closed = whyClosed(area);
  if (closed) throw new Refusal(closed);
  return area;
}

export function requireSearchable(area: AreaModel | undefined): AreaModel {
  const open = requireOpen(area);
  requireMasterOrOwner(open.parent);
  return open;
}

const lacksWriter = (area: AreaModel | undefined): boolean => !game.users.activeGM && !area?.parent.isOwner;

async function postRoll(request: SearchRequest, { die, thrownDie }: AreaModel, tab: string) {
  const visibility = visibilityWithMaster();
  const roll = await evaluate(SupplyRoll.of(thrownDie, { die, looting: request.loot }), visibility);
  const message = await post("search", { ...request, die, tab }, { rolls: [roll], visibility });
  return { message, roll };
}

/** Rolls the area's die, and again for as long as the referee finds that the die has changed meanwhile. */
export async function rollSupplyDie(request: SearchRequest): Promise<SearchResult> {
  const { message, roll } = await postRoll(request, requireSearchable(areaOf(request.area)), TAB_ID);
  const { outcome, reason, before, after } = await stampOf(message);

  const now = areaOf(request.area);
  if (reason === "dieChanged" && now && !whyClosed(now)) {
    // A stale tab would roll its old die for ever.
    if (isStale()) throw new Refusal("outOfStep");
    return rollSupplyDie({ ...request, card: request.card ?? message.id });
  }
  const result = { message, outcome, found: findsSomething(outcome), face: roll.face, before, after };
  announce("search", result);
  return result;
}

/** For a roll that the Master has allowed or called for. With none connected, it waits in the log for the next. */
export async function rollOrLeave(request: SearchRequest): Promise<SearchResult | undefined> {
  const area = areaOf(request.area);
  if (!lacksWriter(area)) return rollSupplyDie(request);
  await postRoll(request, requireOpen(area), "");
  notify("info", t("SID.Notice.rollLeft"));
  return undefined;
}

/** What this user wants to search, once modules have had their say and if nothing is against it. */
function prepareSearch(target: Actorish, given: SearchOptions): { area: AreaModel; request: SearchRequest } {
  const { searcher = ownCharacter() } = given;
  const options = { ...given, searcher, area: target };
  offerToModules("preSearch", options);
  const area = requireArea(options.area);
  if (!area.isWithinReachOf(game.user)) throw new Refusal("outOfReach");
  if (options.searcher) requireOwnCreature(options.searcher);
  if (!game.user.isGM && isTooFar(options.searcher, area)) throw new Refusal("notInside");
  requireOpen(area);

  const request = {
    party: options.searcher ? participantOf(options.searcher) : NOBODY,
    area: participantOf(options.area),
    loot: !!options.loot && area.canBeLooted,
    wanted: clip(options.wanted?.trim() ?? "", LONGEST_FIND),
  };
  return { area, request };
}

export async function search(target: Actorish, options: SearchOptions = {}): Promise<SearchResult> {
  const { area, request } = prepareSearch(target, options);
  requireMasterOrOwner(area.parent);
  return rollSupplyDie(game.user.isGM || area.isFree ? request : await permissionFor(request, await postAsk(request)));
}

/** A click's search. With no Master connected it leaves an ask, and does not wait for the answer. */
export async function searchOrAsk(target: Actorish, options: SearchOptions): Promise<unknown> {
  if (!lacksWriter(asArea(target))) return search(target, options);
  const { request } = prepareSearch(target, options);
  const message = await postAsk(request);
  notify("info", t("SID.Notice.askLeft"));
  void attempt(async () => rollOrLeave(await permissionFor(request, message)));
  return message;
}

/** Makes the roll that a closed tab never made: on an allowed ask, or after a stale roll. */
export function resumeSearch(message: ChatMessage.Implementation): Promise<SearchResult | undefined> {
  const card = asCard(message, AskCard) ?? requireCard(message, SearchCard);
  const { party, area, loot, wanted, embedded } = card;
  if (card instanceof SearchCard) return rollOrLeave({ party, area, loot, wanted, embedded, card: card.thread });
  const permission = card.answer?.move;
  if (permission?.act !== "allow") throw new Refusal("notAllowed");
  return rollOrLeave({ party, area, wanted, loot: permission.loot, card: card.id });
}

/** A character is named by its actor or by its token, according to where the click was. */
const searcherOf = ({ party }: SearchRequest) => creatureOf(party)?.parent.uuid;

const isAsked = (request: SearchRequest) =>
  [...waitingCards().values()].some(({ card }) => {
    if (!(card instanceof AskCard) || card.sender !== game.user || card.answer) return false;
    return card.area.uuid === request.area.uuid && searcherOf(card) === searcherOf(request);
  });

/** Posts an ask, unless the same one is waiting already, from whichever tab or visit. */
function postAsk(request: SearchRequest): Promise<ChatMessage.Stored> {
  return serialize("ask", () => {
    if (isAsked(request)) throw new Refusal("alreadyAsked");
    const whisper = game.users.filter((user) => user.isGM || user.isSelf).map((user) => user.id);
    return post("ask", { ...request, tab: TAB_ID }, { whisper });
  });
}

/** Waits for the Master's answer to an ask, and resolves to the search as allowed. */
async function permissionFor(request: SearchRequest, message: ChatMessage.Stored): Promise<SearchRequest> {
  await until(() => asCard(message, AskCard)?.answer ?? !game.messages.has(message.id));
  const ask = requireCard(message, AskCard);
  const { answer } = ask;
  if (answer?.move.act !== "allow") throw new Refusal(answer?.byMaster ? ask.denial : "cancelled");
  return { ...request, loot: answer.move.loot, card: message.id };
}

/**
 * The Master allows a search, as asked or as looting, and with `gives` its find too: the `item` that was offered, if any.
 * Either side can call it off, and so does an area that has closed meanwhile.
 */
export async function answerAsk(
  message: ChatMessage.Implementation,
  answer: "search" | "loot" | "deny",
  gives = false,
  item = "",
): Promise<void> {
  const ask = requireCard(message, AskCard);
  if (answer !== "deny" || ask.sender !== game.user) requireMaster();
  if (ask.answer) throw new Refusal("alreadyAnswered");
  const area = areaOf(ask.area);
  const tooFar = area && isTooFar(searcherOn(ask), area) ? "notInside" : undefined;
  const reason = answer === "deny" ? undefined : area ? (whyClosed(area) ?? tooFar) : "areaGone";
  const move: ReplyMove =
    answer === "deny" || reason
      ? { act: "deny", reason }
      : { act: "allow", loot: answer === "loot", ...(gives && { gives }), ...(item && { item }) };
  await dedupe(`answer ${ask.id}`, () => postReply(ask.id, move));
  if (reason) throw new Refusal(reason);
}
