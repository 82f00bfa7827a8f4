// The one fault of an act: what it is, and the moment at which it strikes.
import { userIdOf } from "../../host/store/loading.js";
import { BY_HAND } from "./actions.js";
import { installModule } from "./module.js";

const MASTERS = ["master", "master2"];
const LONGEST_WAKING_MS = 1500;

const isMaster = ({ game }) => game.user.isGM;

/**
 * Each gets `{game, tab, random}` and, if it strikes at a write, that `request`. It may return what becomes of that
 * write, as `Tab#onSend` does.
 */
const TAB_FAULTS = {
  "a tab reloads": (scene) => closeAt(scene, 500),
  "a tab closes": (scene) => closeAt(scene, scene.random.between(4000, 30_000)),
  "a tab is throttled": (scene) => scene.tab.throttle(spell(scene, 60_000)),
  "a tab is frozen": (scene) => scene.tab.freeze(spell(scene, 30_000)),
  "a tab's writes are held up": (scene) => scene.tab.stall(spell(scene, 20_000)),
  "a tab is asleep"({ game, tab, random }) {
    const duration = spell({ game, random }, 30_000);
    tab.freeze(duration);
    // The network wakes after the page does.
    tab.stall(duration + random.between(0, LONGEST_WAKING_MS), { deaf: true });
  },
  "a connection drops"({ game, tab, random }) {
    const duration = random.between(100, 15_000);
    game.table.clock.after(0, () => {
      game.record.noteDrop(tab);
      tab.drop(duration);
    });
  },
};

const LOSSES = {
  "a write is lost"({ game, tab }) {
    game.record.noteLoss(tab);
    return "lose";
  },
  "an answer is lost"({ game, tab }) {
    game.record.noteLoss(tab);
    return "lose answer";
  },
};

const TABLE_FAULTS = {
  "a Master comes"({ game, random }) {
    game.table.clock.after(0, () => game.open(random.pick(MASTERS)));
  },
  "a Master goes"({ game, tab, random }) {
    const { openTabs, clock } = game.table;
    const master = isMaster(tab) ? tab : random.pick(openTabs.filter(isMaster));
    const own = openTabs.filter(({ name }) => name === master?.name);
    clock.after(0, () => own.forEach((each) => game.leave(each)));
  },
  "a Master's role changes"({ game }) {
    function act({ game: { users } }) {
      const user = users.get(userIdOf("master2"));
      return user.update({ role: user.isGM ? 1 : 3 }, BY_HAND);
    }
    const master = game.table.openTabs.find(({ name }) => name === "master");
    const click = { name: "change a role", isByHand: true, isOn: () => true, act };
    game.table.clock.after(0, () => game.press(master, click));
  },
  "a document is deleted"({ game, random }) {
    game.table.clock.after(0, () => {
      const click = random.pick(game.deletions)();
      if (click) game.press(click.tab, click);
    });
  },
};

const MODULE_FAULTS = { "a module vetoes": "veto", "a module changes": "change", "a module throws": "throw" };

const STRIKES = { ...TAB_FAULTS, ...LOSSES, ...TABLE_FAULTS };

export const FAULT_NAMES = [...Object.keys(STRIKES), ...Object.keys(MODULE_FAULTS)];

/** Deletions come in many kinds, so they are drawn more often. */
const DRAWN = [...FAULT_NAMES, "a document is deleted", "a document is deleted"];

/** Draws how long a fault lasts, and keeps its act from ending sooner. */
function spell({ game, random }, longest) {
  const duration = random.between(1000, longest);
  game.table.clock.after(duration + LONGEST_WAKING_MS, () => {});
  return duration;
}

function closeAt({ game, tab, random, request }, absence) {
  if (request && random.chance(0.5)) game.table.clock.after(0, () => game.leave(tab, absence));
  else game.leave(tab, absence);
  return tab.isOpen ? undefined : "die before";
}

export class Fault {
  #game;
  #random;
  #name;
  /** "send", "hear" or "click". */
  #moment;
  /** How many such moments pass before it strikes. */
  #countdown;
  /** Faults hurt most in the middle of a request, so most wait for one of the writer's own writes. */
  #waitsForWriter;
  #removeModule;

  constructor(game, random) {
    this.#game = game;
    this.#random = random;
    this.#name = random.pick(game.scenario.faults ?? DRAWN);
    this.#countdown = random.between(0, 5);
    this.#waitsForWriter = random.chance(0.7);
    const deed = MODULE_FAULTS[this.#name];
    if (deed) this.#removeModule = installModule(game.record, deed, (tab, options) => this.#isModuleDue(tab, options));
    else this.#moment = this.#name in LOSSES ? "send" : random.pick(["send", "send", "send", "hear", "click"]);
  }

  /** True once, when the countdown ends. */
  #isDue() {
    return this.#countdown-- === 0;
  }

  #isModuleDue(tab, options) {
    if (options.byHand) return false;
    // Few writes are of a kind that the module changes, so it takes the first.
    if (MODULE_FAULTS[this.#name] === "change") this.#countdown = Math.min(this.#countdown, 0);
    if ((this.#waitsForWriter && !options.sidReferee) || !this.#isDue()) return false;
    this.#game.record.noteFault(tab, this.#name);
    return true;
  }

  #strike(tab, request) {
    this.#game.record.noteFault(tab, this.#name);
    return STRIKES[this.#name]({ game: this.#game, random: this.#random, tab, request });
  }

  onSend(tab, request) {
    if (this.#moment !== "send" || !["write", "setting"].includes(request.kind)) return undefined;
    // The system cannot tell that the answer to a write which is not its own never came.
    if (this.#name in LOSSES && request.call?.isByHand) return undefined;
    const isWriters = request.kind === "setting" || request.options.sidReferee;
    if (this.#waitsForWriter && !isWriters) return undefined;
    return this.#isDue() ? this.#strike(tab, request) : undefined;
  }

  /** Between hearing of a write and acting on it. */
  onHeard(tab, write) {
    const mayAct = tab.game.user.isActiveGM || !tab.game.users.activeGM;
    if (this.#moment === "hear" && mayAct && write.type !== "User" && this.#isDue()) this.#strike(tab);
  }

  beforeClick() {
    if (this.#moment !== "click" || !this.#isDue()) return;
    const { openTabs } = this.#game.table;
    const masters = openTabs.filter(isMaster);
    this.#strike(this.#random.pick(this.#waitsForWriter && masters.length ? masters : openTabs));
  }

  end() {
    this.#removeModule?.();
    this.#game.record.noteRecovery();
  }
}
