// One row of the preview, as its template draws it.

import type { AreaModel } from "../data";
import { assetPath, t } from "../foundry";
import { modifierText } from "../ui";
import { dieChoice, LIST_FIELDS, type ListField, type PreviewRow, USES } from "./list/corrections";
import { messageOf } from "./import-areas";
import { leftOutOf } from "./left-out";
import type { Npc, Room } from "./meaning";
import { PORTRAITS } from "./meaning/portraits";
import { type Term, warningOf } from "./meaning/term";
import { readyPlaceFor } from "./ready-places";

type Terms = Partial<Record<ListField, Term<unknown>[]>>;

export const useChoice = (value: string) => ({ value, label: t(`SID.Import.Use.${value}`) });

/** Each of a row's lists: its field, and what was understood in it. */
function listsOf(row: PreviewRow, terms: Terms) {
  return LIST_FIELDS.filter((name) => name in terms).map((name) => ({
    name,
    label: t(`SID.Import.Role.${name}`),
    example: t(`SID.Import.Example.${name}`),
    value: row[name],
    chips: terms[name]?.filter(({ shown }) => shown),
  }));
}

/** The ready place that a room's name matches, and what it would add. */
function offerFor({ name, isReady }: PreviewRow, places: AreaModel[]) {
  const place = readyPlaceFor(name, places);
  if (!place) return undefined;
  const holds = [...place.modifiers.map(modifierText), ...place.parent.items.map((item) => item.name)];
  return { name: place.parent.name, holds: holds.join(", "), isReady };
}

function portraitsFor({ portrait }: Npc) {
  const choices = PORTRAITS.map((id, index) => ({
    id,
    img: assetPath(`portraits/${id}`),
    number: index + 1,
    isChosen: id === portrait,
  }));
  return { portraits: choices, img: choices.find(({ isChosen }) => isChosen)?.img };
}

const inLine = (lines: string[]) => lines.filter(Boolean).join(" · ");

/** Where a row ends up, if the Master might look for it elsewhere. */
function hintFor(row: PreviewRow): string | undefined {
  if (leftOutOf(row).length) return t("SID.Import.inJournal");
  return row.use === "npc" && !row.where ? t("SID.Import.unplaced") : undefined;
}

export function rowView(row: PreviewRow, meaning: Room | Npc | undefined, places: AreaModel[]) {
  const { entry, use, problem } = row;
  const terms: Terms = meaning?.terms ?? {};
  const below = entry.passages.filter(({ line }) => line > entry.line);
  const otherKind = entry.kind === "npc" ? "area" : "npc";
  const warnings = Object.values(terms).flatMap((list) => list.flatMap(({ warning }) => warning ?? []));
  if (meaning && entry.doubt) warnings.unshift(warningOf("text", entry.doubt));
  return {
    line: entry.line,
    use,
    uses: USES.filter((each) => each !== otherKind).map(useChoice),
    source: inLine([entry.source, ...below.map(({ text }) => text)]),
    isMade: !!meaning,
    name: row.name,
    die: dieChoice(row.die),
    description: row.description,
    masterNotes: row.masterNotes,
    notesInLine: inLine(row.masterNotes.split("\n")),
    lists: listsOf(row, terms),
    warnings,
    hint: hintFor(row),
    message: problem && messageOf(problem),
    offer: use === "area" ? offerFor(row, places) : undefined,
    ...(meaning && "portrait" in meaning && portraitsFor(meaning)),
  };
}
