// The viewed scene's state, and the `canvas` global that shows it. Evidence: dnd5e, Draw Steel, Item Piles.
import { Hooks } from "../../core/hooks.js";
import { strict } from "../../core/state.js";
import { h } from "../dom.js";

const stage = h("div", { class: "stage" });
/** The layer of the HUD, which pans and zooms with the scene. Evidence: gurps issue 2291; custom-dnd5e issue 302. */
const hud = h("div", { class: "stage" });

export const board = {
  element: h("div", { id: "board" }, stage),
  stage,
  hudElement: h("div", { id: "hud" }, hud),
  hud,
  tokens: new Map(),
  tool: "select",
  animation: { duration: 250 },
  /** Every scrolling text so far. */
  floated: [],
  x: 0,
  y: 0,
  scale: 1,

  closeHUD: () => document.querySelector("#token-hud")?.remove(),

  /** Puts the scene's point (x, y) in the middle of the board. */
  pan({ x = board.x, y = board.y, scale = board.scale }) {
    Object.assign(board, { x, y, scale: Math.min(Math.max(scale, 0.05), 3) });
    stage.style.transform = `scale(${board.scale}) translate(${-x}px, ${-y}px)`;
    stage.style.setProperty("--scale", board.scale);
    Hooks.callAll("canvasPan", canvas, { x, y, scale: board.scale });
    hud.style.transform = stage.style.transform;
  },

  pointAt({ clientX, clientY }) {
    const { left, top } = stage.getBoundingClientRect();
    return { x: (clientX - left) / board.scale, y: (clientY - top) / board.scale };
  },
};

const tokens = strict("canvas.tokens", {
  get: (id) => board.tokens.get(id),
  get placeables() {
    return [...board.tokens.values()];
  },
  get controlled() {
    return tokens.placeables.filter((token) => token.controlled);
  },
  releaseAll() {
    for (const token of tokens.controlled) token.release();
  },
});

export const canvas = strict("canvas", {
  ready: false,
  scene: null,
  grid: null,
  tokens,
  stage: strict("canvas.stage", {
    get pivot() {
      return { x: board.x, y: board.y };
    },
  }),
  interface: strict("canvas.interface", {
    /** Local to this client, and drawn whatever is or is not visible there. Evidence: dnd5e and Draw Steel. */
    async createScrollingText({ x, y }, text, { fill = "white", fontSize = 28, distance = 2 * fontSize } = {}) {
      board.floated.push({ text, x, y });
      const style = `left: ${x}px; top: ${y}px; color: ${fill}; font-size: ${fontSize}px`;
      const label = stage.appendChild(h("div", { class: "scrolling-text", style }, text));
      await label.animate(
        [
          { opacity: 1, offset: 0.7 },
          { opacity: 0, top: `${y - distance}px` },
        ],
        2000,
      ).finished;
      label.remove();
    },
  }),
  async animatePan(view) {
    board.pan(view);
    return true;
  },
  async ping({ x, y }) {
    const mark = stage.appendChild(h("div", { class: "ping", style: `left: ${x}px; top: ${y}px` }));
    setTimeout(() => mark.remove(), 1500);
    return true;
  },
});
