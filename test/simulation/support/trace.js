// A seed's clicks, faults and writes, one to a line.

const UNSHOWN = ["_stats", "rolls", "speaker", "img", "prototypeToken", "home", "content", "sound", "ping", "rights"];
const PARTICIPANTS = ["party", "area", "recipient", "item"];
const RECEIPTS_SHOWN = 3;

const tellReceipt = ({ id, stamp, transfer }) => `${id} ${stamp.reason ?? stamp.outcome}${transfer ? " (open)" : ""}`;

/** A replacer for `JSON.stringify`, which leaves out what no guarantee depends on. */
function brief(key, value) {
  if (key === "receipts") return value.slice(-RECEIPTS_SHOWN).map(tellReceipt);
  if (PARTICIPANTS.includes(key)) return value?.uuid || undefined;
  const isBlank = value === null || value === undefined;
  return UNSHOWN.includes(key) || isBlank || value.length === 0 ? undefined : value;
}

function tellWrite({ index, seen, tab, action, type, parentUuid = "", data, error = "" }) {
  const knew = `had seen ${seen}${tab.missed.has(index) ? ", missed this" : ""}`;
  return `[${index}, ${knew}] ${error} ${action} ${type} ${parentUuid} ${JSON.stringify(data, brief)}`;
}

export function traceOf({ writes, rejected, tabs }, events) {
  const lines = [...events, ...rejected, ...writes].sort((a, b) => a.time - b.time);
  const tell = (line) => `${line.time} ${line.tab.name}#${tabs.indexOf(line.tab)} ${line.text ?? tellWrite(line)}`;
  return lines.map(tell).join("\n");
}
