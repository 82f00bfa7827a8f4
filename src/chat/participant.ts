import {
  areaAt,
  type AreaModel,
  asArea,
  asStash,
  creatureAt,
  type CreatureModel,
  iconFor,
  isBaseActorInUse,
  isOn,
  requireCreature,
} from "../data";
import { type Actorish, fields, Refusal, showsName, t, TEXT, tokensOf, unlinkedTokensOf } from "../foundry";
import { clip, type Participant } from "../rules";

export const NOBODY: Participant = { uuid: "", actor: "", name: "", img: "", masked: false, npc: false, owners: [] };

const LONGEST_NAME = 80;

/** A name as a card stores it, so that no name makes a card taller than a screen. */
export const cardName = (name: string): string => clip(name, LONGEST_NAME);

export const participantField = () =>
  new fields.SchemaField({
    uuid: new fields.StringField({ ...TEXT }),
    actor: new fields.StringField({ ...TEXT }),
    name: new fields.StringField({ ...TEXT }),
    img: new fields.StringField({ ...TEXT }),
    masked: new fields.BooleanField(),
    npc: new fields.BooleanField(),
    owners: new fields.ArrayField(new fields.StringField({ ...TEXT })),
  });

/** The token that stands for an actor: its own, or a linked one, by preference on the scene in view. */
function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  const tokens = tokensOf(actor);
  const inView = tokens.filter((token) => token.parent?.id === game.user.viewedScene);
  // A hidden token on another scene does not hide a player's character.
  const elsewhere = tokens.filter((token) => !token.hidden || !actor.hasPlayerOwner);
  return inView.find((token) => !token.hidden) ?? inView[0] ?? elsewhere[0];
}

/** Whether an actor that no player owns has a name that players must not learn. */
function hasSecretName(actor: Actor.Implementation, token: TokenDocument.Implementation | undefined): boolean {
  if (token) return !showsName(token);
  const { prototypeToken } = actor;
  if (!showsName(prototypeToken)) return true;
  // A base actor whose tokens go by other names must not be named in their place.
  if (unlinkedTokensOf(actor).some(({ name }) => !name.startsWith(prototypeToken.name))) return true;
  // A stash that is neither shared nor on a map has never been shown.
  return asStash(actor)?.isShared === false;
}

/** How a card remembers someone: by the token's name, since the actor's may be a secret. */
export function participantOf(source: Actorish): Participant {
  const actor = source instanceof TokenDocument ? source.actor : source;
  if (!actor) throw new Refusal("actorGone");
  const token = source instanceof TokenDocument ? source : tokenOf(actor);
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const isArea = !!asArea(actor);
  const isMastersOwn = !isArea && !owners.length;
  const face = token ?? actor.prototypeToken;
  const goesByToken = !!token || isMastersOwn;
  // A fighter is remembered by its token, and a linked area by its actor.
  const anchor = isArea || source === actor ? (actor.token ?? actor) : source;
  return {
    uuid: anchor.uuid,
    actor: anchor instanceof TokenDocument && anchor.actorLink ? actor.uuid : "",
    name: cardName(goesByToken && face.name ? face.name : actor.name),
    img: (token?._source ?? face).texture.src ?? "",
    masked: !!token?.hidden || (isMastersOwn && hasSecretName(actor, token)),
    npc: actor.type === "npc" && isMastersOwn,
    owners: owners.map((user) => user.id),
  };
}

/** A participant's creature. A linked token may be deleted while a card waits, and its actor then stands in. */
export const creatureOf = ({ uuid, actor }: Participant): CreatureModel | undefined =>
  creatureAt(uuid) ?? (actor ? creatureAt(actor) : undefined);

export const areaOf = (participant: Participant): AreaModel | undefined => areaAt(participant.uuid);

/** Whether this screen's user owns the participant, or did when the card was posted. */
export function isMine(participant: Participant): boolean {
  return game.user.isGM || participant.owners.includes(game.user.id) || !!creatureOf(participant)?.parent.isOwner;
}

export function publicName(participant: Participant): string {
  if (!participant.masked) return participant.name;
  return t(participant.npc ? "SID.Card.something" : "SID.Card.someone");
}

export const nameOf = (participant: Participant): string =>
  isMine(participant) ? participant.name : publicName(participant);

/** The participant's creature today. It never falls back on the sidebar's actor when an unlinked token is gone. */
export function requireParticipant(participant: Participant): CreatureModel {
  const creature = creatureOf(participant);
  if (!creature) throw new Refusal("partyGone", { name: nameOf(participant) });
  return creature;
}

/** Refuses a base actor that has tokens. It may roll, but is never wounded, given or charged anything. */
export function refuseBaseActor(actor: Actor.Implementation | null): void {
  if (actor && isBaseActorInUse(actor)) throw new Refusal("whichToken", { name: nameOf(participantOf(actor)) });
}

export type Targets = Actorish | Actorish[] | null | undefined;

/** One participant for each creature, however often and by whichever of its linked tokens it was named. */
export function participantsOf(targets: Targets): Participant[] {
  const named = [targets ?? []].flat();
  const actors = named.map((target) => requireCreature(target).parent.uuid);
  return named.filter((_target, index) => actors.indexOf(actors[index] ?? "") === index).map(participantOf);
}

/** An area's name, unless its token was hidden. */
export const placeName = ({ name = "", masked = false }): string =>
  masked && !game.user.isGM ? t("SID.Card.somewhere") : name;

/** Whether this user may see a participant's rolls and numbers. */
export const showsFiguresOf = (participant: Participant): boolean =>
  !participant.npc || isMine(participant) || !isOn("hideNpcFigures");

/** The name and the picture that this user may see. */
export function participantView(participant: Participant) {
  const isKnown = !participant.masked || isMine(participant);
  const img = isKnown && participant.img ? participant.img : iconFor("unknown");
  return { name: nameOf(participant), img };
}
