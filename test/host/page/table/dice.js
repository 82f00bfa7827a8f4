// Dice entered by hand, and a stand-in for the Dice So Nice module.
import { request } from "../../core/connection.js";
import { Hooks } from "../../core/hooks.js";
import { CONFIG, game, host, isV14, strict } from "../../core/state.js";
import { DialogV2 } from "../apps/dialog.js";
import { formGroup } from "../apps/templates.js";
import { h, icon, say } from "../dom.js";

/** Gives each die's typed faces. One left blank, or out of range, is thrown at random. Evidence: dnd5e's basic-roll.mjs. */
export async function askDice({ dice, formula }) {
  const fields = dice.flatMap(({ number, faces }, term) =>
    Array.from({ length: Math.min(number, 999) }, (_, index) =>
      formGroup(
        `d${faces}`,
        h("input", { type: "number", name: `${term}-${index}`, min: 1, max: faces, autofocus: !term && !index }),
      ),
    ),
  );
  const window = { title: `${say("Dadi veri", "Real dice")}: ${formula}` };
  const typed = await DialogV2.input({
    classes: ["roll-resolver"],
    window,
    content: h("div", {}, fields),
    ok: { label: "OK" },
  });
  const facesOf = (die, term) =>
    Array.from({ length: die.number }, (_, index) => typed?.[`${term}-${index}`]).map((face) =>
      Number.isInteger(face) && face >= 1 && face <= die.faces ? face : undefined,
    );
  return new Map(dice.map((die, term) => [die, facesOf(die, term)]));
}

/** A hidden tab draws no frames. */
const inSight = () =>
  document.hidden && new Promise((done) => document.addEventListener("visibilitychange", done, { once: true }));

/** The module's 5.x runs on v13, and its 6.x on v14. Neither reads the flag `skip`. */
function isLeftToAnimate(message, willTrigger3DRoll) {
  const interception = { willTrigger3DRoll };
  if (isV14()) Hooks.callAll("diceSoNiceMessagePreProcess", message.id, interception);
  const decided = interception.willTrigger3DRoll;
  Hooks.callAll("diceSoNiceMessageProcessed", message.id, interception);
  if (isV14() && interception.willTrigger3DRoll !== decided)
    host.report("Deciding in diceSoNiceMessageProcessed is deprecated on v14");
  return interception.willTrigger3DRoll;
}

/** Gives this page's `{enabled, duration, hideNpcRolls, shown}`. Evidence: the module's documentation and its main.js. */
export function installDiceSoNice() {
  const state = { enabled: true, duration: 300, hideNpcRolls: false, shown: [] };
  const animations = new Map();
  const rollsSeen = new WeakMap(game.messages.map((message) => [message, message.rolls.length]));
  const hiding = document.head.appendChild(h("style"));
  const hideRolling = () => {
    hiding.textContent = [...animations.keys()]
      .map((id) => `li.chat-message[data-message-id="${id}"] { display: none; }`)
      .join("");
  };

  const summary = (roll) => ({
    formula: roll.formula,
    total: roll.total,
    dice: roll.dice.flatMap(({ faces, results }) => results.map(({ result }) => [result, faces])),
  });

  /** The speaker tells whose dice they are, and whether they are an NPC's. */
  async function animate({ speaker, ...thrown }) {
    const actor = CONFIG.ChatMessage.documentClass.getSpeakerActor(speaker);
    if (!state.enabled || (state.hideNpcRolls && actor && !actor.hasPlayerOwner)) return false;
    // A ghost die has question marks for faces.
    const ghost = game.messages.get(thrown.messageId)?.isContentVisible === false;
    state.shown.push({ ...thrown, actorId: actor?.id ?? null, ghost });
    const element = document.body.appendChild(
      h(
        "div",
        { class: "dice-animation" },
        thrown.dice.map(() => icon("dice-d20")),
      ),
    );
    await new Promise((done) => Number.isFinite(state.duration) && setTimeout(done, state.duration));
    await inSight();
    element.remove();
    return true;
  }

  // It does not look at `visible`: a message kept out of the log is animated too.
  function onMessage(message) {
    const fresh = message.rolls.slice(rollsSeen.get(message) ?? 0).filter((roll) => roll.dice.length);
    rollsSeen.set(message, message.rolls.length);
    const entitled =
      !message.whisper.length || message.whisper.includes(game.userId) || (message.isAuthor && !message.blind);
    if (!fresh.length || !isLeftToAnimate(message, entitled)) return;
    // Its dice rattle by themselves. It mutes core's sound here, and never in `showForRoll`.
    if (state.enabled && message.sound === CONFIG.sounds.dice) message.sound = null;
    const origin = { messageId: message.id, userId: message.author?.id, speaker: message.speaker };
    const all = Promise.all(fresh.map((roll) => animate({ ...summary(roll), ...origin })));
    const finish = () => {
      animations.delete(message.id);
      hideRolling();
      return Hooks.callAll("diceSoNiceRollComplete", message.id);
    };
    animations.set(message.id, all.then(finish));
    hideRolling();
  }

  host.watchers.push(({ type, action, document, payload }) => {
    if (type === "ChatMessage" && action !== "delete") onMessage(document);
    if (type === "Relay" && (!payload.users?.length || payload.users.includes(game.userId))) animate(payload.thrown);
  });

  game.dice3d = strict("game.dice3d", {
    waitFor3DAnimationByMessageID: async (id) => animations.get(id) ?? true,
    async showForRoll(roll, user = game.user, synchronize = false, whisper, blind, messageId = null, speaker) {
      const thrown = { ...summary(roll), messageId, userId: user.id, speaker };
      if (synchronize)
        request({ kind: "relay", payload: { thrown, users: whisper?.map((entry) => entry.id ?? entry) } });
      return !blind && animate(thrown);
    },
  });
  return state;
}
