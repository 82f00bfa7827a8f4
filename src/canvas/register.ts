import { onTable } from "../foundry/canvas";
import { dropOnScene } from "./drops";
import { addHudButtons } from "./hud";

export function registerCanvas(): void {
  onTable("dropCanvasData", (_canvas, data) => !dropOnScene(data));
  onTable("renderTokenHUD", addHudButtons);
}
