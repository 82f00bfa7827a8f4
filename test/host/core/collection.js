/** Foundry's Map that iterates over its values. Evidence: dnd5e, Draw Steel. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the collection`);
    return super.get(key);
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }

  find(test) {
    for (const entry of this) if (test(entry)) return entry;
  }

  filter(test) {
    return this.contents.filter(test);
  }

  map(transform) {
    return this.contents.map(transform);
  }

  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }

  some(test) {
    return this.find(test) !== undefined;
  }

  forEach(callback) {
    for (const entry of this) callback(entry);
  }

  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}

/** Invalid stored data hides its document. Evidence: dnd5e's migration.mjs. */
export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();
}
