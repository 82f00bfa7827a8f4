import { findDocument, tokensOf } from "../foundry/documents";
import { flag, group, list, text } from "../foundry/fields";
import { t } from "../foundry/i18n";
import { Refusal } from "../foundry/refusal";
import type { Party } from "../rules/fight";
import { clip } from "../rules/text";
import { type AreaModel, asArea } from "./area";
import { asCreature, type CreatureModel } from "./creature";

/** Wherever a flow takes an actor, it takes a token's document too. */
export type Actorish = Actor.Implementation | TokenDocument.Implementation;

export const NOBODY: Party = { uuid: "", name: "", img: "", masked: false, npc: false, owners: [] };

const LONGEST_NAME = 80;

export const partyField = () =>
  group<Party>({ uuid: text(), name: text(), img: text(), masked: flag(), npc: flag(), owners: list(text()) });

/** The token that stands for an actor: its own, or a linked one, by preference on the scene in view. */
function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  const tokens = tokensOf(actor);
  const inView = tokens.filter((token) => token.parent?.id === game.user.viewedScene);
  // A player's token that waits, hidden, on the next scene hides nobody today.
  const elsewhere = tokens.filter((token) => !token.hidden || !actor.hasPlayerOwner);
  return inView.find((token) => !token.hidden) ?? inView[0] ?? elsewhere[0];
}

function showsName({ displayName }: { displayName: number }): boolean {
  return displayName === CONST.TOKEN_DISPLAY_MODES.HOVER || displayName === CONST.TOKEN_DISPLAY_MODES.ALWAYS;
}

/** How a card remembers someone: by the token's name, since the actor's may be a secret. */
export function partyOf(source: Actorish): Party {
  const actor = source instanceof TokenDocument ? source.actor : source;
  if (!actor) throw new Refusal("actorGone");
  const token = source instanceof TokenDocument ? source : tokenOf(actor);
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const isArea = !!asArea(actor);
  const secretive = !isArea && !owners.length;
  const face = token ?? actor.prototypeToken;
  // A fight belongs to the very token that fought; a linked area is one place whichever token was clicked.
  const anchor = isArea || source === actor ? (actor.token ?? actor) : source;
  return {
    uuid: anchor.uuid,
    name: clip((token || secretive ? face.name : "") || actor.name, LONGEST_NAME),
    img: face.texture.src ?? "",
    masked: !!token?.hidden || (secretive && !showsName(face)),
    npc: actor.type === "npc" && secretive,
    owners: owners.map((user) => user.id),
  };
}

export const creatureOf = (party: Party): CreatureModel | undefined => asCreature(findDocument(party.uuid));

export const areaOf = (party: Party): AreaModel | undefined => asArea(findDocument(party.uuid));

/** Whether this screen's user owns the party, or did when the card was posted. */
export function isMine(party: Party): boolean {
  return game.user.isGM || party.owners.includes(game.user.id) || !!creatureOf(party)?.parent.isOwner;
}

export function publicName(party: Party): string {
  return party.masked ? t("SID.Card.someone") : party.name;
}

export const nameOf = (party: Party): string => (isMine(party) ? party.name : publicName(party));

/** The party's creature today. It never falls back on the sidebar's actor when a token is gone. */
export function requireParty(party: Party): CreatureModel {
  const creature = creatureOf(party);
  if (!creature) throw new Refusal("partyGone", { name: nameOf(party) });
  return creature;
}
