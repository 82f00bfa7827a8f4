// The server cleans core's HTML and the manifest's `htmlFields`, and nothing else.
// Evidence: foundryvtt.com, "System Data Models". This imitates the effect for tests; it is no defence.
import { getProperty, setProperty } from "../core/utils.js";

const CORE_HTML = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  ActiveEffect: ["description"],
  TableResult: ["description"],
};

const BLOCKS = /<(script|style|iframe)\b[^]*?(<\/\1\s*>|$)/gi;
const TAGS = /<[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>/gi;
const ATTRIBUTES = /[\s/]+([\w:-]+)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)/g;

function cleanTag(tag) {
  return tag.replace(ATTRIBUTES, (whole, name, value) =>
    /^on/i.test(name) || /javascript:/i.test(value) ? "" : whole,
  );
}

export function sanitize(manifest, documentName, subtype, data) {
  const declared = manifest.documentTypes?.[documentName]?.[subtype]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[documentName] ?? []), ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, html.replace(BLOCKS, "").replace(TAGS, cleanTag));
  }
}
