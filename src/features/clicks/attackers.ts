import { asCreature } from "../../data";
import type { Actorish } from "../../foundry";
import { selectedTokens, targetedTokens, whoActs } from "../../ui";

type Token = TokenDocument.Implementation;

/** An attack made with several tokens selected. */
export interface Attackers {
  /** The token whose weapon is picked. */
  acting: Token;
  tokens: Token[];
}

const isAmong = (token: Token, people: (Actorish | null)[]) =>
  people.some((one) => asCreature(one)?.parent.uuid === token.actor?.uuid);

const isDown = (token: Token) =>
  !asCreature(token)?.health.value || !!token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);

/**
 * The side that a token fights on, as a disposition. Whatever a player owns is with the party, and a secret
 * disposition hides an enemy.
 */
function sideOf({ actor, disposition }: Token): number {
  const { FRIENDLY, HOSTILE, SECRET } = CONST.TOKEN_DISPOSITIONS;
  if (actor?.hasPlayerOwner) return FRIENDLY;
  return disposition === SECRET ? HOSTILE : disposition;
}

/** The selected tokens that attack together, if `named` is among them. `ownKind` keeps only that actor's tokens. */
export function attackersWith(named: Actorish, { ownKind = false } = {}): Attackers | undefined {
  const selected = selectedTokens();
  const meant = whoActs(named);
  const targets = targetedTokens();
  const able = selected.filter((token) => !isDown(token) && !isAmong(token, targets));
  // Of a base actor's tokens, one that has gone over to the target's side is the last to lead the attack.
  const opponents = able.filter((token) => targets.every((target) => sideOf(target) !== sideOf(token)));
  const acting = [...opponents, ...able, ...selected].find((token) => isAmong(token, meant));
  if (!acting || selected.length < 2) return undefined;
  // Only the acting token's side attacks, since a rectangle drawn over a melee selects every side.
  const allies = able.filter((token) => sideOf(token) === sideOf(acting));
  const tokens = ownKind ? allies.filter((token) => token.actorId === acting.actorId) : allies;
  return tokens.length ? { acting, tokens } : undefined;
}

/** Whether anyone attacks besides the acting token, or in its place. */
export const isVolley = (attackers?: Attackers): attackers is Attackers =>
  !!attackers?.tokens.some((token) => token !== attackers.acting);
