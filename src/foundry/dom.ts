/** The control that an event came through. `instanceof` would fail in a window that v14 has popped out. */
export function eventTarget(event: Event, selector: string): HTMLInputElement | null {
  return (event.target as Element).closest<HTMLInputElement>(selector);
}

/** What was dropped. Foundry gives an empty object for anything that is not its own. */
export function dropData(event: DragEvent) {
  return foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { type?: string; uuid?: string };
}
