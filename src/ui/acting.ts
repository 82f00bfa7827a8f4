import { asCreature, iconFor, ownCharacters, playedCharacters, standsForTokens } from "../data";
import { type Actorish, attempt, pictureOf, Refusal, showsName, t, unlinkedTokensOf } from "../foundry";
import { prompt } from "./prompt";
import { SELECTION } from "./redraw";

const creaturesAmong = (tokens: Iterable<foundry.canvas.placeables.Token>): TokenDocument.Implementation[] =>
  [...tokens].map((token) => token.document).filter((token) => asCreature(token));

export const selectedTokens = () => creaturesAmong(canvas.tokens?.controlled ?? []);

export const targetedTokens = () => creaturesAmong(game.user.targets);

/** The unlinked tokens that a base actor stands for, as far as this user may know them. Any other actor has none. */
export function tokensStoodFor(named: Actorish): TokenDocument.Implementation[] {
  const tokens = named instanceof Actor && standsForTokens(named) ? unlinkedTokensOf(named) : [];
  return tokens.filter((token) => token.isOwner || !token.hidden);
}

export const isSelected = (token: TokenDocument.Implementation): boolean => !!token.object?.controlled;

export const isInView = (token: TokenDocument.Implementation): boolean => token.parent?.id === game.user.viewedScene;

/**
 * The creatures or areas that an actor or a token stands for. A base actor stands for its selected tokens, or else for
 * those in view, or else for them all. Any other stands for itself.
 */
export function meantBy(named: Actorish): Actorish[] {
  const tokens = tokensStoodFor(named);
  if (!tokens.length) return [named];
  if (tokens.some(isSelected)) return tokens.filter(isSelected);
  if (tokens.some(isInView)) return tokens.filter(isInView);
  return tokens;
}

/**
 * Who is meant, for sheets, links, macros and the API alike. More than one answer calls for a question, and `null`
 * stands for nobody. With nobody named, it is the selected token or the user's character.
 */
export function whoActs(named?: Actorish): (Actorish | null)[] {
  if (named) return meantBy(named);
  const selected = selectedTokens();
  if (!selected.length) return ownCharacters();
  if (selected.every((token) => token.actor?.hasPlayerOwner)) return selected;
  // A selected NPC may only be left over from a fight, so the players' characters are offered too.
  const unselected = playedCharacters().filter((actor) => !selected.some((token) => token.actor === actor));
  return [...selected, ...unselected, null];
}

/** The one who is meant, if there is no doubt. */
export function soleActor(named?: Actorish): Actorish | undefined {
  const [only, ...others] = whoActs(named);
  return only && !others.length ? only : undefined;
}

/** What stands for an actor's secret name. An NPC may be no person at all. */
export function maskedName(actor: Actor.Implementation | null): string {
  const isNpc = actor?.type === "npc" && !actor.hasPlayerOwner;
  return t(isNpc ? "SID.Card.something" : "SID.Card.someone");
}

/** One choice of the `who` dialog. Namesakes are told apart by their health, and by selecting one on the map. */
function personView(person: Actorish | null) {
  if (!person) return { name: t("SID.Crew.nobody"), img: iconFor("unknown") };
  const isToken = person instanceof TokenDocument;
  const isNamed = person.isOwner || (isToken && showsName(person));
  return {
    name: isNamed ? person.name : maskedName(isToken ? person.actor : person),
    img: pictureOf(person),
    health: person.isOwner && asCreature(person)?.health,
    isSelected: isToken && isSelected(person),
  };
}

/** Asks which of several people is meant. The dialog does not wait for what follows, which may wait for the Master. */
export function askWho<One extends Actorish | null>(title: string, people: One[], then: (chosen: One) => unknown) {
  return prompt({
    id: `who ${title} ${people.map((one) => one?.uuid).join()}`,
    title,
    width: 340,
    template: "shared/who",
    context: () => ({
      watches: [SELECTION],
      people: people.map(personView),
      hasNamesakes: new Set(people.map((one) => one?.name)).size < people.length,
    }),
    submit({ choice }) {
      const chosen = people[Number(choice)];
      if (chosen !== undefined) void attempt(() => then(chosen));
    },
  });
}

/** Runs a command for whoever is meant, after a question if there are several. */
export function asActor(named: Actorish | undefined, command: (actor: Actorish | null) => Promise<unknown>) {
  const people = whoActs(named);
  return people.length > 1 ? askWho(t("SID.Dialog.whoActs"), people, command) : command(people[0] ?? null);
}

/** Like `asActor`, but refuses if nobody is meant. */
export function asSomeone(named: Actorish | undefined, command: (actor: Actorish) => Promise<unknown>) {
  return asActor(named, (actor) => (actor ? command(actor) : Promise.reject(new Refusal("noCharacter"))));
}

/** An item of a base actor, as one of its tokens carries it. Any other item is itself. */
export function carriedBy(actor: Actorish, item: Item.Implementation): Item.Implementation {
  const carrier = asCreature(actor)?.parent;
  if (!carrier?.isToken || item.actor?.uuid !== `Actor.${String(carrier.id)}`) return item;
  const own = carrier.items.get(item.id ?? "");
  if (!own) throw new Refusal("itemGone");
  return own;
}
