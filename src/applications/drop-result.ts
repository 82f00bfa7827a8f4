// How a user learns what a drop has copied: from the sheet itself or, where it cannot be seen, from a notice.

import { notify, t } from "../foundry";
import { clip } from "../rules";
import type { Copy, Receiver } from "./receive";

const LONGEST_LIST = 200;

export interface ReceivingSheet extends Receiver {
  element: HTMLElement;
  rendered: boolean;
  render: () => Promise<unknown>;
  changeTab: (tab: string, group: string) => void;
}

export function announceCopies(receiverName: string, copies: Copy[]): void {
  if (!copies.length) return;
  const list = clip(copies.map(({ name }) => name).join(", "), LONGEST_LIST);
  notify("info", t("SID.Notice.received", { name: receiverName, list }));
}

function rowOf(sheet: ReceivingSheet, copy: Copy): HTMLElement | null {
  if (!sheet.rendered) return null;
  return sheet.element.querySelector(`li[data-item-id="${copy.id}"], li[data-effect$=".${copy.id}"]`);
}

/** Brings the first copy's row into view, on whichever tab has it. A notice lists the copies that stay unseen. */
export async function showCopies(sheet: ReceivingSheet, copies: Copy[]): Promise<void> {
  const [first] = copies;
  if (!first) return;
  await sheet.render();
  const row = rowOf(sheet, first);
  const tab = row?.closest<HTMLElement>(".tab")?.dataset.tab;
  // Someone who drops ingredients on the Recipes tab is watching their count go up, so that tab stays.
  const showsRecipes = !!row && !!sheet.element.querySelector(".tab.active[data-tab=recipes]");
  if (tab && !showsRecipes) sheet.changeTab(tab, "primary");
  row?.scrollIntoView({ block: "nearest" });
  const unseen = copies.filter((copy) => !rowOf(sheet, copy)?.checkVisibility());
  announceCopies(sheet.document.name, unseen);
}
