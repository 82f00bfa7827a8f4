import { asArea, asCreature, asItem, ruleset } from "../data";
import { documentClass, type DocumentKind, listen, SYSTEM_ID, t } from "../foundry";
import { type AnyDocument, updateSourcePaths, valueAt } from "../foundry/documents";
import { byCharacteristic } from "../rules";
import { muteDice, type Restore, skipAnimations } from "./patches";
import { present } from "./probe";

/** The flag that holds the id of the user whose run made a document, so that an interrupted run can be cleared. */
const MARK = `flags.${SYSTEM_ID}.scratch`;

/** The collections to sweep, in an order that deletes each document before those that it points at. */
const collections = () =>
  [
    ["ChatMessage", game.messages],
    ["Combat", game.combats],
    ["Scene", game.scenes],
    ["RollTable", game.tables],
    ["Actor", game.actors],
    ["Item", game.items],
    ["Folder", game.folders],
  ] satisfies [DocumentKind, Iterable<{ id: string }>][];

/** Whether a document is scratch to delete. Another active Master's is not: their run may still be going on. */
function isLeftover(document: object): boolean {
  const maker = valueAt(document, MARK);
  if (typeof maker !== "string") return false;
  return maker === game.user.id || !game.users.get(maker)?.active;
}

/** Removes every scratch document, of this run or an earlier one, and tells how many would not go. */
export async function sweep(): Promise<number> {
  let left = 0;
  for (const [kind, collection] of collections()) {
    const ids = () => [...collection].filter(isLeftover).map(({ id }) => id);
    if (ids().length) await documentClass(kind).deleteDocuments(ids()).catch(console.error);
    left += ids().length;
  }
  return left;
}

/** The documents of one run. Whatever the run makes, or mentions what it made, is marked and kept from players. */
export class Scratch {
  readonly name = `${t("SID.Tool.diagnostics")} ${foundry.utils.randomID(6)}`;
  /** The world's own first skill and check die, so that no house rule is in the way. */
  readonly skill = present(ruleset().skills[0], "skill").id;
  readonly die = ruleset().checkDie;
  readonly #traces = new Set([this.name]);
  readonly #restores: Restore[] = [];
  #scene: Promise<Scene.Stored> | undefined;

  constructor() {
    const claim = (document: AnyDocument) => {
      // A carried item goes with its actor, and a mark would keep it from stacking.
      if (!document.parent && this.#isTraced(document))
        updateSourcePaths(document, { [MARK]: game.user.id, ...privacyOf(document) });
    };
    const trace = (document: AnyDocument) => {
      if (document.id && this.#isTraced(document)) this.#traces.add(document.id);
    };
    for (const [kind] of collections())
      this.#restores.push(listen({ [`preCreate${kind}`]: claim, [`create${kind}`]: trace }));
    this.#restores.push(muteDice());
    const isOurs = (roll: unknown) => this.messages.some(({ rolls }) => rolls.some((own) => own === roll));
    this.#restores.push(skipAnimations(isOurs));
  }

  #isTraced(document: AnyDocument): boolean {
    const text = JSON.stringify(document.toObject());
    return [...this.#traces].some((trace) => text.includes(trace));
  }

  get messages(): ChatMessage.Stored[] {
    return game.messages.filter((message) => valueAt(message, MARK) === game.user.id);
  }

  release(): void {
    for (const restore of this.#restores.splice(0)) restore();
  }

  async make<Kind extends DocumentKind>(kind: Kind, data: object, options?: Record<string, unknown>) {
    const named = kind === "ChatMessage" ? { flavor: this.name } : { name: this.name };
    return present(await documentClass(kind).create({ ...named, ...data }, options), kind);
  }

  /** A character with 20 health, 3 in every characteristic and a grade of 2 in `skill`. */
  character(...items: [type: string, system: object, name?: string][]) {
    const system = {
      characteristics: byCharacteristic(() => 3),
      skills: { [this.skill]: { grade: 2 } },
      health: { value: 20, max: 20 },
    };
    const carried = items.map(([type, own, name = type]) => ({ type, name, system: { equipped: true, ...own } }));
    return this.make("Actor", { type: "character", system, items: carried });
  }

  area(system: object = {}) {
    return this.make("Actor", { type: "area", system: { lootRule: "off", ...system } });
  }

  /** Makes a hidden scene. Without `active: false`, Foundry would activate a world's first scene. */
  makeScene(data: object = {}) {
    return this.make("Scene", { ...data, active: false, navigation: false, ownership: { default: 0 } });
  }

  /** Places a token on a scene that nobody views. */
  async place(actor: Actor.Implementation, actorLink: boolean) {
    this.#scene ??= this.makeScene();
    const parent = await this.#scene;
    const token = await actor.getTokenDocument({ actorLink });
    return this.make("Token", token.toObject(), { parent });
  }
}

/** The changes that hide a message. A whispered roll still shows as "???", so it is kept out of the log too. */
function privacyOf(document: unknown): object {
  if (!(document instanceof ChatMessage)) return {};
  const hidden = valueAt(document, "_source.rolls.length") ? { "system.embedded": true } : {};
  return { whisper: [game.user.id], blind: false, ...hidden };
}

// An update replaces a document's data model, so these functions look the model up each time.
export const areaIn = (document: unknown) => present(asArea(document), "area");
export const creatureIn = (document: unknown) => present(asCreature(document), "character");
export const itemOf = (owner: unknown, name: string) => present(creatureIn(owner).parent.items.getName(name), name);
export const healthOf = (document: unknown) => creatureIn(document).health.value;
export const quantityOf = (owner: unknown, name: string) =>
  asItem(creatureIn(owner).parent.items.getName(name))?.quantity ?? 0;
