import { hasModifierKeys, SYSTEM_ID } from "../foundry";

export function registerSkipKey(): void {
  game.keybindings.register(SYSTEM_ID, "skipDialog", {
    name: "SID.Dialog.skipKey",
    hint: "SID.Dialog.skipKeyHint",
    editable: [{ key: "ShiftLeft" }, { key: "ShiftRight" }],
  });
}

/** Whether a key is down. A modifier is read from the event, because core misses keys while a field has the focus. */
function isHeld(code: string, event?: Event): boolean {
  const modifier = /^(Shift|Control|Alt|Meta)/.exec(code)?.[0];
  if (modifier && hasModifierKeys(event)) return event.getModifierState(modifier);
  return [...game.keyboard.downKeys].some((down) => down.startsWith(code));
}

/** Whether the user holds the keys that roll with no dialog. */
export function skipsDialog(event?: Event): boolean {
  const bindings = game.keybindings.get(SYSTEM_ID, "skipDialog");
  return bindings.some(({ key, modifiers }) => [key, ...modifiers].every((code) => isHeld(code, event)));
}
