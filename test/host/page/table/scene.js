// Draws the viewed scene and follows its documents. There are no walls, light or vision.
import { request } from "../../core/connection.js";
import { Hooks } from "../../core/hooks.js";
import { announce, CONFIG, game, host, isV14, strict, ui } from "../../core/state.js";
import { TextEditor } from "../apps/ux.js";
import { followPointer, h, say } from "../dom.js";
import { board, canvas } from "./board.js";

function addToken(document) {
  const token = new CONFIG.Token.objectClass(document);
  board.tokens.set(document.id, token);
  board.stage.append(token._element);
  token._draw();
}

function removeToken(token) {
  token.release();
  token.setTarget(false, { releaseOthers: false });
  token._element.remove();
  board.tokens.delete(token.id);
  board.closeHUD();
}

/** Every grid is square here. */
function squareGrid(size) {
  const getTopLeftPoint = ({ x, y }) => ({ x: Math.floor(x / size) * size, y: Math.floor(y / size) * size });
  return strict("canvas.grid", { size, getTopLeftPoint });
}

export const tokenObject = (document) => (document.parent === canvas.scene && board.tokens.get(document.id)) || null;

export async function viewScene(scene) {
  for (const token of board.tokens.values()) removeToken(token);
  board.stage.replaceChildren();
  host.viewedSceneId = game.user.viewedScene = scene?.id ?? null;
  request({ kind: "view", sceneId: host.viewedSceneId });
  const grid = scene && squareGrid(scene.grid.size);
  Object.assign(canvas, { scene: scene ?? null, grid: grid ?? null, ready: Boolean(scene) });
  if (isV14()) canvas.level = scene?.levels[0] ? { id: scene.levels[0]._id } : null;
  announce({ type: "View" });
  if (!scene) return;

  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const src = (isV14() ? scene.levels[0]?.background : scene.background)?.src;
  const style = `left: ${sceneX}px; top: ${sceneY}px; width: ${sceneWidth}px; height: ${sceneHeight}px; --square: ${size}px`;
  const image = src && h("img", { src, alt: "", draggable: "false", "data-scene": "background" });
  board.stage.append(
    h("div", { class: `scene${scene.grid.type ? " gridded" : ""}`, "data-scene-id": scene.id, style }, image),
  );
  const scale = Math.min(
    (board.element.clientWidth - 140) / sceneWidth,
    (board.element.clientHeight - 150) / sceneHeight,
  );
  board.pan({ x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2, scale });
  for (const token of scene.tokens) addToken(token);
  Hooks.callAll("canvasReady", canvas);
}

async function dropActor(data) {
  if (!game.user.can("TOKEN_CREATE"))
    return ui.notifications.warn(say("Non puoi creare token.", "You may not create tokens."));
  const { scene, grid } = canvas;
  let actor = await CONFIG.Actor.documentClass.fromDropData(data);
  if (actor.inCompendium)
    actor = await actor.constructor.create(game.actors.fromCompendium(actor), { fromCompendium: true });
  const token = await actor.getTokenDocument(grid.getTopLeftPoint(data), { parent: scene });
  await token.constructor.create(token, { parent: scene });
}

function onDrop(event) {
  event.preventDefault();
  const data = { ...TextEditor.getDragEventData(event), ...board.pointAt(event) };
  if (canvas.ready && data.type && Hooks.call("dropCanvasData", canvas, data, event) && data.type === "Actor")
    dropActor(data);
}

/**
 * A rectangle selects or targets, by the tool in use. Evidence: foundryvtt.com, "Tokens". It does not say how much of a
 * token must be inside, so here all of it must. A mere click releases, as core does with the setting of issue 9504.
 */
function dragRectangle(event) {
  const start = board.pointAt(event);
  const frame = board.stage.appendChild(h("div", { class: "selection", hidden: true }));
  const stretch = (dx, dy) => {
    const [width, height] = [dx / board.scale, dy / board.scale];
    frame.hidden = false;
    frame.style.cssText = `left: ${start.x + Math.min(width, 0)}px; top: ${start.y + Math.min(height, 0)}px;
      width: ${Math.abs(width)}px; height: ${Math.abs(height)}px`;
  };
  followPointer(event, stretch, () => {
    const [around, isClick] = [frame.getBoundingClientRect(), frame.hidden];
    frame.remove();
    for (const token of canvas.tokens.placeables) {
      const { left, top, right, bottom } = token._element.getBoundingClientRect();
      const isWithin = left >= around.left && top >= around.top && right <= around.right && bottom <= around.bottom;
      const isCaught = !isClick && token.visible && isWithin;
      if (board.tool === "target") token.setTarget(isCaught, { releaseOthers: false });
      else if (isCaught) token.control({ releaseOthers: false });
      else token.release();
    }
  });
}

/** The left button uses the tool, and the right one pans. Evidence: foundryvtt.com, "Game Controls". */
function onPointerDown(event) {
  board.closeHUD();
  if (event.target.closest(".token")) return;
  if (event.button === 0) return dragRectangle(event);
  const { x, y, scale } = board;
  followPointer(event, (dx, dy) => board.pan({ x: x - dx / scale, y: y - dy / scale }));
}

function follow({ type, action, document, changes }) {
  if (type === "Scene") {
    if (changes?.active && document !== canvas.scene) viewScene(document);
    else if (document === canvas.scene) viewScene(action === "delete" ? null : document);
  } else if (type === "Token") {
    if (document.parent !== canvas.scene) return;
    if (action === "create") addToken(document);
    else if (action === "delete") removeToken(board.tokens.get(document.id));
    else document.object._animate();
  } else {
    let actor = document;
    while (actor && actor.documentName !== "Actor") actor = actor.parent;
    for (const token of actor?.getDependentTokens() ?? []) token.object?._draw();
  }
}

/** An empty world gets a scene from core, for a Master who has not taken its tour. Evidence: foundryvtt issue 7908. */
export async function addDefaultScene() {
  if (!game.user.isGM || [game.scenes, game.actors, game.items, game.journal].some(({ size }) => size)) return;
  await CONFIG.Scene.documentClass.create({ name: say("Scena iniziale", "Default scene"), active: true });
}

export function activateScene() {
  const { element } = board;
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("drop", onDrop);
  element.addEventListener("pointerdown", onPointerDown);
  element.addEventListener("wheel", (event) => board.pan({ scale: board.scale * (event.deltaY < 0 ? 1.1 : 1 / 1.1) }), {
    passive: true,
  });
  host.watchers.push(follow);
}
