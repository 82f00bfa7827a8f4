// Saving rich text that someone else may have saved since the editor was opened.

import { isElement, listen, notify, type Subject, t, updatePaths, valueAt } from "../../foundry";

/** The text that each editor last saved. It is the base of the editor's next save, until the editor is redrawn. */
const lastSaved = new WeakMap<Element, string>();

function paragraphsOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return [...body.childNodes].map((node) =>
    isElement(node) ? node.outerHTML : foundry.utils.escapeHTML(node.textContent ?? ""),
  );
}

/** Joins two edits of one text: the other user's whole text, a horizontal rule, then this user's new paragraphs. */
function merge(base: string, theirs: string, ours: string): string {
  if (theirs === base || theirs === ours) return ours;
  notify("warn", t("SID.Notice.textCrossed"), { permanent: true });
  const known = new Set([base, theirs].flatMap(paragraphsOf));
  const added = paragraphsOf(ours).filter((paragraph) => !known.has(paragraph));
  return added.length ? `${theirs}<hr>${added.join("")}` : theirs;
}

async function write(subject: Subject, path: string, base: string, typed: string): Promise<void> {
  const stored = String(valueAt(subject._source, path));
  const text = merge(base, stored, typed);
  const heard: unknown[] = [];
  const stop = listen({
    [`update${subject.documentName}`]: ({ uuid }: Subject, changes: object) => {
      if (uuid === subject.uuid) heard.push(valueAt(changes, path));
    },
  });
  await updatePaths(subject, { [path]: text }).finally(stop);
  // A save that reached the server just before ours has been overwritten.
  const crossed = heard.filter((value) => typeof value === "string").at(-2);
  if (crossed !== undefined) await updatePaths(subject, { [path]: merge(stored, crossed, text) });
}

/** Reads the editor at once, since it may be closing, and returns what saves its text if that has changed. */
export function readProse(subject: Subject, editor: Element): () => Promise<void> {
  const path = editor.getAttribute("name") ?? "";
  const typed = String(valueAt(editor, "value"));
  const base = lastSaved.get(editor) ?? editor.parentElement?.dataset.prose ?? "";
  lastSaved.set(editor, typed);
  return async () => {
    try {
      if (typed !== base) await write(subject, path, base, typed);
    } catch (error) {
      lastSaved.set(editor, base);
      throw error;
    }
  };
}
