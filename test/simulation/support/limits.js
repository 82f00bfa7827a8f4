// The limit: when two writes to one document cross, the later one stands. It is proved from the server's log of
// writes, for one document at a time.
import { hadHeard, targetsOf } from "./record.js";

/** The writes that reached a document, directly or by changing one of its figures. */
function writesTo(uuid, record) {
  const changes = record.subjects.get(uuid)?.changes.map(({ write }) => write) ?? [];
  return record.table.writes.filter((write) => changes.includes(write) || targetsOf(write).includes(uuid));
}

/** What stopped a writer after it had begun a write, and before it could have applied the request again. */
function stopAfter(write, { table, stops, roundTrip }) {
  // It must hear its own write, and may confirm that it is still the writer, before it writes again.
  const due = (write.tab.heardAt.get(write.index) ?? Infinity) + 2 * roundTrip;
  // A second write that left in time applies the request only when it arrives.
  const isAgain = (later) =>
    later.tab === write.tab &&
    later.sent > write.sent &&
    later.sent <= due &&
    targetsOf(later).some((uuid) => targetsOf(write).includes(uuid));
  const again = [...table.writes, ...table.rejected].find(isAgain);
  const deadline = Math.max(due, again?.time ?? 0);
  return stops.find(({ tab, time, knownBy }) => tab === write.tab && write.sent <= knownBy && time <= deadline);
}

/** Why a write that crossed another had to stand, if it had to. */
function whyItStood(write, crossed, record) {
  if (write.action === "delete") return "a deletion crossed a write";
  if (!write.options.sidReferee) {
    // The model follows an edit of one figure. An import replaces the receipts and the items too.
    const replacedResult = write.options.recursive === false && crossed.some(({ options }) => options.sidReferee);
    return replacedResult ? "an import was made before a result arrived" : undefined;
  }
  const stop = stopAfter(write, record);
  return stop && `a write crossed another, and its tab ${stop.how}`;
}

/** A world setting is a document too. Nothing is applied again to one, so its writer must have stopped already. */
function limitOnSetting(key, { table, stops }) {
  const writes = table.settingWrites.filter((write) => write.key === key);
  for (const write of writes) {
    const hasCrossed = writes.some(({ tab, time }) => tab !== write.tab && time > write.sent && time < write.time);
    const stop = stops.find(
      ({ tab, time, knownBy }) => tab === write.tab && write.sent <= knownBy && time < write.time,
    );
    if (hasCrossed && stop) return `a write crossed another, and its tab ${stop.how}`;
  }
  return undefined;
}

/** The form in which a document met the limit, if it did. A setting is named as `Setting.<key>`. */
export function limitOn(uuid, record) {
  if (uuid.startsWith("Setting.")) return limitOnSetting(uuid.slice("Setting.".length), record);
  const writes = writesTo(uuid, record);
  for (const [place, write] of writes.entries()) {
    const crossed = writes.slice(0, place).filter((earlier) => !hadHeard(write, earlier));
    const limit = crossed.length > 0 && whyItStood(write, crossed, record);
    if (limit) return limit;
  }
  return undefined;
}

/** Reports a broken guarantee, unless one of the documents concerned met the limit. */
export function failUnlessLimit(failure, uuids, record) {
  const limit = uuids.map((uuid) => limitOn(uuid, record)).find(Boolean);
  if (limit) record.excuse(`limit: ${limit}`, failure);
  else record.fail(failure);
}
