// A base actor is not in play. Its sheet leads to its tokens, and so does a link that means one of them.

import { asArea, asCreature, dieName, standsForTokens } from "../../data";
import { type Actorish, attempt, eventTarget, findDocument, openSheet, pictureOf } from "../../foundry";
import { isInView, isSelected, meantBy, SELECTION, tokensMadeFrom, tokensStoodFor } from "../../ui";

type Token = TokenDocument.Implementation;

const MOST_LISTED = 12;

/**
 * Whether this user is shown a base actor's tokens. Only a creature's owner is, since a token's name may be a cover.
 */
const leadsToTokens = (actor: Actor.Implementation) => standsForTokens(actor) && (actor.isOwner || !!asArea(actor));

function figureOf(token: Token): string {
  const health = asCreature(token)?.health;
  return health ? `${health.value}/${health.max}` : dieName(asArea(token)?.die ?? null);
}

const tokenView = (token: Token) => ({
  uuid: token.uuid,
  name: token.name,
  img: pictureOf(token),
  figure: figureOf(token),
  isSelected: isSelected(token),
  otherScene: !isInView(token) && token.isOwner && token.parent?.name,
});

/** The context of the `base-actor` partial, if the actor is one, and what to watch for that to change. */
export function baseActorContext(actor: Actor.Implementation) {
  const placing = actor.isToken ? undefined : tokensMadeFrom(actor.id);
  if (!standsForTokens(actor)) return { baseActor: undefined, watches: [placing] };
  const all = leadsToTokens(actor) ? tokensStoodFor(actor) : [];
  const nearestFirst = new Set([...all.filter(isSelected), ...all.filter(isInView), ...all]);
  const listed = [...nearestFirst].slice(0, MOST_LISTED);
  return {
    baseActor: { tokens: listed.map(tokenView), more: all.length - listed.length },
    watches: [placing, SELECTION, ...listed.map((token) => token.actor?.uuid)],
  };
}

export async function openTokenSheet(uuid: string | undefined): Promise<void> {
  const token = findDocument(uuid);
  if (token instanceof TokenDocument) await openSheet(token.actor ?? undefined);
}

/** The token that a base actor means, if there is no doubt about it. */
function tokenMeantBy(named: unknown): Actorish | undefined {
  if (!(named instanceof Actor)) return undefined;
  const actor = (asCreature(named) ?? asArea(named))?.parent;
  if (!actor || !leadsToTokens(actor)) return undefined;
  const [only, ...others] = meantBy(actor);
  return only instanceof TokenDocument && !others.length ? only : undefined;
}

/** Opens the sheet of the one token that an actor means, or else its own. */
export async function openMeantSheet(actor: Actor.Implementation): Promise<void> {
  const token = tokenMeantBy(actor);
  await (token ? openTokenSheet(token.uuid) : openSheet(actor));
}

/** Takes a click on a link to a base actor that means one token. Core gets every other click. */
export function followTokenLink(event: MouseEvent): void {
  const link = eventTarget(event, "a.content-link[data-uuid]");
  const token = link && tokenMeantBy(findDocument(link.dataset.uuid));
  if (!token) return;
  event.preventDefault();
  event.stopPropagation();
  void attempt(() => openTokenSheet(token.uuid));
}
