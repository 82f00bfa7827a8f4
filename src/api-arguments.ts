// A macro can pass anything. The API's arguments are checked here, once, so that a command gets the kinds that its
// types promise, and a mistake gives a refusal that names it. What a value means is still the command's to judge.

import type { api } from "./api";
import { Refusal } from "./foundry";
import type { RefusalCode } from "./rules";

/** Returns the value to pass on, or throws a refusal. */
type Reader = (value: unknown, where: { call: string; name: string }) => unknown;
type Readers = Record<string, Reader>;
type Command = (...args: never[]) => unknown;

const isLeftOut = (value: unknown) => value === undefined || value === null;
const isText = (value: unknown) => typeof value === "string";
const isActor = (value: unknown) => value instanceof Actor || value instanceof TokenDocument;

function kind(fits: (value: unknown) => boolean, code: RefusalCode = "badArgument"): Reader {
  return (value, where) => {
    if (!fits(value)) throw new Refusal(code, where);
    return value;
  };
}

/** Lets an argument be left out. `null` is passed on, since it can mean "none", as in `item: null`. */
function optional(read: Reader): Reader {
  return (value, where) => (isLeftOut(value) ? value : read(value, where));
}

/** Lets an argument be left out, and reads `null` as left out. */
function omittable(read: Reader): Reader {
  return (value, where) => (isLeftOut(value) ? undefined : read(value, where));
}

/** Reads an object with these fields, or an empty one if it is left out. Any other field is passed on as it is. */
function fields(readers: Readers): Reader {
  return (value, where) => {
    const given = value ?? {};
    if (typeof given !== "object" || Array.isArray(given)) throw new Refusal("badArgument", where);
    const read: Record<string, unknown> = { ...given };
    for (const [name, readField] of Object.entries(readers)) {
      const field = readField(read[name], { ...where, name });
      if (name in read) read[name] = field;
    }
    return read;
  };
}

const text = kind(isText);
/** A number or an id, which its command reads as a person may have typed it. */
const typed = optional(kind((value) => ["string", "number", "boolean"].includes(typeof value)));
const flag: Reader = (value) => value;
const creature = kind(isActor, "notCreature");
const area = kind(isActor, "notArea");
const creatures = optional(kind((value) => [value].flat().every(isActor), "notCreature"));
const item = kind((value) => value instanceof Item, "notCarried");
const recipe = kind((value) => value instanceof Item, "notRecipe");
const message = kind((value) => value instanceof ChatMessage, "wrongCard");
const row = omittable(kind((value) => isActor(value) || isText(value), "notOnCard"));

/** An option means the same in every call that takes it. */
const OPTIONS: Readers = {
  against: typed,
  amount: typed,
  area: optional(area),
  attacker: row,
  defender: row,
  difficulty: typed,
  item: optional(item),
  label: omittable(text),
  modifier: typed,
  narration: omittable(text),
  place: optional(area),
  protection: omittable(text),
  quantity: typed,
  repairer: optional(creature),
  searcher: optional(creature),
  skill: typed,
  target: omittable(creature),
  turns: typed,
  visibility: omittable(kind((value) => ["public", "gm", "blind", "self"].some((each) => each === value))),
  wanted: omittable(text),
};
const options = fields(OPTIONS);

const ingredient = fields({ name: text, quantity: typed });
const parts: Reader = (value, where) =>
  Array.isArray(value) ? value.map((each) => ingredient(each, where)) : text(value, where);
const find = fields({ name: text, quantity: typed, uuid: omittable(text), parts: omittable(parts) });

const isTrueOrFalse = omittable(kind((value) => typeof value === "boolean"));
const recover: Reader = (value, where) =>
  typeof value === "boolean" ? value : fields({ health: isTrueOrFalse, dice: isTrueOrFalse })(value, where);

const shortcut: Reader = (value, where) => {
  const names = ["area", "item", "sheet"].filter((name) => value && typeof value === "object" && name in value);
  const required = names.length ? names : ["actor", "skill"];
  return fields(Object.fromEntries(required.map((name) => [name, text])))(value, where);
};

/** Each call's arguments, in order. A call that is missing here does not compile. */
const CALLS: Record<Exclude<keyof typeof api, "odds">, Readers> = {
  check: { creature, options },
  oppose: { creature, creatures, options },
  volley: { attackers: creatures, defenders: creatures, options },
  defend: { message, options },
  search: { area, options },
  hazard: { creatures, options: fields({ ...OPTIONS, formula: text }) },
  use: { item, options },
  give: { item, creature, options },
  craft: { creature, recipe, options },
  setStatus: { creature, id: typed, options },
  openGear: { creature, open: flag },
  request: { creatures, options },
  repair: { area, options },
  applyRole: { creature, role: creature },
  withdraw: { message, options },
  rollDamage: { message, options },
  applyDamage: { message, options },
  declineDamage: { message, options },
  offerDamage: { message, options },
  undo: { message, options },
  passTime: {},
  moveHunters: { message },
  endEvening: { options: fields({ experience: typed, absent: creatures, recover }) },
  giveFind: { message, find: omittable(find) },
  restock: { area },
  placeOf: { creature },
  occupants: { area },
  importAreas: { text, options: fields({ scene: isTrueOrFalse }) },
  runShortcut: { shortcut },
  pending: {},
};

const ODDS: Record<keyof typeof api.odds, Readers> = {
  check: { options: fields({ bonus: typed, difficulty: typed }) },
  opposed: { options: fields({ attack: typed, defence: typed }) },
  supply: { options: fields({ die: typed, shift: typed }) },
};

/** The calls that answer at once, and so throw their refusal. Every other call rejects with it. */
const IMMEDIATE = /^(placeOf|occupants|pending|odds\..*)$/;

function checked(call: string, command: Command, readers: Readers = {}) {
  const run = (...given: unknown[]): unknown => {
    const args = Object.entries(readers).map(([name, read], index) => read(given[index], { call, name }));
    return Reflect.apply(command, undefined, args);
  };
  return IMMEDIATE.test(call) ? run : async (...given: unknown[]) => await run(...given);
}

function allChecked(commands: Record<string, Command>, signatures: Record<string, Readers>, prefix = "") {
  const calls = Object.entries(commands).map(
    ([name, command]) => [name, checked(prefix + name, command, signatures[name])] as const,
  );
  return Object.fromEntries(calls);
}

/** The API as macros get it. */
export function withCheckedArguments({ odds, ...commands }: typeof api) {
  return Object.freeze({ ...allChecked(commands, CALLS), odds: Object.freeze(allChecked(odds, ODDS, "odds.")) });
}
