import { delegate, onEnter } from "../../foundry";

/**
 * Picking a skill with the pointer rolls it. The arrow keys change a closed menu at every step, so from the keyboard it
 * takes Enter, there or in the bonus beside it.
 */
export function followSkillMenu(sheet: HTMLElement, roll: (gesture: Event) => unknown): void {
  let gesture: Event | undefined;
  const menu = "select[name=skill]";

  sheet.addEventListener("pointerdown", (event) => (gesture = event));
  // A menu reports only a change, so it opens with nothing chosen and the same skill can be picked again.
  delegate(sheet, "pointerdown", menu, (select, { target }) => {
    const chosen = select.value;
    if (target !== select || !chosen) return;
    select.value = "";
    select.addEventListener("blur", () => (select.value ||= chosen), { once: true });
  });
  delegate(sheet, "keydown", menu, (_select, event) => {
    if (event.key !== "Shift") gesture = event;
  });
  onEnter(sheet, `${menu}, input[name=situation]`, (_field, event) => {
    if (!event.repeat) roll(event);
  });
  delegate(sheet, "change", menu, (_select, event) => {
    if (gesture?.type !== "keydown") roll(gesture ?? event);
  });
}
