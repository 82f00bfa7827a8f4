// The question that an attack with no target asks.

import { nameOf, participantOf } from "../../chat";
import { asCreature } from "../../data";
import { type Actorish, attempt, isSeen, pictureOf, Refusal, t, tokensInView } from "../../foundry";
import { isAdjacent } from "../../rules/distance";
import { prompt } from "../../ui";
import { onceEach, playersCharacters } from "../places/in-play";
import { distanceBetween } from "../places/places";

/** The most people that the dialog lists. Anyone further away is targeted on the map. */
const MOST_CHOICES = 12;

/** The value of the button that attacks with no target. */
const ANYONE = "anyone";

const actorOf = (one: Actorish) => asCreature(one)?.parent;

/** The creatures that this user sees on the map or, if the map has none, the players' characters. */
function peopleInSight(): Actorish[] {
  const onMap = tokensInView().filter((token) => asCreature(token));
  const isInSight = (token: TokenDocument.Implementation) => isSeen(token) && (game.user.isGM || !token.hidden);
  return onMap.length ? onceEach(onMap.filter(isInSight)) : playersCharacters();
}

/** Whom an attack may be meant for: the other side first, then those who are standing, then the nearest. */
function choicesFor(leader: Actorish, attackers: Actorish[]) {
  const striking = [leader, ...attackers].map(actorOf);
  const others = peopleInSight().filter((one) => !striking.includes(actorOf(one)));
  const choices = others.map((one) => ({
    one,
    isAlly: actorOf(one)?.hasPlayerOwner === actorOf(leader)?.hasPlayerOwner,
    isDown: !!actorOf(one)?.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
    distance: distanceBetween(leader, one),
  }));
  choices.sort(
    (a, b) => Number(a.isAlly) - Number(b.isAlly) || Number(a.isDown) - Number(b.isDown) || a.distance - b.distance,
  );
  return choices.slice(0, MOST_CHOICES);
}

/** A distance from edge to edge, as players count it: the next square is the first. */
function gapLabel(distance: number): string {
  if (!Number.isFinite(distance)) return "";
  return isAdjacent(distance) ? t("SID.Aim.beside") : t("SID.Aim.squares", { distance: Math.round(distance) + 1 });
}

function choiceView({ one, isDown, distance }: ReturnType<typeof choicesFor>[number]) {
  const note = isDown ? t("SID.Card.down") : gapLabel(distance);
  return { uuid: one.uuid, name: nameOf(participantOf(one)), img: pictureOf(one), note };
}

interface Attack {
  /** What the attack is made with. */
  weapon: string;
  leader: Actorish;
  /** Those who attack in a volley, which needs a target. Empty for an attack by the leader alone. */
  volley: Actorish[];
}

/** Asks whom to attack. The dialog does not wait for the attack, which may wait for the Master. */
export function askTarget({ weapon, leader, volley }: Attack, strike: (targets: Actorish[]) => unknown): Promise<void> {
  const choices = choicesFor(leader, volley).map(choiceView);
  return prompt({
    id: `aim ${weapon} ${[leader, ...volley, ...choices].map(({ uuid }) => uuid).join()}`,
    title: t("SID.Aim.title", { name: weapon }),
    icon: "fa-solid fa-crosshairs",
    width: 360,
    template: "clicks/aim",
    context: () => ({ choices, anyone: !volley.length && ANYONE, hasMap: tokensInView().length > 0 }),
    submit({ target }) {
      const targets = peopleInSight().filter(({ uuid }) => uuid === target);
      if (!targets.length && target !== ANYONE) throw new Refusal("targetGone");
      void attempt(() => strike(targets));
    },
  });
}
