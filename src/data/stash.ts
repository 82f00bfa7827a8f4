import { answered, fields, findDocument, TEXT } from "../foundry";
import { asCreature, type CreatureModel } from "./creature";
import { fillDefaults, iconFor, isPlaceholder } from "./defaults";
import { type ItemModel, itemsOf } from "./item";

const stashSchema = () => ({ notes: new fields.HTMLField({ ...TEXT }) });

type Base = foundry.abstract.TypeDataModel<ReturnType<typeof stashSchema>, Actor.Implementation>;

/** A stash holds items for its owners. A new stash is the Master's until it is shared. */
export class StashModel extends foundry.abstract.TypeDataModel<ReturnType<typeof stashSchema>, Actor.Implementation> {
  static override defineSchema = stashSchema;

  get items(): ItemModel[] {
    return itemsOf(this.parent);
  }

  /** Whether every player owns the stash, those who join later too. */
  get isShared(): boolean {
    return this.parent.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  }

  /** Gives the stash to every player, or takes it back from all but the owners who are named one by one. */
  async setShared(isShared: boolean): Promise<void> {
    const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    await answered(this.parent.update({ ownership: { default: isShared ? OWNER : NONE } }));
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Base["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor = this.parent;
    const img = isPlaceholder(actor.img) ? iconFor("stash") : actor.img;
    actor.updateSource({ img });
    fillDefaults(actor, data, {
      prototypeToken: {
        actorLink: true,
        texture: { src: img },
        disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
        displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
        bar1: { attribute: null },
      },
    });
    return undefined;
  }
}

export function asStash(document: unknown): StashModel | undefined {
  const actor = document instanceof TokenDocument ? document.actor : document;
  if (!(actor instanceof Actor)) return undefined;
  const system: unknown = actor.system;
  return system instanceof StashModel ? system : undefined;
}

export const worldStashes = (): StashModel[] => game.actors.contents.flatMap((actor) => asStash(actor) ?? []);

/** Whoever can give and be given items. */
export type Holder = CreatureModel | StashModel;

export const asHolder = (document: unknown): Holder | undefined => asCreature(document) ?? asStash(document);

export const holderAt = (uuid?: string): Holder | undefined => asHolder(findDocument(uuid));

/** Whether anyone may take from a holder, and not only its owners. */
export const isLootable = (holder: Holder): boolean => !!asCreature(holder.parent)?.lootable;
