import { effectOf, participantOf, post, type Posting, requireCard } from "../../chat";
import { asCreature, type ItemModel, requireCarried } from "../../data";
import { type Actorish, centreOf, Refusal, scaleOf } from "../../foundry";
import { blipsAround } from "../../rules/tracker";
import { shownItem } from "../gear/give";
import { postUse, requireStocked } from "../gear/spend";
import { isOnMap, standingToken } from "../places/places";
import { RadarCard } from "./radar-card";

type Token = TokenDocument.Implementation;

/** A tracker finds every standing NPC, hidden or not. */
function isContact(token: Token): boolean {
  const creature = asCreature(token);
  return creature?.parent.type === "npc" && creature.health.value > 0;
}

/** What a tracker reads from where its user stands, as a radar card stores it. */
export function scan(tracker: ItemModel, user: Actorish) {
  const token = standingToken(user);
  const scene = token?.parent;
  if (!token || !scene) {
    const words = { item: tracker.parent.name, name: participantOf(user).name };
    throw new Refusal(isOnMap(user) ? "trackerManyTokens" : "trackerNoToken", words);
  }
  const contacts = scene.tokens.filter((other) => other !== token && isContact(other));
  const range = tracker.trackerRange;
  const blips = blipsAround(centreOf(token), contacts.map(centreOf), { range, size: scene.grid.size });
  return { party: participantOf(token), item: shownItem(tracker), range, scale: scaleOf(scene), blips };
}

type Scan = ReturnType<typeof scan>;

/** What a reading spends, as a card's `spends`: the tracker itself if it runs down, and never a weapon's ammunition. */
function spentByReading(document: Item.Implementation): string[] {
  const tracker = requireStocked(requireCarried(document).item);
  return tracker.hasDie || tracker.consumable ? [tracker.parent.uuid] : [];
}

/** Posts a radar, whose card asks the referee to run the tracker down. It resolves once that is done. */
export async function postRadar(tracker: ItemModel, card: Scan & { narration?: string }, posting: Posting) {
  const message = await postUse(tracker, (spends) => post("radar", { ...card, spends }, posting), spentByReading);
  if (requireCard(message, RadarCard).spends.length) await effectOf(message);
  return message;
}
