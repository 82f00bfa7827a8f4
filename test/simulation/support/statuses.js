// The Pistol inflicts a status and the Medkit cures it, so every fight moves statuses too.
import { show, tookEffect } from "./record.js";
import { STATUS } from "./world.js";

const flagsOf = (effect) => effect.flags["sid-scorte"] ?? {};

/** Of each accepted request that a card's status came with: it stands while the request does, and no longer. */
export function checkStatuses(record, [first, ...others]) {
  const applied = record.requests.filter(({ stamp }) => tookEffect(stamp));
  const undoOf = ({ card, row, move }) =>
    record.requests.find(
      (undo) =>
        undo.act === "undo" &&
        undo.card === card &&
        undo.row === row &&
        undo.move.undoCount === move.undoCount &&
        (tookEffect(undo.stamp) || !undo.stamp),
    );
  for (const [uuid, { health }] of record.figures) {
    if (health === undefined) continue;
    const effectsOn = (tab) => tab.fromUuidSync(uuid).effects.filter(({ statuses }) => statuses.has(STATUS));
    const [effect, ...twins] = effectsOn(first);
    if (twins.length) record.fault(`status: ${uuid} has it twice`);
    if (others.some((tab) => show(effectsOn(tab).map(flagsOf)) !== show(effectsOn(first).map(flagsOf))))
      record.fault(`status: the tabs disagree about ${uuid}`);
    const { givers = [], request } = effect ? flagsOf(effect) : {};
    if (new Set(givers.map(({ id }) => id)).size < givers.length) record.fault(`status: given twice to ${uuid}`);
    // Any other write may have replaced or removed what a request gave.
    const writes = record.table.writes.filter(
      ({ type, parentUuid, options }) => (type === "ActiveEffect" && parentUuid === uuid) || options.byHand,
    );

    for (const accept of applied.filter(({ act, stamp }) => act === "accept" && stamp.actor === uuid)) {
      if (!record.messages.get(accept.card)?.effects?.status || accept.move.victim !== "defender") continue;
      const [undo, stands] = [undoOf(accept), givers.some(({ id }) => id === accept.id)];
      const isUntouched = !writes.some(
        ({ index, action, options }) => index > accept.posted && (action === "delete" || !options.sidReferee),
      );
      const isStale =
        accept.stampings.some(({ write }) => write.tab.missed.size) ||
        undo?.stampings.some(({ write }) => write.tab.missed.size);
      record.count(`statuses ${undo ? "undone" : "given"}`);
      if (!undo && !stands && isUntouched && !isStale) record.fault(`status: accept ${accept.id} gave none`);
      if (undo?.stamp && stands && request === accept.id && !isStale)
        record.fault(`status: accept ${accept.id} was undone, and its status stays`);
    }
  }
}
