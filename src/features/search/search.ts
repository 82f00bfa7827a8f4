import {
  areaOf,
  asCard,
  creatureOf,
  NOBODY,
  participantOf,
  post,
  requireCard,
  stampOf,
  visibilityWithMaster,
  waitingCards,
} from "../../chat";
import {
  type AreaModel,
  asArea,
  ownCharacter,
  requireArea,
  requireMasterOrOwner,
  requireOwnCreature,
} from "../../data";
import { evaluate } from "../../dice/base-roll";
import { SupplyRoll } from "../../dice/supply-roll";
import {
  type Actorish,
  announce,
  attempt,
  isStale,
  notify,
  offerToModules,
  Refusal,
  serialize,
  t,
  TAB_ID,
  until,
} from "../../foundry";
import { refuseWhileWaiting } from "../../referee";
import { clip, EXHAUSTED, findsSomething, whyClosed } from "../../rules";
import { LONGEST_FIND } from "../gear/catalogue";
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

async function postRoll(request: SearchRequest, area: AreaModel, tab: string) {
  const { thrownDie } = area;
  const die = area.die ?? EXHAUSTED;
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

/** Makes a roll that the Master has allowed or called for. With no Master connected, the roll waits in the log. */
export async function rollOrLeave(request: SearchRequest): Promise<SearchResult | undefined> {
  const area = areaOf(request.area);
  if (!lacksWriter(area)) return rollSupplyDie(request);
  await postRoll(request, requireOpen(area), "");
  notify("info", t("SID.Notice.rollLeft"));
  return undefined;
}

/** Offers this user's search to modules, checks it, and returns the request to post. */
function prepareSearch(target: Actorish, given: SearchOptions): { area: AreaModel; request: SearchRequest } {
  const { searcher = ownCharacter() } = given;
  const options = { ...given, searcher, area: target };
  offerToModules("preSearch", options);
  const area = requireArea(options.area);
  if (!area.isWithinReachOf(game.user)) throw new Refusal("outOfReach");
  if (options.searcher) requireOwnCreature(options.searcher);
  if (!game.user.isGM && isTooFar(options.searcher, area)) throw new Refusal("notInside");
  requireOpen(area);
  refuseWhileWaiting(area.parent);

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
  if (game.user.isGM || area.isFree) return rollSupplyDie(request);
  const ask = await postAsk(request);
  return rollSupplyDie(await permissionFor(request, ask));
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

/** The UUID of the searcher's actor. A request names the actor or its token, depending on what was clicked. */
const searcherOf = ({ party }: SearchRequest) => creatureOf(party)?.parent.uuid;

/** Whether this user has an unanswered ask for the same searcher and area. */
function isAsked(request: SearchRequest): boolean {
  return [...waitingCards().values()].some(({ card }) => {
    if (!(card instanceof AskCard) || card.sender !== game.user || card.answer) return false;
    return card.area.uuid === request.area.uuid && searcherOf(card) === searcherOf(request);
  });
}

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
