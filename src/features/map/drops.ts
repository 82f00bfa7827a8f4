// A supply die that a roll wears down is a small event on the map, over the area or over whoever carries it.

import { asArea, asItem, dieName, receiptsOf, registerSwitch } from "../../data";
import { floatText, isSeen, onWrite, playSound, SYSTEM_ID, t, tokensOf, valueAt } from "../../foundry";
import { writerOf } from "../../referee";
import { EXHAUSTED } from "../../rules";

const REST_MS = 800;

/** The step that this very write made, if a roll made it. */
function dropIn(document: unknown, changes: object) {
  const [area, item] = [asArea(document), asItem(document)];
  const model = area ?? item;
  const stamp = model && receiptsOf(model).findLast(({ stamp }) => stamp.before !== stamp.after)?.stamp;
  const die = valueAt(changes, area ? "system.die" : "system.supply.die");
  if (!stamp || stamp.outcome === "undone" || die !== stamp.after || stamp.after >= stamp.before) return undefined;
  const step = stamp.after ? `${dieName(stamp.before)} → ${dieName(stamp.after)}` : dieName(EXHAUSTED);
  if (area) return { text: area.damaged ? t("SID.Area.damaged") : step, tokens: area.tokens };
  const carrier = item?.parent.actor;
  // What an NPC carries is the Master's to tell.
  if (!carrier || !(carrier.isOwner || carrier.hasPlayerOwner)) return undefined;
  return { text: `${item.parent.name}: ${step}`, tokens: tokensOf(carrier) };
}

export function announceDrops(): void {
  registerSwitch("dropSound", { scope: "user", default: true });
  onWrite(["Actor", "Item"], ({ document, changes, options }) => {
    if (!writerOf(options)) return;
    const { text = "", tokens = [] } = dropIn(document, changes) ?? {};
    const seen = tokens.filter((token) => isSeen(token) && !token.hidden);
    for (const token of seen) floatText(token, text, "#ffc866");
    if (seen.length && game.settings.get(SYSTEM_ID, "dropSound")) playSound("drop", REST_MS);
  });
}
