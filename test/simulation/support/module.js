// A module on every tab, which vetoes one write, changes one, or throws in one.

const TYPES = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Token", "User"];
const STEPS = ["Create", "Update", "Delete"];

export const MODULE_ERROR = "A module has a bug";

/** An update's hook and `_preUpdate` get the changes before the options, and a creation's get the data. */
const optionsAmong = (step, args) => args[step === "Delete" ? 0 : 1];

function addHook(tab, name, listener) {
  const id = tab.Hooks.on(name, listener);
  return () => tab.Hooks.off(name, id);
}

function vetoOnce(tab, type, step, isDue, record) {
  return addHook(tab, `pre${step}${type}`, (document, ...args) => {
    if (!isDue(tab, optionsAmong(step, args))) return true;
    record.vetoes.push({ type, uuid: document.uuid, parentUuid: document.parent?.uuid });
    record.log(tab, `has pre${step}${type} vetoed`);
    return false;
  });
}

/** Foundry catches what a hook throws, but not what a wrapper of a document's method does. */
function throwOnce(tab, type, step, isDue, record) {
  const { prototype } = tab.CONFIG[type].documentClass;
  const method = `_pre${step}`;
  const own = Object.getOwnPropertyDescriptor(prototype, method);
  const wrapped = prototype[method];
  function wrapper(...args) {
    if (!isDue(tab, optionsAmong(step, args))) return wrapped.apply(this, args);
    record.log(tab, `has ${type}#${method} throw`);
    throw new TypeError(MODULE_ERROR);
  }
  Object.defineProperty(prototype, method, { value: wrapper, configurable: true, writable: true });
  return () => (own ? Object.defineProperty(prototype, method, own) : delete prototype[method]);
}

/** A ward takes one point off a loss of health. */
function wardOnce(tab, isDue, record) {
  return addHook(tab, "preUpdateActor", (actor, { system }, options) => {
    const isLoss = system?.health?.value < actor.system.health?.value;
    if (!isLoss || !isDue(tab, options)) return;
    system.health.value++;
    record.wards.push({ uuid: actor.uuid, health: system.health.value });
  });
}

function markOnce(tab, isDue) {
  return addHook(tab, "preCreateItem", (item, _data, options) => {
    if (isDue(tab, options)) item.updateSource({ flags: { module: { isMarked: true } } });
  });
}

/**
 * `deed` is "veto", "change" or "throw", and `isDue(tab, options)` says whether this write is the one. It returns the
 * function that removes the module.
 */
export function installModule(record, deed, isDue) {
  const removers = record.table.openTabs.flatMap((tab) => {
    if (deed === "change") return [wardOnce(tab, isDue, record), markOnce(tab, isDue)];
    const install = deed === "veto" ? vetoOnce : throwOnce;
    return TYPES.flatMap((type) => STEPS.map((step) => install(tab, type, step, isDue, record)));
  });
  return () => removers.forEach((remove) => remove());
}
