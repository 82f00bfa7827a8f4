import { mainPage, onStale, t } from "../foundry";

function showBanner(): void {
  const text = document.createElement("p");
  text.textContent = t("SID.Notice.stale");

  const button = document.createElement("button");
  button.type = "button";
  button.className = "sid-primary";
  button.textContent = t("SID.Action.reload");
  button.addEventListener("click", () => foundry.utils.debouncedReload());

  const banner = document.createElement("div");
  banner.className = "sid sid-banner sid-reload";
  banner.role = "alert";
  banner.append(text, button);
  mainPage().body.append(banner);
}

/** A tab that has lost its connection asks its user to reload. It never reloads by itself: they may be typing. */
export function registerReloadBanner(): void {
  onStale(showBanner);
}
