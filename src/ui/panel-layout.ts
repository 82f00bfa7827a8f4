// Where the strip and the tray stand. No z-index lifts a panel out of one of core's regions and above a window, so
// each panel is a child of the body, laid over an empty slot that keeps its place in the region.

import { mainPage } from "../foundry";
import { uncoverTitleBars } from "./title-bars";

/** The space between a panel and its neighbour, in pixels. */
const GAP = 6;

/** Core's floating chat needs this much of the right column. On a short screen it gets half of the column. */
const CHAT_HEIGHT = 480;

/** Core's scene controls end before this distance from the left edge. */
const CONTROLS_WIDTH = 96;

/** A sheet narrows down to this width in order to open beside the tray. */
const NARROW_SHEET_WIDTH = 560;

/** The part of core's sidebar in which the messages scroll. It has no size while the chat is out of sight. */
const CHAT_LOG = "#sidebar .chat-scroll";

/** Over another sidebar tab, the tray leaves the first rows of the list and the buttons at its foot in sight. */
const OVER_LIST = { top: 0.3, height: 0.43 };

/** The room that a banner needs to be read, from its top to the end of its third line. */
const BANNER_HEIGHT = 136;

/** The windows that ask something of the user, which a banner keeps off. */
const QUESTIONS = "body > :is(.sid-prompt, .sid-greeting)";

/** The windows that stay open during play, which the tray keeps off. */
const KEPT_CLEAR = "body > :is(.sid-sheet, .sid-board, .journal-sheet)";

const panel = (name: "strip" | "tray") => mainPage().getElementById(`sid-${name}`);

function makeSlot(name: "strip" | "tray"): HTMLElement {
  const slot = mainPage().createElement("div");
  slot.className = `sid-${name}-slot`;
  return slot;
}

let slots: { strip: HTMLElement; tray: HTMLElement; column: HTMLElement } | undefined;

const px = (length: number) => `${Math.round(length)}px`;

/** Moves a box left until it is clear of the tray's place, but no further than `limit`. */
function leftOfTray(left: number, width: number, limit: number): number {
  const trayLeft = slots?.tray.getBoundingClientRect().left ?? Infinity;
  return Math.min(left, Math.max(limit, trayLeft - GAP - width));
}

/** The strip is centred in its region, and stops short of the sidebar. */
function placeStrip(strip: HTMLElement, slot: DOMRect, column: DOMRect): void {
  const room = Math.min(slot.right, column.right - GAP) - slot.left;
  strip.style.maxWidth = px(room);
  const width = strip.offsetWidth;
  strip.style.left = px(leftOfTray(slot.left + (room - width) / 2, width, slot.left));
  strip.style.top = px(slot.top);
}

/** The tray's place is at the top of the right column, or under the strip where that reaches into the column. */
function placeInColumn(width: number, slot: DOMRect, column: DOMRect): DOMRect {
  const strip = panel("strip")?.getBoundingClientRect();
  const isUnderStrip = strip && strip.right > slot.left;
  const top = isUnderStrip ? Math.max(slot.top, strip.bottom + GAP) : slot.top;
  const room = column.bottom - top;
  return new DOMRect(slot.right - width, top, width, Math.max(room / 2, room - CHAT_HEIGHT));
}

/** The tray's other place is over the upper half of the chat log, where the older messages are. */
function placeOverLog(width: number): DOMRect | undefined {
  const log = mainPage().querySelector(CHAT_LOG)?.getBoundingClientRect();
  if (!log?.width) return undefined;
  const left = Math.min(log.left + (log.width - width) / 2, log.right - width);
  return new DOMRect(left, log.top + GAP, width, log.height / 2);
}

/** With another tab of the sidebar open, that other place is over the middle of the tab. */
function placeOverList(width: number): DOMRect | undefined {
  const sidebar = mainPage().getElementById("sidebar")?.getBoundingClientRect();
  if (!sidebar || sidebar.width < width / 2) return undefined;
  const top = sidebar.top + sidebar.height * OVER_LIST.top;
  return new DOMRect(sidebar.right - width, top, width, sidebar.height * OVER_LIST.height);
}

const placeOverSidebar = (width: number) => placeOverLog(width) ?? placeOverList(width);

function coversSheet(place: DOMRect): boolean {
  return [...mainPage().querySelectorAll(KEPT_CLEAR)].some((sheet) => {
    const { left, right, top, bottom } = sheet.getBoundingClientRect();
    return left < place.right && place.left < right && top < place.bottom && place.top < bottom;
  });
}

/** A tray that is in front of the windows moves over the sidebar rather than cover a sheet, the board or a journal. */
function placeTray(tray: HTMLElement, slot: DOMRect, column: DOMRect): void {
  const inColumn = placeInColumn(tray.offsetWidth, slot, column);
  const isInTheWay = !!tray.querySelector("[data-own]") && coversSheet(inColumn);
  const overSidebar = isInTheWay ? placeOverSidebar(tray.offsetWidth) : undefined;
  const place = overSidebar ?? inColumn;
  tray.style.left = px(place.left);
  tray.style.top = px(place.top);
  tray.style.maxHeight = px(place.height);
}

/** Banners are centred below the tray, so that none hides a button, and below any question that leaves them room. */
export function placeAlarm(alarm: HTMLElement): void {
  const edgeBelow = (element: Element) => element.getBoundingClientRect().bottom + GAP;
  const tray = panel("tray");
  const belowTray = tray ? edgeBelow(tray) : 0;
  const belowQuestions = [...mainPage().querySelectorAll(QUESTIONS)].map(edgeBelow);
  const withRoom = belowQuestions.filter((edge) => edge + BANNER_HEIGHT <= innerHeight);
  alarm.style.paddingTop = px(Math.max(belowTray, ...withRoom));
}

export function placePanels(): void {
  if (!slots) return;
  const column = slots.column.getBoundingClientRect();
  const traySlot = slots.tray.getBoundingClientRect();
  const strip = panel("strip");
  const tray = panel("tray");
  if (strip) placeStrip(strip, slots.strip.getBoundingClientRect(), column);
  if (strip) uncoverTitleBars(strip.getBoundingClientRect(), GAP);
  if (tray) placeTray(tray, traySlot, column);

  const alarm = mainPage().querySelector<HTMLElement>("body > .sid-alarm");
  if (alarm) placeAlarm(alarm);

  // The slot keeps the floating chat below the tray. Core scales its regions by the user's interface scale.
  const scale = traySlot.width / slots.tray.offsetWidth;
  const covered = tray ? tray.getBoundingClientRect().bottom + GAP - traySlot.top : 0;
  slots.tray.style.height = px(covered / scale);
}

/** Placing the panels resizes a slot, which must not happen while the browser is reporting sizes. */
export const placeSoon = () => requestAnimationFrame(placePanels);

let sizes: ResizeObserver | undefined;

/** Puts the slots in core's regions, and follows whatever moves them. */
function addSlots(): ResizeObserver {
  const page = mainPage();
  const top = page.getElementById("ui-top");
  const column = page.getElementById("ui-right-column-1") ?? page.body;
  slots = { strip: makeSlot("strip"), tray: makeSlot("tray"), column };
  // The strip goes under `#ui-top`, because Carousel Combat Tracker keeps that region for itself during a fight.
  top?.after(slots.strip);
  column.prepend(slots.tray);

  const observer = new ResizeObserver(placeSoon);
  for (const element of [top, column, slots.strip, page.getElementById("sidebar"), page.querySelector(CHAT_LOG)]) {
    if (element) observer.observe(element);
  }
  addEventListener("resize", placeSoon);
  return observer;
}

/** Keeps a panel in its place for as long as it is on the page. Returns the function that stops it. */
export function keepPlaced(element: HTMLElement): () => void {
  sizes ??= addSlots();
  sizes.observe(element);
  return () => {
    sizes?.unobserve(element);
    placePanels();
  };
}

interface Size {
  width?: number | "auto";
  height?: number | "auto";
}

/** The width at which a sheet opens: its own, or a little less where the room beside the tray is short. */
export function sheetWidthBesideTray(width: number): number {
  sizes ??= addSlots();
  const trayLeft = slots?.tray.getBoundingClientRect().left ?? Infinity;
  return Math.min(width, Math.max(NARROW_SHEET_WIDTH, trayLeft - GAP - CONTROLS_WIDTH));
}

/** Where a window of this size opens: as near the centre as it can, left of the tray's place and under the strip. */
export function positionClearOfPanels({ width, height }: Size): { left?: number; top?: number; height?: number } {
  sizes ??= addSlots();
  if (typeof width !== "number") return {};
  const left = leftOfTray(Math.max(0, (innerWidth - width) / 2), width, CONTROLS_WIDTH);
  const strip = panel("strip")?.getBoundingClientRect();
  if (!strip || typeof height !== "number") return { left };
  const top = Math.max((innerHeight - height) / 2, strip.bottom + GAP);
  return { left, top, height: Math.min(height, innerHeight - top - GAP) };
}
