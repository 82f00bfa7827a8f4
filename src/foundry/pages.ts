// The browser's documents that show Foundry: the main page and, on v14, one for each detached window.

import { listen } from "./hooks";

const detached = new Map<string, Window>();

export function followDetachedWindows(): void {
  listen({
    openDetachedWindow: (id: string, window: Window) => detached.set(id, window),
    closeDetachedWindow: (id: string) => detached.delete(id),
  });
}

/** The page with the map and core's own controls. */
export const mainPage = (): Document => document;

export function allPages(): Document[] {
  const open = [...detached.values()].filter((window) => !window.closed);
  return [mainPage(), ...open.map((window) => window.document)];
}

export const focusedPage = (): Document => allPages().find((page) => page.hasFocus()) ?? mainPage();

/** Prepares each page that is open now, and each one that opens later. */
export function onEveryPage(prepare: (page: Document) => void): void {
  allPages().forEach(prepare);
  listen({ openDetachedWindow: (_id: string, window: Window) => prepare(window.document) });
}

export const findOnPages = (selector: string): HTMLElement[] =>
  allPages().flatMap((page) => [...page.querySelectorAll<HTMLElement>(selector)]);

/** Whether the user has just clicked or typed, in any window. */
export const isUserActive = (): boolean =>
  allPages().some(({ defaultView }) => defaultView?.navigator.userActivation.isActive);
