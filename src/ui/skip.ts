import { hasModifierKeys, SYSTEM_ID } from "../foundry";

export function registerSkipKey(): void {
  game.keybindings.register(SYSTEM_ID, "skipDialog", {
    name: "SID.Dialog.skipKey",
    hint: "SID.Dialog.skipKeyHint",
    editable: [{ key: "ShiftLeft" }, { key: "ShiftRight" }],
  });
}

/** Core stops following the keyboard while a field has the focus, so a modifier is read from the event if it can be. */
export function skipsDialog(event?: Event): boolean {
  const isHeld = (code: string) => {
    const modifier = /^(Shift|Control|Alt|Meta)/.exec(code)?.[0];
    if (modifier && hasModifierKeys(event)) return event.getModifierState(modifier);
    return [...game.keyboard.downKeys].some((down) => down.startsWith(code));
  };
  return game.keybindings.get(SYSTEM_ID, "skipDialog").some(({ key, modifiers }) => [key, ...modifiers].every(isHeld));
}
