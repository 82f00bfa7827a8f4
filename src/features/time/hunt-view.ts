// What a turn's card shows of the hunt. All of it but the omens is for the Master alone.

import type { Actions, Task } from "../../chat";
import { requireMaster } from "../../data";
import { answered, Refusal, t } from "../../foundry";
import type { Omen } from "../../rules";
import { type Chase, type Pause, tokenAt, whyNoMove } from "../hunt/chase";
import { isSamePoint, lastMoveOf } from "../hunt/receipt";
import { openBoard } from "../search/board";
import { chasesOf, huntStampOf, isLatest, moveHunters, offeredMoves } from "./hunt-referee";
import type { TurnCard } from "./turn-card";

declare module "../../chat/card" {
  interface TaskKinds {
    hunt: true;
    reveal: true;
  }
}

type Token = TokenDocument.Implementation;

export const omensOn = (card: TurnCard): Omen[] => huntStampOf(card)?.omens ?? [];

/** What has come of a proposed move. It is undefined while the move is on offer. */
function stateOf(card: TurnCard, chase: Chase, token: Token) {
  const stamp = huntStampOf(card);
  const landing = stamp?.landings?.find((each) => each.token === chase.token);
  if (landing) return isSamePoint(landing, chase.to) ? "made" : "stopped";
  // The token has moved, and the request's stamp is on its way or its message has been deleted.
  if (lastMoveOf(token).card === card.id) return "made";
  return stamp || !isLatest(card) ? "lapsed" : whyNoMove(chase, token);
}

/** The hidden hunters that have come up to their prey, or that were there already. */
function arrivals(card: TurnCard): Token[] {
  if (!isLatest(card)) return [];
  return chasesOf(card).flatMap((chase) => {
    const token = tokenAt(chase.token);
    if (!token?._source.hidden || chase.distance > 1) return [];
    const state = stateOf(card, chase, token);
    const wasThere = !chase.path.length && !state;
    return state === "made" || wasThere ? token : [];
  });
}

export const isHuntTask = ({ kind }: Task): boolean => kind === "hunt" || kind === "reveal";

export function huntTasks(card: TurnCard): Task[] {
  if (!game.user.isGM || card.suspendsLines) return [];
  const tasks: Task[] = [];
  if (offeredMoves(card).length) tasks.push({ kind: "hunt" });
  if (arrivals(card).length) tasks.push({ kind: "reveal" });
  return tasks;
}

/** "Stiva → Corridoio", or that the hunter draws nearer if it stays in one area. */
function routeOf({ leaves, enters }: Chase): string {
  if (leaves === enters) return enters ? t("SID.Hunt.nearsIn", { name: enters }) : t("SID.Hunt.nears");
  return [leaves, enters].map((name) => name || t("SID.Hunt.nowhere")).join(" → ");
}

function describe(chase: Chase): string {
  const { path, distance, prey: name } = chase;
  if (!path.length) return t("SID.Hunt.alreadyBeside", { name });
  const gap = t(distance > 1 ? "SID.Hunt.away" : "SID.Hunt.beside", { distance, name });
  return `${routeOf(chase)}, ${gap}`;
}

function chaseLines(card: TurnCard) {
  return chasesOf(card).flatMap((chase) => {
    const token = tokenAt(chase.token);
    if (!token) return [];
    const state = stateOf(card, chase, token);
    const { uuid, name, _source } = token;
    const isOmenOnly = state === "made" && !chase.path.length;
    const outcome = state && t(isOmenOnly ? "SID.Hunt.omenGiven" : `SID.Hunt.State.${state}`);
    return { uuid, name, img: _source.texture.src, text: describe(chase), state, outcome };
  });
}

/** One line for each reason, since a quiet turn stills every hunter. */
function pauseLines(pauses: Pause[]) {
  const reasons = new Set(pauses.map(({ reason }) => reason));
  return [...reasons].flatMap((reason) => {
    const names = pauses.flatMap((pause) => (pause.reason === reason ? (tokenAt(pause.token)?.name ?? []) : []));
    return names.length ? { names: names.join(", "), text: t(`SID.Hunt.State.${reason}`) } : [];
  });
}

/** The context of the `hunt` partial, if there is anything for this user to read. */
export function huntView(card: TurnCard) {
  if (!game.user.isGM) return undefined;
  const chases = chaseLines(card);
  const pauses = pauseLines(card.hunt.pauses ?? []);
  if (!chases.length && !pauses.length) return undefined;
  const offered = offeredMoves(card);
  return {
    chases,
    pauses,
    canMove: offered.length > 0,
    walks: offered.some(({ path }) => path.length > 0),
    arrivals: arrivals(card).map(({ uuid, name }) => ({ uuid, name })),
  };
}

/** What the tray shows once the Master has answered: the outcome of each move, and no control. */
export const huntResult = (card: TurnCard) => ({ template: "sid.hunt", isBrief: true, chases: chaseLines(card) });

/** On a turn that was undone, a line for each hunter that did not go back. */
export function strayLines(card: TurnCard): string[] {
  if (!game.user.isGM) return [];
  const tokens = chasesOf(card).flatMap(({ token }) => tokenAt(token) ?? []);
  const strays = tokens.filter((token) => lastMoveOf(token).card === card.id);
  return strays.map(({ name }) => t("SID.Hunt.notBack", { name }));
}

async function reveal(uuid: string): Promise<void> {
  requireMaster();
  const token = tokenAt(uuid);
  if (!token) throw new Refusal("actorGone");
  await answered(token.update({ hidden: false }));
}

export const huntActions = (card: TurnCard): Actions => ({
  moveHunters: () => moveHunters(card.parent),
  reveal: ({ value }) => reveal(value),
  showPlan: () => openBoard(),
});
