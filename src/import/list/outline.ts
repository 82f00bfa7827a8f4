import { Divider, joinLines, joinTexts, type Texts } from "./audience";
import type { Line } from "./lines";
import { around, diceIn, type Reading, readingOf } from "./note";

/** An area, a line with a problem, or a title. `joined` is what it would add to another area's text. */
export type Entry = Reading & { line: number; source: string; joined: Texts; isTitle?: boolean };

const TITLE_WORDS =
  /\b(aree|elenco|lista|luoghi|stanze|areas|list|rooms|places)\b|^(?:nave|ship|area\s+d(?:ado|ie))\b/i;

const lacksDie = ({ kind, reading }: Line) =>
  kind !== "header" && /^(noDie|dieInProse)$/.test(reading.problem?.cause ?? "");
const isTextLine = (line: Line) => line.kind !== "heading" && line.kind !== "row" && lacksDie(line);
/** Whether a line is a short name and a die, unlike a sentence or a monster's figures. */
const looksLikeArea = ({ kind, reading: { name, problem } }: Line) =>
  !problem && (kind === "heading" || (!/,|^\d+ /.test(name) && name.split(" ").length <= 6));

/** Hangs each line under its heading, under the line that it is indented from, or under the colon that opens its list. */
function nest(lines: Line[]): Line[] {
  const roots: Line[] = [];
  const open: Line[] = [];
  const holds = (above: Line, line: Line) =>
    above.depth < line.depth || (above.kind === "text" && above.text.endsWith(":") && line.kind === "item");
  for (const line of lines) {
    open.length = open.findLastIndex((above) => holds(above, line)) + 1;
    (open.at(-1)?.children ?? roots).push(line);
    if (line.kind !== "row" && line.kind !== "header") open.push(line);
  }
  return roots;
}

/** A name with no die takes the one that stands as a sentence in its text: "Casse e ricambi. Dado 1d10". */
function takeDieFromText(owner: Line): void {
  const [found, rival] = owner.children.flatMap((child) =>
    diceIn(child.kind === "heading" ? "" : child.text).flatMap((die) => {
      const endsSentence = child.kind === "text" && /[.!?] $/.test(die.before.slice(-2));
      const standsAlone = die.label ? !die.before || endsSentence : !die.before && !die.after;
      return standsAlone ? { child, die } : [];
    }),
  );
  if (!found || rival) return;
  const { child, die } = found;
  owner.reading = readingOf(owner.reading.name, die.typed, owner.reading);
  // "Stiva: casse. Dado d10" under a heading could as well be an area under a title.
  if (die.before.includes(":")) owner.reading.problem ??= { cause: "twoNames", typed: child.reading.name };
  Object.assign(child, { text: around(die).join(". "), reading: readingOf("", "") });
}

/** Makes the test for titles. A line with no die is a title only if its form says so, or else it lacks its die. */
function titleTest(lines: Line[]): (line: Line) => boolean {
  const start = lines.findIndex((line) => !lacksDie(line));
  const first = lines[start];
  const areaLevels = new Set(
    lines.filter((line) => line.kind === "heading" && !line.reading.problem).map(({ depth }) => depth),
  );
  const isSpaced = (index: number) => (lines[index + 1]?.line ?? 0) > (lines[index]?.line ?? 0) + 1;
  return (line) => {
    const { kind, text, children, depth, isNumbered } = line;
    if (kind === "header" || (first?.kind === "header" && line.line < first.line)) return true;
    const areas = children.filter(looksLikeArea);
    const opens = text.endsWith(":");
    if (!lacksDie(line)) return opens && !!line.reading.problem && areas.length > 0;
    if (kind === "heading") {
      const headings = children.filter((child) => child.kind === "heading");
      // A numbered heading is a room, unless it holds numbered rooms or only areas.
      if (isNumbered || areaLevels.has(depth)) {
        const holdsRooms = headings.some((child) => child.isNumbered || (!isNumbered && looksLikeArea(child)));
        return holdsRooms || (areas.length > 1 && areas.length === children.length);
      }
      const below = children.flatMap((child) => [child, ...child.children]);
      return (
        !below.length || headings.length > 0 || below.some((each) => each.kind === "header" || looksLikeArea(each))
      );
    }
    if (children.length) return opens ? areas.length > 0 : areas.length > 1;
    if (!first || line !== lines[0] || kind === "item" || /\b(?:4|6|8|10|12|20)\W{0,3}$/.test(text)) return false;
    const standsOut = first.kind !== "text" && kind !== "row";
    return opens || standsOut || (isSpaced(0) && !isSpaced(start)) || TITLE_WORDS.test(text);
  };
}

/** Decides which lines are areas, which are titles, and which describe the area above them. */
export function entriesOf(lines: Line[]): Entry[] {
  const roots = nest(lines);
  lines.filter(lacksDie).forEach(takeDieFromText);
  const entries: Entry[] = [];
  const isTitle = titleTest(lines);

  let divider = new Divider();

  /** A line with no die may be more text for the room above, so that room's labels go on counting for it. */
  function joinedTexts(line: Line, problem: Entry["problem"]): Texts {
    const { name, description, masterNotes } = line.reading;
    const mayBeText = line.kind !== "heading" && line.kind !== "row" && (lacksDie(line) || problem?.cause === "nested");
    if (mayBeText) return divider.divide(line);
    divider = new Divider(line, masterNotes);
    if (line.kind === "row") return { description, masterNotes: joinLines(name, masterNotes) };
    return { description: "", masterNotes: line.text };
  }

  function add(line: Line, problem = line.reading.problem) {
    const above = entries.at(-1);
    if (above && !above.isTitle && isTextLine(line) && divider.isAddressed(line) && !isTitle(line)) {
      addText(above, line);
      return;
    }
    const entry: Entry = {
      ...line.reading,
      problem,
      line: line.line,
      source: line.source,
      joined: joinedTexts(line, problem),
      isTitle: isTitle(line),
    };
    entries.push(entry);
    for (const child of line.children) {
      if (entry.isTitle) add(child);
      else describe(entry, child, line);
    }
  }

  function describe(area: Entry, line: Line, parent: Line) {
    const isSecret = divider.isSecret(line);
    // A numbered room's other headings are its contents. One space is a slip of the hand, not an indentation.
    const standsAlone =
      line.kind === "heading" ? line.isNumbered || !parent.isNumbered : line.depth === parent.depth + 1;
    if (looksLikeArea(line) && standsAlone) add(line);
    else if (looksLikeArea(line) && !isSecret) add(line, { cause: "nested", typed: line.text });
    else addText(area, line);
  }

  function addText(area: Entry, line: Line) {
    const texts = divider.divide(line);
    Object.assign(area, joinTexts(area, texts), { joined: joinTexts(area.joined, texts) });
    for (const child of line.children) describe(area, child, line);
  }

  for (const root of roots) add(root);
  return entries;
}
