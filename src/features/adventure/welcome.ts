import { busyAction, SidWindow } from "../../ui";
import { isNewerWorld } from "../../data";
import { attempt, dedupe, listen, type RenderOptions, SYSTEM_ID, templatePath } from "../../foundry";
import { playAdventure } from "./adventure";

const OFFERED = "adventureOffered";

/** Offers the adventures in a world with no actors, until it has one. Scenes do not count, as core makes one. */
class Welcome extends SidWindow {
  static override DEFAULT_OPTIONS = {
    id: "sid-welcome",
    classes: ["sid", "sid-welcome"],
    window: { title: "SID.Welcome.title" },
    position: { width: 580, left: 110, top: 70 },
    actions: {
      play: busyAction((_welcome, { dataset }) => dedupe("welcome", () => playAdventure(dataset.pack ?? ""))),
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

export function registerWelcome(): void {
  game.settings.register(SYSTEM_ID, OFFERED, { scope: "world", config: false, type: Boolean, default: false });
  Hooks.once("ready", () => {
    if (game.user.isGM) void attempt(offerAdventure);
  });
}
