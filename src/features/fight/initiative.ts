import { participantOf } from "../../chat";
import { asCreature, isOn, masterIds } from "../../data";
import { valueAt } from "../../foundry";

/** Core posts an initiative roll with its combatant's name and formula, so a secret NPC's goes to the Masters alone. */
export function hideSecretInitiative(message: ChatMessage.Implementation): void {
  if (!valueAt(message, "flags.core.initiativeRoll") || message.whisper.length) return;
  const { scene, token, actor } = message.speaker;
  const source = game.scenes.get(scene ?? "")?.tokens.get(token ?? "") ?? game.actors.get(actor ?? "");
  if (!source || !asCreature(source)) return;
  const { masked, npc } = participantOf(source);
  if (masked || (npc && isOn("hideNpcFigures"))) message.updateSource({ whisper: masterIds() });
}
