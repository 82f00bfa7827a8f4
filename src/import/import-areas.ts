import { type AreaModel, itemsOf, requireMaster } from "../data";
import { dataFor, findNamed } from "../features/gear/catalogue";
import { dataOf } from "../features/gear/likeness";
import { documentClass, Refusal, t } from "../foundry";
import { clip, type Find, type ItemData, splitList } from "../rules";
import type { ChosenRoles } from "./list/lines";
import { LONGEST_NAME, type Problem, type Reading } from "./list/note";
import { LIST_LIMITS, readAreaList } from "./list/read";

export function requireList(text: string, roles?: ChosenRoles) {
  const list = readAreaList(text, roles);
  if (typeof list === "string") throw new Refusal(list, { areas: LIST_LIMITS.areas.toLocaleString(game.i18n.lang) });
  return list;
}

export function messageOf({ cause, typed }: Problem): string {
  const max = cause === "longLine" ? LIST_LIMITS.lineLength : LONGEST_NAME;
  return t(`SID.ListProblem.${cause}`, { typed: clip(typed, 40), max: max.toLocaleString(game.i18n.lang) });
}

function paragraphs(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
}

/** The finds that one entry names. "bende e corda" is two if both are known items, and "pane e formaggio" is one. */
async function findsIn(text: string): Promise<Find[]> {
  const whole = await findNamed(text);
  if (whole.uuid) return [whole];
  const apart = await Promise.all(text.split(/ ed? /i).map((name) => findNamed(name)));
  return apart.every(({ uuid }) => uuid) ? apart : [whole];
}

/** A room's own finds, then those of its ready place that it does not name. */
async function itemsFor(listed = "", place?: AreaModel): Promise<ItemData[]> {
  const items: ItemData[] = [];
  const finds = await Promise.all(splitList(listed).map(findsIn));
  for (const find of finds.flat()) {
    const data = await dataFor(find);
    if (data) items.push({ ...data, system: { ...data.system, quantity: find.quantity } });
  }
  const ready = place ? itemsOf(place.parent).map(({ parent }) => dataOf(parent)) : [];
  return [...items, ...ready.filter(({ name }) => !items.some((item) => item.name === name))];
}

/** Creates the areas in one write. A ready `place` adds its finds and its modifiers. */
export async function createAreas(areas: (Reading & { place?: AreaModel })[]) {
  requireMaster();
  const data = areas.map(async ({ name, die, description, masterNotes, finds, place }) => ({
    name,
    type: "area",
    system: {
      die,
      description: paragraphs(description),
      masterNotes: paragraphs(masterNotes),
      modifiers: place?.toObject().modifiers ?? [],
    },
    items: (await itemsFor(finds, place)).map((item, index) => ({ ...item, sort: index })),
  }));
  return documentClass("Actor").createDocuments(await Promise.all(data));
}

/** Creates every area of the list, or none if a line is not understood. */
export async function importAreas(text: string) {
  requireMaster();
  const entries = requireList(text).entries.filter(({ isTitle }) => !isTitle);
  const problems = entries.flatMap(({ line, problem }) => (problem ? { line, message: messageOf(problem) } : []));
  if (problems.length || !entries.length) return { areas: [], problems };
  return { areas: await createAreas(entries), problems };
}
