import { registerSkipKey } from "../dialogs/skip";

export function registerSheets(): void {
  registerSkipKey();
}
