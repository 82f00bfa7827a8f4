// A supply die that a roll wears down is a small event on the map, over the area or over whoever carries it.

import { awaitsStamp } from "../../chat";
import {
  type AreaModel,
  asArea,
  asItem,
  dieName,
  type ItemModel,
  receiptsOf,
  registerSwitch,
  requestOf,
} from "../../data";
import { floatText, isSeen, onWrite, playSound, SYSTEM_ID, t, tokensOf, valueAt } from "../../foundry";
import { writerOf } from "../../referee";
import { EXHAUSTED } from "../../rules";

/** A burst of drops makes one sound. */
const REST_MS = 800;

/** A text to float, and the tokens to float it over. */
interface Drop {
  text: string;
  tokens: TokenDocument.Implementation[];
}

/** The step down in words, such as "d8 → d6", if a roll has just worn the die to `newDie`. */
function stepTo(newDie: unknown, model: AreaModel | ItemModel): string | undefined {
  const changes = receiptsOf(model).filter(({ stamp }) => stamp.before !== stamp.after);
  const last = changes.at(-1);
  if (!last || last.stamp.outcome === "undone") return undefined;
  const { stamp } = last;
  if (newDie !== stamp.after || stamp.after >= stamp.before) return undefined;
  // Several rolls can share one write, and none of them has its stamp yet.
  const first = changes.find(({ id, path }) => path === last.path && awaitsStamp(requestOf(id))) ?? last;
  return stamp.after ? `${dieName(first.stamp.before)} → ${dieName(stamp.after)}` : dieName(EXHAUSTED);
}

function areaDrop(area: AreaModel, changes: object): Drop | undefined {
  const step = stepTo(valueAt(changes, "system.die"), area);
  if (!step) return undefined;
  return { text: area.damaged ? t("SID.Area.damaged") : step, tokens: area.tokens };
}

function itemDrop(item: ItemModel, changes: object): Drop | undefined {
  const step = stepTo(valueAt(changes, "system.supply.die"), item);
  const carrier = item.parent.actor;
  if (!step || !carrier) return undefined;
  // What an NPC carries is the Master's to tell.
  if (!carrier.isOwner && !carrier.hasPlayerOwner) return undefined;
  const { name } = item.parent;
  const text = item.supply.die === EXHAUSTED ? t("SID.Carried.ended", { name }) : `${name}: ${step}`;
  return { text, tokens: tokensOf(carrier) };
}

/** The drop that this very write made, if a roll made it. */
function dropIn(document: unknown, changes: object): Drop | undefined {
  const area = asArea(document);
  if (area) return areaDrop(area, changes);
  const item = asItem(document);
  return item && itemDrop(item, changes);
}

export function announceDrops(): void {
  registerSwitch("dropSound", { scope: "user", default: true });
  onWrite(["Actor", "Item"], ({ document, changes, options }) => {
    if (!writerOf(options)) return;
    const drop = dropIn(document, changes);
    if (!drop) return;
    const seen = drop.tokens.filter((token) => isSeen(token) && !token.hidden);
    for (const token of seen) floatText(token, drop.text, "#ffc866");
    if (seen.length && game.settings.get(SYSTEM_ID, "dropSound")) playSound("drop", REST_MS);
  });
}
