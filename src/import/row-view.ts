// One row of the preview, as its template draws it.

import type { AreaModel } from "../data";
import { assetPath, t } from "../foundry";
import { modifierText } from "../ui";
import { messageOf } from "./import-areas";
import { leftOutOf } from "./left-out";
import { dieChoice, LIST_FIELDS, type ListField, type PreviewRow, USES } from "./list/corrections";
import type { Entry } from "./list/entry";
import { type Npc, type Room, unplacedWarning, warningsOf } from "./meaning";
import { PORTRAITS } from "./meaning/portraits";
import type { Term } from "./meaning/term";
import { readyPlaceFor } from "./ready-places";

type Terms = Partial<Record<ListField, Term<unknown>[]>>;

export const useChoice = (value: string) => ({ value, label: t(`SID.Import.Use.${value}`) });

/** What an entry can be made into. A title makes nothing, as a line that is left out does, but is called a title. */
function usesOf({ kind }: Entry) {
  const otherKind = kind === "npc" ? "area" : "npc";
  const choices = USES.filter((use) => use !== otherKind).map(useChoice);
  const title = { value: "skip", label: t("SID.Import.Use.title") };
  return choices.map((choice) => (kind === "title" && choice.value === "skip" ? title : choice));
}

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

export function rowView(row: PreviewRow, meaning: Room | Npc | undefined, places: AreaModel[]) {
  const { entry, use, problem } = row;
  const terms: Terms = meaning?.terms ?? {};
  const below = entry.passages.filter(({ line }) => line > entry.line);
  const npc = meaning && "portrait" in meaning ? meaning : undefined;
  const warnings = meaning ? warningsOf(meaning) : [];
  if (npc) warnings.push(...unplacedWarning(npc));
  return {
    line: entry.line,
    use,
    uses: usesOf(entry),
    source: inLine([entry.source, ...below.map(({ text }) => text)]),
    isMade: !!meaning,
    name: row.name,
    die: dieChoice(row.die),
    description: row.description,
    masterNotes: row.masterNotes,
    notesInLine: inLine(row.masterNotes.split("\n")),
    lists: listsOf(row, terms),
    warnings,
    hint: leftOutOf(row).length ? t("SID.Import.inJournal") : undefined,
    message: problem && messageOf(problem),
    offer: use === "area" ? offerFor(row, places) : undefined,
    ...(npc && portraitsFor(npc)),
  };
}
