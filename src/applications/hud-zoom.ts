import { listen } from "../foundry";

/** Measures how much the HUD scales the element, whatever core takes that from, and scales it back. */
function undoZoom(element: HTMLElement): void {
  element.style.scale = "";
  const { width } = element.getBoundingClientRect();
  if (width) element.style.scale = String(parseFloat(getComputedStyle(element).width) / width);
}

/**
 * Keeps text that is about to join a token's HUD at its own size, for as long as it is there. The HUD follows the map's
 * zoom, so with the whole map in view it would be too small to read.
 */
export function keepReadable(element: HTMLElement): void {
  function measure(): void {
    if (element.isConnected) undoZoom(element);
    else stopListening();
  }
  // The measure waits for the next frame, because core may move the HUD after its hooks.
  const measureSoon = () => requestAnimationFrame(measure);
  const stopListening = listen({ canvasPan: measureSoon, renderTokenHUD: measureSoon });
  measureSoon();
}
