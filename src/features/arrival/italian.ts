// Offers Italian, once in each browser, since that is where core keeps a user's language.

import { busyAction, SidWindow } from "../../ui";
import { attempt, SYSTEM_ID, templatePath } from "../../foundry";
import { keepWelcomeForReload } from "../adventure/welcome";
import { keepGreetingForReload } from "./greeting";

const OFFERED = "italianOffered";
const ITALIAN = "it";

/** Core loads a language only at start, so the page reloads. What was shown once in English comes back in Italian. */
async function switchToItalian(): Promise<void> {
  await Promise.all([keepWelcomeForReload(), keepGreetingForReload()]);
  await game.settings.set("core", "language", ITALIAN);
  foundry.utils.debouncedReload();
}

/** A bar at the foot of the screen, clear of the windows that a first visit opens. */
class ItalianOffer extends SidWindow {
  static override DEFAULT_OPTIONS = {
    id: "sid-italian",
    classes: ["sid", "sid-banner", "sid-italian"],
    window: { frame: false, positioned: false },
    actions: {
      accept: busyAction(switchToItalian),
      decline: busyAction((offer: ItalianOffer) => offer.close({ animate: false })),
    },
  };

  static override PARTS = { body: { template: templatePath("arrival/italian") } };
}

async function offerItalian(): Promise<void> {
  if (game.i18n.lang === ITALIAN || game.settings.get(SYSTEM_ID, OFFERED)) return;
  await game.settings.set(SYSTEM_ID, OFFERED, true);
  await new ItalianOffer().render({ force: true });
}

export function registerItalianOffer(): void {
  game.settings.register(SYSTEM_ID, OFFERED, { scope: "client", config: false, type: Boolean, default: false });
  Hooks.once("ready", () => void attempt(offerItalian));
}
