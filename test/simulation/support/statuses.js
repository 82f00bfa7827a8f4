// The Pistol inflicts a status and the Medkit cures it, so every fight moves statuses too.
import { failUnlessLimit } from "./limits.js";
import { show, targetsOf, tookEffect } from "./record.js";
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
    if (twins.length) record.fail(`status: ${uuid} has it twice`);
    if (others.some((tab) => show(effectsOn(tab).map(flagsOf)) !== show(effectsOn(first).map(flagsOf))))
      record.fail(`status: the tabs disagree about ${uuid}`);
    const { givers = [] } = effect ? flagsOf(effect) : {};
    if (new Set(givers.map(({ id }) => id)).size < givers.length) record.fail(`status: given twice to ${uuid}`);
    // Any other write may have replaced or removed what a request gave.
    const writes = record.table.writes.filter(
      ({ type, parentUuid, options }) => (type === "ActiveEffect" && parentUuid === uuid) || options.byHand,
    );

    for (const accept of applied.filter(({ act, stamp }) => act === "accept" && stamp.actor === uuid)) {
      if (!record.messages.get(accept.card)?.effects?.status || accept.move.victim !== "defender") continue;
      const undo = undoOf(accept);
      const stands = givers.some(({ id }) => id === accept.id);
      const isUntouched = !writes.some(
        ({ index, action, options }) => index > accept.posted && (action === "delete" || !options.sidReferee),
      );
      record.count(`statuses ${undo ? "undone" : "given"}`);
      // A module that vetoes a status has the last word.
      if (record.vetoes.some(({ type, parentUuid }) => type === "ActiveEffect" && parentUuid === uuid)) continue;
      const uuids = [uuid, ...writes.filter(({ type }) => type === "ActiveEffect").flatMap(targetsOf)];
      if (!undo && !stands && isUntouched) failUnlessLimit(`status: accept ${accept.id} gave none`, uuids, record);
      if (undo?.stamp && stands) failUnlessLimit(`status: accept ${accept.id} was undone, and it stays`, uuids, record);
    }
  }
}
