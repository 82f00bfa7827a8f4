// v14 can move a window to another browser window, whose nodes and events `instanceof` does not recognise.

export const isElement = (node: unknown): node is HTMLElement => (node as Node | null)?.nodeType === Node.ELEMENT_NODE;

export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  node: unknown,
  ...tags: Tag[]
): node is HTMLElementTagNameMap[Tag] {
  return isElement(node) && tags.includes(node.localName as Tag);
}

export const hasModifierKeys = (event?: Event): event is MouseEvent | KeyboardEvent =>
  !!event && "getModifierState" in event;

/** The control that an event came through. */
export function eventTarget({ target }: Event, selector: string): HTMLInputElement | null {
  return isElement(target) ? target.closest<HTMLInputElement>(selector) : null;
}
