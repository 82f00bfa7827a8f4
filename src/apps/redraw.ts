/** Redraws our open windows, after a change that is in no document of theirs. */
export function redrawWindows(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.options.classes.includes("sid-live")) void app.render();
  }
}
