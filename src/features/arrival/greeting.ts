// Tells a player who they are, once for each character that they get.

import { busyAction, SidWindow } from "../../ui";
import { asCreature, isNewerWorld, ownCharacter } from "../../data";
import { answered, attempt, onWrite, openSheet, serialize, SYSTEM_ID, templatePath } from "../../foundry";
import { isUnnamed } from "../roles/blank-characters";
import { isBlank } from "../roles/roles";

/** The user's setting that lists the ids of the characters that they have been told of. */
const GREETED = "greeted";

/** The switch, in this browser. */
const GREETS = "greets";

const TIPS = [
  { icon: "dice-d20", what: "SID.Greeting.check", how: "SID.Greeting.checkHow" },
  { icon: "magnifying-glass", what: "SID.Greeting.search", how: "SID.Greeting.searchHow" },
  { icon: "hand-fist", what: "SID.Greeting.attack", how: "SID.Greeting.attackHow" },
];

class Greeting extends SidWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sid", "sid-greeting"],
    window: { title: "SID.Greeting.title" },
    position: { width: 400 },
    actions: {
      open: busyAction(async (greeting: Greeting) => {
        await openSheet(greeting.character);
        await greeting.close({ animate: false });
      }),
    },
  };

  static override PARTS = { body: { template: templatePath("arrival/greeting") } };

  constructor(readonly character: Actor.Implementation) {
    super();
  }

  protected override _prepareContext() {
    const { uuid, name, img } = this.character;
    const creature = asCreature(this.character);
    return Promise.resolve({
      watches: [uuid],
      name,
      img,
      isBlank: !!creature && isBlank(creature),
      isUnnamed: isUnnamed(this.character),
      tips: TIPS,
    });
  }
}

let greeting: Greeting | undefined;

const greeted = () => game.settings.get(SYSTEM_ID, GREETED);

const storeGreeted = (ids: string[]) => answered(game.settings.set(SYSTEM_ID, GREETED, ids));

/** Greets this user's character if it is new to them, and closes the greeting of one that is no longer theirs. */
async function greet(): Promise<void> {
  const own = ownCharacter();
  const character = own?.isOwner ? own : undefined;
  if (greeting?.rendered && greeting.character !== character) await greeting.close({ animate: false });
  if (!character?.id || greeted().includes(character.id) || !game.settings.get(SYSTEM_ID, GREETS)) return;
  await storeGreeted([...greeted(), character.id]);
  greeting = new Greeting(character);
  await greeting.render({ force: true });
}

/** Has a greeting that is still on screen come back after a reload. */
export async function keepGreetingForReload(): Promise<void> {
  if (!greeting?.rendered) return;
  const { id } = greeting.character;
  await storeGreeted(greeted().filter((each) => each !== id));
}

function startGreeting(): void {
  const review = () => void attempt(() => serialize(GREETED, greet));
  onWrite(["User", "Actor"], ({ action, changes }) => {
    if (action !== "update" || "character" in changes || "ownership" in changes) review();
  });
  review();
}

export function registerGreeting(): void {
  const words = { name: "SID.Setting.greets.name", hint: "SID.Setting.greets.hint" };
  game.settings.register(SYSTEM_ID, GREETS, { ...words, scope: "client", config: true, type: Boolean, default: true });
  game.settings.register(SYSTEM_ID, GREETED, { scope: "user", config: false, type: Array<string>, default: [] });
  Hooks.once("ready", () => {
    if (!game.user.isGM && !isNewerWorld()) startGreeting();
  });
}
