import { cardName, post, stampOf } from "../../chat";
import {
  asCreature,
  type CreatureModel,
  isBaseActorInUse,
  playedCharacters,
  requireMaster,
  worldStashes,
} from "../../data";
import {
  type Actorish,
  inBackground,
  isStale,
  notify,
  Refusal,
  requireWhole,
  serialize,
  t,
  unlinkedTokensOf,
} from "../../foundry";
import { isStocked, POINTS_RANGE, tookEffect } from "../../rules";
import { currentEvening, unfinishedEvening } from "./endings";
import type { Stock } from "./evening-card";
import { eveningPages } from "./journal";

export interface EveningOptions {
  /** What each player's character gains. */
  experience?: number | string | null;
  /** The characters who gain no experience. They recover with the others. */
  absent?: Actorish | Actorish[] | null;
  /** Whether the characters get their health back, and their carried dice refilled. `true` stands for both. */
  recover?: boolean | { health?: boolean; dice?: boolean } | null;
}

/** The players' characters, by name. A base actor is not in play, so its tokens stand for it. */
export function eveningCrew(): CreatureModel[] {
  const people = playedCharacters().flatMap((actor): unknown[] =>
    isBaseActorInUse(actor) ? unlinkedTokensOf(actor) : [actor],
  );
  const crew = people.flatMap((one) => asCreature(one) ?? []);
  return crew.sort((a, b) => a.parent.name.localeCompare(b.parent.name, game.i18n.lang));
}

/** The items that a creature carries and whose supply die has dropped. */
export const runDownItems = ({ items }: CreatureModel) =>
  items.filter(({ quantity, supply }) => quantity > 0 && supply.die !== null && supply.die < supply.fullDie);

function readExperience(experience: EveningOptions["experience"]): number {
  const typed = String(experience ?? "").trim();
  return typed ? requireWhole(typed, POINTS_RANGE, t("SID.Evening.experience")) : 0;
}

const memberOf = ({ parent: { uuid, name }, health: { value, max } }: CreatureModel) => ({
  uuid,
  name: cardName(name),
  health: { value, max },
});

/** What is in the stashes that everyone can open. Any other stash is somebody's secret. */
function sharedStocks(): Stock[] {
  const shared = worldStashes().filter(({ isShared }) => isShared);
  const stocks = shared.map(({ parent, items }) => ({
    name: cardName(parent.name),
    items: items.filter(isStocked).map((item) => ({ name: cardName(item.parent.name), quantity: item.quantity })),
  }));
  return stocks.filter(({ items }) => items.length);
}

function termsOf({ experience, absent, recover }: EveningOptions) {
  const { health, dice } = recover && typeof recover === "object" ? recover : { health: recover, dice: recover };
  const crew = eveningCrew();
  return {
    crew: crew.map(memberOf),
    experience: readExperience(experience),
    absent: [absent].flat().flatMap((one) => asCreature(one)?.parent.uuid ?? []),
    stashes: sharedStocks(),
    restoresHealth: !!health,
    refills: dice ? crew.flatMap(runDownItems).map(({ parent }) => parent.uuid) : [],
  };
}

type Terms = ReturnType<typeof termsOf>;

/** Posts the evening's card, unless that evening is over. If its card is waiting, the writer tries that one again. */
async function postOrResume(terms: Terms, number: number): Promise<ChatMessage.Stored | undefined> {
  if (number < currentEvening()) return undefined;
  const unfinished = unfinishedEvening();
  if (!unfinished) return post("evening", { ...terms, number });
  unfinished.enqueue();
  return game.messages.get(unfinished.id);
}

/** Waits for the writer, and resolves to whether the card has ended its evening. A refused card leaves the log. */
async function hasEnded(message: ChatMessage.Stored): Promise<boolean> {
  const stamp = await stampOf(message);
  if (tookEffect(stamp)) return true;
  inBackground(message, message.delete());
  if (stamp.reason !== "eveningEnded") throw new Refusal(stamp.reason ?? "failed");
  return false;
}

/**
 * Ends an evening, and gives its page. Whoever ends the same evening again, by a double click or as a second Master,
 * gets that page and changes nothing.
 * @param number The evening that is meant, for a dialog that may have been open while another Master ended it.
 */
export async function endEvening(options: EveningOptions = {}, number = currentEvening()) {
  requireMaster();
  if (isStale()) throw new Refusal("outOfStep");
  const terms = termsOf(options);
  const message = await serialize("end evening", () => postOrResume(terms, number));
  const isOwnDoing = !!message && (await hasEnded(message)) && message.isAuthor;
  if (!isOwnDoing) notify("info", t("SID.Refusal.eveningEnded"));
  const page = eveningPages().find(({ ending }) => ending.number === number)?.page;
  if (!page) throw new Refusal("pageGone");
  return { page };
}
