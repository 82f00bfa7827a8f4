import { participantOf } from "../chat";
import { asArea, asCreature, asItem, findSkill, isBaseActor } from "../data";
import { attempt, type Dropped, findDocument, onEveryPage, SYSTEM_ID } from "../foundry";
import { followShortcut } from "./shortcut-targets";

/** What a hotbar macro holds: ids only, so it outlives a renaming and carries nobody's text. */
export type Shortcut = { actor: string; skill: string } | { item: string } | { area: string } | { sheet: string };

const DOUBLE_CLICK_MS = 500;

/** One run of a macro. `key` is its shortcut, in JSON. */
interface Run {
  key: string;
  startedAt: number;
  result: Promise<boolean>;
  isRunning: boolean;
}

let lastRun: Run | undefined;
let clickCount = 0;

/** Notes which click of a double click came last. Core runs a macro at each one, and does not pass the event on. */
export function countClicks(): void {
  onEveryPage((page) => {
    page.addEventListener("click", ({ detail }) => (clickCount = detail), { capture: true });
    page.addEventListener("keydown", () => (clickCount = 0), { capture: true });
  });
}

function isRepeatOf(run: Run, key: string): boolean {
  if (run.key !== key || Date.now() - run.startedAt >= DOUBLE_CLICK_MS) return false;
  return run.isRunning || clickCount > 1;
}

/** Does what a click on the sheet would, once for a double click. Resolves to whether it went ahead. */
export async function runShortcut(shortcut: Shortcut): Promise<boolean> {
  const key = JSON.stringify(shortcut);
  if (lastRun && isRepeatOf(lastRun, key)) return lastRun.result;
  const run = { key, startedAt: Date.now(), result: followShortcut(shortcut), isRunning: true };
  lastRun = run;
  try {
    return await run.result;
  } finally {
    run.isRunning = false;
  }
}

interface MacroPlan {
  name: string;
  img: string | null;
  shortcut: Shortcut;
}

async function assign(slot: number, { name, img, shortcut }: MacroPlan): Promise<void> {
  const command = `game.system.api.runShortcut(${JSON.stringify(shortcut)});`;
  const existing = game.macros.find((each) => each.isAuthor && each.command === command && each.name === name);
  const macro = existing ?? (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function creatureMacro(actor: Actor.Implementation, data: Dropped): MacroPlan | undefined {
  const { name, img, uuid } = actor;
  const skill = data.type === `${SYSTEM_ID}.skill` ? findSkill(data.skill ?? "") : undefined;
  if (skill) return { name: `${skill.name} · ${name}`, img, shortcut: { actor: uuid, skill: skill.id } };
  if (data.type === "Actor" && isBaseActor(actor) && !actor.pack) return { name, img, shortcut: { sheet: uuid } };
  return undefined;
}

function macroFor(data: Dropped): MacroPlan | undefined {
  const source = findDocument(data.actor ?? data.uuid ?? "");
  const actor = asCreature(source)?.parent;
  if (actor) return creatureMacro(actor, data);
  const item = asItem(source)?.parent;
  if (item && asCreature(item.actor)) return { name: item.name, img: item.img, shortcut: { item: item.uuid } };
  const area = asArea(source)?.parent;
  if (!area) return undefined;
  const name = area.isOwner ? area.name : participantOf(area).name;
  return { name, img: area.img, shortcut: { area: area.uuid } };
}

/** Makes a macro of a skill, a carried item, an area or a base actor. Returns whether the drop was one of those. */
export function dropOnHotbar(data: Dropped, slot: number): boolean {
  const macro = macroFor(data);
  if (!macro) return false;
  void attempt(() => assign(slot, macro));
  return true;
}
