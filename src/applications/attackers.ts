import { asCreature } from "../data";
import type { Actorish } from "../foundry";
import { selectedTokens, targetedTokens, whoActs } from "./shared";

type Token = TokenDocument.Implementation;

/** An attack made with several tokens selected. */
export interface Attackers {
  /** The one whose weapon is picked. */
  acting: Token;
  tokens: Token[];
}

const isAmong = (token: Token, people: (Actorish | null)[]) =>
  people.some((one) => asCreature(one)?.parent.uuid === token.actor?.uuid);

const isDown = (token: Token) =>
  !asCreature(token)?.health.value || !!token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);

/** A rectangle drawn over a melee catches both sides. */
const areAllies = (a: Token, b: Token) =>
  a.actor?.hasPlayerOwner === b.actor?.hasPlayerOwner || a.disposition === b.disposition;

/** The selected tokens that attack together, if whoever is named is among them. `ownKind` leaves other actors' out. */
export function attackersWith(named: Actorish, { ownKind = false } = {}): Attackers | undefined {
  const [selected, meant, targets] = [selectedTokens(), whoActs(named), targetedTokens()];
  const able = selected.filter((token) => !isDown(token) && !isAmong(token, targets));
  const acting = [...able, ...selected].find((token) => isAmong(token, meant));
  if (!acting || selected.length < 2) return undefined;
  const tokens = able.filter((token) => (ownKind ? token.actorId === acting.actorId : areAllies(token, acting)));
  return tokens.length ? { acting, tokens } : undefined;
}

/** Whether anyone attacks besides the acting token, or in its place. */
export const isVolley = (attackers?: Attackers): attackers is Attackers =>
  !!attackers?.tokens.some((token) => token !== attackers.acting);
