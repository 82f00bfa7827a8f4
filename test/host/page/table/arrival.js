// What meets a user who joins a world: the pause, and the choice of a character.
import { game, host } from "../../core/state.js";
import { DialogV2 } from "../apps/dialog.js";
import { formGroup } from "../apps/templates.js";
import { h, say } from "../dom.js";

/** A world launches paused. Evidence: foundryvtt issues 7671, 10084 and 10456. */
export function pauseBanner() {
  const element = h("p", { id: "pause" }, say("In pausa: il Master preme Spazio", "Paused: the Master presses Space"));
  const render = () => (element.hidden = !game.paused);
  host.watchers.push(({ type }) => type === "Pause" && render());
  render();
  return element;
}

/**
 * A player with no character is asked for one at each login, among all the actors that they own, of any type.
 * Evidence: foundryvtt issues 10346 and 13051.
 */
export async function askForCharacter() {
  const owned = game.actors.filter((actor) => actor.isOwner);
  if (game.user.isGM || game.user.character || !owned.length) return;
  const options = owned.map(({ id, name }) => h("option", { value: id }, name));
  const choice = formGroup(say("Personaggio", "Character"), h("select", { name: "character" }, options));
  const answer = await DialogV2.input({
    classes: ["user-config"],
    window: { title: game.user.name },
    content: h("div", {}, choice),
    ok: { label: say("Salva", "Save") },
  });
  if (answer) await game.user.update(answer);
}
