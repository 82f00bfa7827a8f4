import { busyAction, SidWindow } from "../../ui";
import { listen, type RenderOptions, templatePath } from "../../foundry";
import { startAdventure } from "./adventure";
import { isWaiting, type WaitingAdventure } from "./waiting";

const idOf = ({ id }: WaitingAdventure) => `sid-start-${id}`;

/** Says what starting a waiting adventure does, and closes once any Master has started it. */
class StartWindow extends SidWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sid", "sid-start"],
    position: { width: 420 },
    actions: { start: busyAction((window: StartWindow) => startAdventure(window.#adventure)) },
  };

  static override PARTS = { body: { template: templatePath("adventure/start") } };

  readonly #adventure: WaitingAdventure;

  constructor(adventure: WaitingAdventure) {
    super({ id: idOf(adventure) });
    this.#adventure = adventure;
  }

  override get title(): string {
    return this.#adventure.name;
  }

  protected override _prepareContext() {
    return Promise.resolve({ adventure: this.#adventure });
  }

  protected override async _onFirstRender(context: object, options: RenderOptions) {
    await super._onFirstRender(context, options);
    const closeIfStarted = () => {
      if (!isWaiting(this.#adventure)) void this.close({ animate: false });
    };
    this.whenClosed(listen({ updateSetting: closeIfStarted }));
  }
}

export async function openStart(adventure: WaitingAdventure): Promise<void> {
  const window = foundry.applications.instances.get(idOf(adventure)) ?? new StartWindow(adventure);
  await window.render({ force: true });
}
