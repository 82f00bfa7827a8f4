// The writer's side of the hunt: it moves tokens, and puts them back. Both can be repeated by the next writer.

import { participantOf, publicName } from "../../chat";
import { asNpc, REFEREE_WRITE } from "../../data";
import { type Data, levelOf, listen, t, TAB_ID, teleportTokens, together } from "../../foundry";
import { write, writerOf } from "../../referee";
import type { Landing, Omen } from "../../rules";
import { tokensInPlay } from "../places/in-play";
import { type Chase, tokenAt, whyNoMove } from "./chase";
import { huntsAmong } from "./hunters";
import { cornerOf, hunterOf, isSamePoint, lastMoveOf, RECEIPT, standsAt } from "./receipt";

type Token = TokenDocument.Implementation;

/** Gives a token's update, or nothing if none is due. It is asked again just before each write leaves. */
type ChangeOf = (chase: Chase, token: Token) => Data | undefined;

/** Jumps tokens to new places, with one write for each scene. It resolves to whether a write threw. */
async function jump(chases: Chase[], changeOf: ChangeOf): Promise<boolean> {
  async function send(scene: Scene.Implementation): Promise<void> {
    const changes = chases.flatMap((chase) => {
      const token = tokenAt(chase.token);
      const change = token?.parent === scene && changeOf(chase, token);
      return change ? { ...change, _id: token.id ?? "" } : [];
    });
    if (changes.length) await teleportTokens(scene, changes, { [REFEREE_WRITE]: TAB_ID });
  }
  const scenes = new Set(chases.flatMap(({ token }) => tokenAt(token)?.parent ?? []));
  const errors = await together([...scenes].map((scene) => write(() => send(scene))));
  return errors.some(Boolean);
}

/**
 * Like `jump`, but a drag has the last word: if one reaches the server while the jump is on its way, the token goes
 * back to where it was dragged. `dragged` has the UUIDs of the tokens that someone moved meanwhile.
 */
async function jumpUnlessDragged(chases: Chase[], changeOf: ChangeOf) {
  /** By token, the update that would bring back its latest drag. */
  const dragged = new Map<string, Data>();
  const overwritten = new Set<string>();
  function noteMove(token: Token, changes: object, options: object): void {
    if (!("x" in changes || "y" in changes)) return;
    if (writerOf(options)) {
      if (dragged.has(token.uuid)) overwritten.add(token.uuid);
      return;
    }
    dragged.set(token.uuid, { ...cornerOf(token), [RECEIPT]: lastMoveOf(token) });
    overwritten.delete(token.uuid);
  }
  const stopListening = listen({ updateToken: noteMove });
  try {
    const hasThrown = await jump(chases, changeOf);
    await jump(chases, ({ token }) => (overwritten.has(token) ? dragged.get(token) : undefined));
    return { hasThrown, dragged: [...dragged.keys()] };
  } finally {
    stopListening();
  }
}

/** Whether a move is still to be made. A token that has this card's receipt is never moved by it again. */
export function isDue(card: string, chase: Chase, token = tokenAt(chase.token)): boolean {
  return !!token && lastMoveOf(token).card !== card && !whyNoMove(chase, token);
}

/** Whether a request has written a chase's move. */
export function isMadeBy(request: string, chase: Chase): boolean {
  const token = tokenAt(chase.token);
  return !!token && lastMoveOf(token).request === request;
}

/** Makes the moves that are still due, and reads back where each token is. */
export async function makeMoves(card: string, request: string, chases: Chase[]): Promise<Landing[]> {
  // A token that an earlier writer moved, and that is somewhere else now, has since been moved by hand.
  const isLeftFromEarlier = (chase: Chase, token: Token) => isMadeBy(request, chase) && standsAt(token, chase.to);
  const own = chases.filter((chase) => {
    const token = tokenAt(chase.token);
    return !!token && (isDue(card, chase) || isLeftFromEarlier(chase, token));
  });
  const { dragged } = await jumpUnlessDragged(own, (chase, token) => {
    const { to, path } = chase;
    const head = path.at(-1);
    return head && isDue(card, chase, token) ? { ...to, [RECEIPT]: { card, request, to, head } } : undefined;
  });
  return own.flatMap(({ token: uuid }) => {
    const token = tokenAt(uuid);
    return token && !dragged.includes(uuid) ? { token: uuid, ...cornerOf(token) } : [];
  });
}

/** The omens of the moves that were made, from where each hunter really is. Two that read the same are given once. */
export function omensOf(chases: Chase[], landings: Landing[], tokens = tokensInPlay()): Omen[] {
  const huntAt = huntsAmong(tokens, () => 0);
  const omens = new Map<string, Omen>();
  for (const { token: uuid, from, path } of chases) {
    const token = tokenAt(uuid);
    const landing = landings.find((each) => each.token === uuid);
    if (!token?.parent || !landing) continue;
    const wasHeldBack = path.length > 0 && isSamePoint(landing, from);
    const near = wasHeldBack ? undefined : huntAt(token.parent, levelOf(token)).whoFeels(hunterOf(token));
    if (!near) continue;
    const name = publicName(participantOf(near.token));
    const text = asNpc(token)?.hunt.omen.trim() ?? "";
    omens.set(`${name} ${text}`, { name, text: text || t("SID.Hunt.usualOmen") });
  }
  return [...omens.values()];
}

/** Puts back each token that a card's move has moved, unless it has been moved since. */
export async function takeMovesBack(card: string, chases: Chase[], landings: Landing[]): Promise<void> {
  const changeOf: ChangeOf = (chase, token) => {
    const landing = landings.find((each) => each.token === chase.token) ?? chase.to;
    const isUnmoved = lastMoveOf(token).card === card && standsAt(token, landing) && levelOf(token) === chase.level;
    return isUnmoved ? { ...chase.from, [RECEIPT]: chase.lastMove } : undefined;
  };
  const { hasThrown } = await jumpUnlessDragged(chases, changeOf);
  if (hasThrown) throw new Error("A module prevented a hunter from going back");
  // An undo is whole, so a token that a module has held back is sent once more. After that the module's word stands.
  await jumpUnlessDragged(chases, changeOf);
}
