// CONFIG and the namespaces. Evidence: dnd5e's dnd5e.mjs and Draw Steel's draw-steel.mjs.
import { Collection } from "./collection.js";
import { installCombatTracker } from "./combat-tracker.js";
import { constants, EFFECT_MODES } from "./constants.js";
import { DataModel, TypeDataModel } from "./data-model.js";
import { Roll } from "./dice/roll.js";
import { Die, NumericTerm, OperatorTerm } from "./dice/terms.js";
import { Document } from "./document.js";
import { Actor, Item } from "./documents/actor.js";
import { Combat, Combatant } from "./documents/combat.js";
import { ActiveEffect } from "./documents/effect.js";
import * as library from "./documents/library.js";
import { ChatMessage } from "./documents/message.js";
import { Scene, TokenDocument, WallDocument } from "./documents/token.js";
import { User } from "./documents/user.js";
import * as fields from "./fields.js";
import { modeConfig } from "./modes.js";
import { CONFIG, host, isV14, strict } from "./state.js";
import * as utils from "./utils.js";
import { fromUuid, fromUuidSync } from "./uuid.js";
import { Actors, Items } from "./world.js";

export const documents = {
  Actor,
  Item,
  ActiveEffect,
  ChatMessage,
  Scene,
  TokenDocument,
  WallDocument,
  User,
  Combat,
  Combatant,
  ...library,
};

/**
 * v14 keys the statuses by id, and use as an array still works, as does assigning one. Evidence: foundryvtt issue 13122;
 * dnd5e's dnd5e.mjs.
 */
function statusEffects(list) {
  if (!isV14()) return list;
  const indexOf = (id) => list.findIndex((status) => status.id === id);
  return new Proxy(list, {
    get: (_list, key) => (key in list ? list[key] : list[indexOf(key)]),
    set(_list, key, value) {
      const byId = key !== "length" && !/^\d+$/.test(key);
      return Reflect.set(list, byId ? (indexOf(key) < 0 ? list.length : indexOf(key)) : key, value);
    },
  });
}

export function fillConfig() {
  const extras = {
    Actor: { trackableAttributes: {} },
    ActiveEffect: isV14() ? {} : { legacyTransferral: true },
    ChatMessage: isV14() ? { modes: modeConfig() } : {},
    Combat: { initiative: { formula: null, decimals: 2 } },
  };
  for (const documentClass of Object.values(documents)) {
    const name = documentClass.documentName;
    CONFIG[name] = strict(`CONFIG.${name}`, {
      documentClass,
      dataModels: {},
      typeLabels: {},
      typeIcons: {},
      ...extras[name],
    });
  }
  const dice = { rolls: [Roll], randomUniform: () => host.random(), ...(!isV14() && { rollModes: modeConfig() }) };
  let statuses = statusEffects([{ id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" }]);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set(list) {
      statuses = statusEffects([...list]);
    },
  });
  Object.assign(CONFIG, {
    Dice: strict("CONFIG.Dice", dice),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
    ui: strict("CONFIG.ui", { combat: installCombatTracker() }),
    specialStatusEffects: { DEFEATED: "dead" },
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  });
}

export function makeConstants() {
  const all = { ...constants, ...(!isV14() && { ACTIVE_EFFECT_MODES: EFFECT_MODES }) };
  const guard = ([name, value]) => [name, utils.isPlain(value) ? Object.freeze({ ...value }) : value];
  return strict("CONST", Object.fromEntries(Object.entries(all).map(guard)));
}

/** Makes a tree of plain objects strict, all the way down. */
export function namespace(name, tree) {
  const guard = ([key, value]) => [key, utils.isPlain(value) ? namespace(`${name}.${key}`, value) : value];
  return strict(name, Object.fromEntries(Object.entries(tree).map(guard)));
}

const UTILS = `randomID deepClone mergeObject expandObject flattenObject getProperty setProperty hasProperty isEmpty
  debounce escapeHTML isNewerVersion performIntegerSort`.split(/\s+/);

export function makeFoundry() {
  const { DataModelValidationError, ...dataFields } = fields;
  return namespace("foundry", {
    abstract: { DataModel, TypeDataModel, Document },
    data: { fields: dataFields, validation: { DataModelValidationError } },
    dice: { Roll, terms: { Die, DiceTerm: Die, NumericTerm, OperatorTerm } },
    documents: { ...documents, collections: { Actors, Items } },
    utils: { ...Object.fromEntries(UTILS.map((name) => [name, utils[name]])), Collection, fromUuid, fromUuidSync },
  });
}
