import { attempt, notify, Refusal, SYSTEM_ID, t, updatePaths, valueAt } from "../foundry";

/** What the Master chooses about the table. The rules themselves are in the ruleset. */
const SWITCHES = ["npcAutoDefence", "npcAutoDamage", "showOdds", "hideNpcFigures"] as const;

export const isOn = (name: (typeof SWITCHES)[number]): boolean => game.settings.get(SYSTEM_ID, name);

/** Everyone who has been a Master, by id. What they ruled stands after they are demoted or deleted. */
export const pastMasters = (): string[] => game.settings.get(SYSTEM_ID, "masters");

/** The flag that mirrors a user's `autoDefence` setting. The writer rolls the defence, and cannot read that setting. */
const AUTO_DEFENCE = `flags.${SYSTEM_ID}.autoDefence`;

export const choseAutoDefence = (user: User.Implementation): boolean => !!valueAt(user, AUTO_DEFENCE);

function shareAutoDefence(): void {
  const chosen = game.settings.get(SYSTEM_ID, "autoDefence");
  if (chosen !== choseAutoDefence(game.user)) void attempt(() => updatePaths(game.user, { [AUTO_DEFENCE]: chosen }));
}

type Switch = (typeof SWITCHES)[number] | "autoDefence" | "traySound" | "dropSound";

export function registerSwitch(id: Switch, own: { scope: "world" | "user"; default: boolean; onChange?: () => void }) {
  const words = { name: `SID.Setting.${id}.name`, hint: `SID.Setting.${id}.hint` };
  game.settings.register(SYSTEM_ID, id, { ...words, ...own, config: true, type: Boolean });
}

export function registerSettings(onChange: () => void): void {
  const world = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "format", { ...world, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "masters", { ...world, type: Array<string>, default: [] });
  game.settings.register(SYSTEM_ID, "repliesBeforeAgreement", { ...world, type: Array<string>, default: [] });
  for (const name of SWITCHES) registerSwitch(name, { scope: "world", default: false, onChange });
  registerSwitch("autoDefence", { scope: "user", default: false, onChange: shareAutoDefence });
  Hooks.once("ready", shareAutoDefence);
}

/** The version of what we store in a world. Raising it needs a migration from the one before. */
export const FORMAT = 3;

export const storedFormat = () => game.settings.get(SYSTEM_ID, "format");

export const isMigrated = (): boolean => storedFormat() >= FORMAT;

export const isNewerWorld = (): boolean => storedFormat() > FORMAT;

export function requireWritableWorld(): void {
  if (isNewerWorld()) throw new Refusal("newerWorld");
}

/** For `pre` hooks: refuses a write to a newer version's world, since our models would drop that version's data. */
export function allowsWrite(): boolean {
  if (isNewerWorld()) notify("warn", t("SID.Refusal.newerWorld"));
  return !isNewerWorld();
}
