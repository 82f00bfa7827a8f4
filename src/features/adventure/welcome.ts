import { busyAction, SidWindow } from "../../ui";
import { isNewerWorld } from "../../data";
import { attempt, dedupe, listen, type RenderOptions, SYSTEM_ID, templatePath } from "../../foundry";
import { players } from "../roles/blank-characters";
import type { Genre } from "../roles/roles";
import { playAdventure } from "./adventure";
import { startCampaign } from "./campaign";

const OFFERED = "adventureOffered";

/** The action of a button of the third door. */
function campaignAction(genre: Genre) {
  return busyAction((welcome: Welcome) =>
    dedupe("welcome", async () => {
      await startCampaign(genre);
      // A Master who leaves to create the players finds the same offer on coming back.
      if (!players().length) await game.settings.set(SYSTEM_ID, OFFERED, false);
      await welcome.close();
    }),
  );
}

/** Offers the adventures, or a campaign, in a world with no actors. Scenes do not count, as core makes one. */
class Welcome extends SidWindow {
  static override DEFAULT_OPTIONS = {
    id: "sid-welcome",
    classes: ["sid", "sid-welcome"],
    window: { title: "SID.Welcome.title" },
    position: { width: 580, left: 110, top: 70 },
    actions: {
      play: busyAction((_welcome, { dataset }) => dedupe("welcome", () => playAdventure(dataset.pack ?? ""))),
      startShip: campaignAction("ship"),
      startFantasy: campaignAction("fantasy"),
    },
  };

  static override PARTS = { body: { template: templatePath("adventure/welcome") } };

  protected override async _onFirstRender(context: object, options: RenderOptions) {
    await super._onFirstRender(context, options);
    const leave = () => void this.close();
    this.whenClosed(listen({ createActor: leave }));
    if (game.actors.size) leave();
  }
}

async function offerAdventure(): Promise<void> {
  if (game.actors.size || isNewerWorld() || game.settings.get(SYSTEM_ID, OFFERED)) return;
  await game.settings.set(SYSTEM_ID, OFFERED, true);
  await new Welcome().render({ force: true });
}

/** Has a welcome that is still on screen come back after a reload. */
export async function keepWelcomeForReload(): Promise<void> {
  const welcome = foundry.applications.instances.get(Welcome.DEFAULT_OPTIONS.id);
  if (welcome?.rendered) await game.settings.set(SYSTEM_ID, OFFERED, false);
}

export function registerWelcome(): void {
  game.settings.register(SYSTEM_ID, OFFERED, { scope: "world", config: false, type: Boolean, default: false });
  Hooks.once("ready", () => {
    if (game.user.isGM) void attempt(offerAdventure);
  });
}
