import { participantOf } from "../chat";
import { asArea, asCreature, asItem, findSkill, isBaseActor } from "../data";
import { attempt, type Dropped, findDocument, onEveryPage, SYSTEM_ID } from "../foundry";
import { followShortcut } from "./shortcut-targets";

/** What a hotbar macro holds: ids only, so it outlives a renaming and carries nobody's text. */
export type Shortcut = { actor: string; skill: string } | { item: string } | { area: string } | { sheet: string };

const DOUBLE_CLICK_MS = 500;

let last: { key: string; at: number; result: Promise<boolean>; isRunning: boolean } | undefined;
let clickCount = 0;

/** Core runs a macro at each click of a double click, and does not pass the click on. */
export function countClicks(): void {
  onEveryPage((page) => {
    page.addEventListener("click", ({ detail }) => (clickCount = detail), { capture: true });
    page.addEventListener("keydown", () => (clickCount = 0), { capture: true });
  });
}

/** Does what a click on the sheet would, once for a double click. Resolves to whether it went ahead. */
export function runShortcut(shortcut: Shortcut): Promise<boolean> {
  const [key, at] = [JSON.stringify(shortcut), Date.now()];
  if (last?.key === key && at - last.at < DOUBLE_CLICK_MS && (last.isRunning || clickCount > 1)) return last.result;
  const now = {
    key,
    at,
    isRunning: true,
    result: followShortcut(shortcut).finally((): unknown => (now.isRunning = false)),
  };
  return (last = now).result;
}

async function assign(slot: number, name: string, img: string | null, shortcut: Shortcut): Promise<void> {
  const command = `game.system.api.runShortcut(${JSON.stringify(shortcut)});`;
  const macro =
    game.macros.find((each) => each.isAuthor && each.command === command && each.name === name) ??
    (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Makes a macro of a skill, a carried item, an area or a base actor. Returns whether the drop was one of those. */
export function dropOnHotbar(data: Dropped, slot: number): boolean {
  const source = findDocument(data.actor ?? data.uuid ?? "");
  const [actor, item, area] = [asCreature(source)?.parent, asItem(source)?.parent, asArea(source)?.parent];
  const skill = data.type === `${SYSTEM_ID}.skill` && findSkill(data.skill ?? "");
  const make = (name: string, img: string | null, shortcut: Shortcut) => {
    void attempt(() => assign(slot, name, img, shortcut));
    return true;
  };
  if (actor && skill) return make(`${skill.name} · ${actor.name}`, actor.img, { actor: actor.uuid, skill: skill.id });
  if (actor && data.type === "Actor" && isBaseActor(actor) && !actor.pack)
    return make(actor.name, actor.img, { sheet: actor.uuid });
  if (item && asCreature(item.actor)) return make(item.name, item.img, { item: item.uuid });
  return !!area && make(area.isOwner ? area.name : participantOf(area).name, area.img, { area: area.uuid });
}
