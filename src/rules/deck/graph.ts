// The rooms and their exits as a graph, and the order in which the rooms are placed.

import { entryAt } from "./boxes";
import { type Random, shuffled } from "./random";
import type { DeckExit, DoorKind } from "./types";

const GUARDEDNESS: DoorKind[] = ["plain", "locked", "secret"];

/** One exit for each pair of rooms. Where two disagree the more guarded one stands, so that no secret is shown. */
export function distinctExits(exits: DeckExit[]): DeckExit[] {
  const byPair = new Map<string, DeckExit>();
  for (const exit of exits) {
    const pair = `${Math.min(exit.from, exit.to)} ${Math.max(exit.from, exit.to)}`;
    const earlier = byPair.get(pair);
    if (!earlier || GUARDEDNESS.indexOf(exit.kind) > GUARDEDNESS.indexOf(earlier.kind)) byPair.set(pair, exit);
  }
  return [...byPair.values()];
}

export interface Link {
  /** The room at the other end. */
  room: number;
  exit: DeckExit;
}

/** A placed room that a loop leads back to, and how many exits away it is. */
export interface Return {
  room: number;
  hops: number;
}

/** One room's turn to be placed. */
export interface Turn {
  room: number;
  /** Its exits to the rooms that are placed before it. */
  links: Link[];
  returns: Return[];
  /** How many unplaced rooms can be reached through it. */
  behind: number;
}

export interface OrderStyle {
  /** Whether the loops are closed before the rooms that hang from them are placed. */
  loopsFirst: boolean;
  /** Whether a branch is finished before its sibling is started. */
  depthFirst: boolean;
  /** Whether the shortest loop is closed first. That is the most compact, but can wall in another loop's way. */
  shortestLoopFirst: boolean;
}

export class Graph {
  readonly #links: Link[][];

  /** `exits` are distinct, and none leads from a room to itself. */
  constructor(
    readonly size: number,
    readonly exits: DeckExit[],
  ) {
    this.#links = Array.from({ length: size }, () => []);
    for (const exit of exits) {
      this.linksOf(exit.from).push({ room: exit.to, exit });
      this.linksOf(exit.to).push({ room: exit.from, exit });
    }
  }

  linksOf(room: number): Link[] {
    return entryAt(this.#links, room);
  }

  /** Every room's turn. After the first of a group of joined rooms, each has an exit to an earlier one. */
  turns(random: Random, style: OrderStyle): Turn[] {
    const placedAt = new Map<number, number>();
    const turns: Turn[] = [];
    const waiting = new Set(shuffled(random, [...this.#links.keys()]));
    while (waiting.size) {
      const frontier = [...waiting].filter((room) => this.linksOf(room).some((link) => placedAt.has(link.room)));
      const rooms = frontier.length ? frontier : [this.#busiest([...waiting], random)];
      const choices = rooms.map((room) => this.#turnOf(room, placedAt));
      const turn = choices.reduce((best, other) => (compareTurns(other, best, placedAt, style) < 0 ? other : best));
      placedAt.set(turn.room, turns.length);
      waiting.delete(turn.room);
      turns.push(turn);
    }
    return turns;
  }

  /** A room that has the most exits, or nearly. */
  #busiest(rooms: number[], random: Random): number {
    const scored = rooms.map((room) => ({ room, score: this.linksOf(room).length * (1 + random()) }));
    return scored.reduce((best, other) => (other.score > best.score ? other : best)).room;
  }

  #turnOf(room: number, placedAt: Map<number, number>): Turn {
    const links = this.linksOf(room).filter((link) => placedAt.has(link.room));
    const returns: Return[] = [];
    const hopsTo = new Map([[room, 0]]);
    // The map grows as it is read, so the unplaced rooms are visited nearest first.
    for (const [from, hops] of hopsTo) {
      for (const { room: next } of this.linksOf(from)) {
        if (!placedAt.has(next)) hopsTo.set(next, hopsTo.get(next) ?? hops + 1);
        else if (from !== room) returns.push({ room: next, hops: hops + 1 });
      }
    }
    return { room, links, returns, behind: hopsTo.size - 1 };
  }
}

/** How many exits it takes to close the shortest loop through a room. With no loop, more than any deck has. */
function hopsToClose({ links, returns }: Turn): number {
  if (links.length > 1) return 1;
  return returns[0]?.hops ?? Number.MAX_SAFE_INTEGER;
}

/** Negative if `a` goes before `b`. */
function compareTurns(a: Turn, b: Turn, placedAt: Map<number, number>, style: OrderStyle): number {
  const isOnLoop = (turn: Turn) => turn.links.length > 1 || turn.returns.length > 0;
  if (isOnLoop(a) !== isOnLoop(b)) return isOnLoop(a) === style.loopsFirst ? -1 : 1;
  const anchorsOf = ({ links }: Turn) => links.map((link) => placedAt.get(link.room) ?? 0);
  const oldestFirst = Math.min(...anchorsOf(a)) - Math.min(...anchorsOf(b));
  const newestFirst = Math.max(...anchorsOf(b)) - Math.max(...anchorsOf(a));
  if (isOnLoop(a) && !style.shortestLoopFirst) return newestFirst;
  // A loop grows from both of its ends in turn, so that they stay side by side.
  if (isOnLoop(a)) return hopsToClose(a) - hopsToClose(b) || oldestFirst;
  return (style.depthFirst ? newestFirst : oldestFirst) || a.behind - b.behind;
}
