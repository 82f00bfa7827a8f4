import { t } from "../foundry";

/** Has a button of the token's HUD say how much noise it makes, as the `noise` partial does on a sheet. */
export function markNoise(button: HTMLElement, noise: number | undefined): void {
  if (!noise) return;
  const label = `${button.ariaLabel ?? ""} · ${t("SID.Hunt.makesNoise", { noise })}`;
  button.ariaLabel = label;
  button.dataset.tooltipText = label;
  const mark = Object.assign(document.createElement("b"), { className: "sid-noise", inert: true });
  mark.append(Object.assign(document.createElement("i"), { className: "fa-solid fa-volume-high" }), String(noise));
  button.append(mark);
}
