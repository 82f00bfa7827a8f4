import { t } from "../foundry";

/** The loudspeaker and its number, for what is drawn with no template. */
export function noiseMark(noise: number): HTMLElement {
  const mark = Object.assign(document.createElement("b"), { className: "sid-noise" });
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-volume-high", inert: true });
  mark.append(icon, String(noise));
  return mark;
}

/** Has a button of the token's HUD say how much noise it makes, as the `noise` partial does on a sheet. */
export function markNoise(button: HTMLElement, noise: number | undefined): void {
  if (!noise) return;
  const label = `${button.ariaLabel ?? ""} · ${t("SID.Hunt.makesNoise", { noise })}`;
  button.ariaLabel = label;
  button.dataset.tooltipText = label;
  button.append(Object.assign(noiseMark(noise), { inert: true }));
}
