import {
  type Actions,
  Card,
  cardSchema,
  creatureOf,
  nameOf,
  participantField,
  participantView,
  type PlainPart,
  publicName,
  requireParticipant,
  showsFiguresOf,
  type View,
} from "../../chat";
import { iconFor } from "../../data";
import { fields, t, TEXT, WHOLE } from "../../foundry";
import { asSomeone } from "../../ui";
import { requireItem } from "./finds";
import { enqueueGift } from "./gift-referee";
import { lootOf, openGear, shownItem, takeAll } from "./give";
import { offerItem } from "./give-dialog";

/** An item as a card remembers it. */
export const shownItemSchema = () => ({
  uuid: new fields.StringField({ ...TEXT }),
  name: new fields.StringField({ ...TEXT }),
  img: new fields.StringField({ ...TEXT }),
});

const quantityField = () => new fields.NumberField({ ...WHOLE, initial: 1 });

const handoverSchema = () => ({
  ...cardSchema(),
  recipient: participantField(),
  item: new fields.SchemaField(shownItemSchema()),
  quantity: quantityField(),
  /** The Take all button lists its stacks here, in place of `item` and `quantity`. */
  stacks: new fields.ArrayField(new fields.SchemaField({ ...shownItemSchema(), quantity: quantityField() })),
});

/** A request to move items to another actor. */
export class HandoverCard extends Card<ReturnType<typeof handoverSchema>> {
  static override templates = ["gear/handover"];
  static override defineSchema = handoverSchema;

  /** Each stack, and how many of it move. */
  get lots(): { uuid: string; name: string; img: string; quantity: number }[] {
    return this.stacks.length ? this.stacks : [{ ...this.item, quantity: this.quantity }];
  }

  override enqueue(): void {
    if (!this.stamp) enqueueGift(this);
  }

  protected override get plainDetails(): PlainPart[] {
    const route = t("SID.Card.fromTo", { from: publicName(this.party), to: publicName(this.recipient) });
    const lots = this.lots.map(({ name, quantity }) => `${name} × ${quantity}`);
    return [route, ...lots, this.status.refusal];
  }

  protected override view(): View {
    const lots = this.lots.filter((_lot, nth) => !this.stamp?.missed?.includes(nth));
    const detail = t("SID.Card.fromTo", { from: nameOf(this.party), to: nameOf(this.recipient) });
    return { ...this.status, detail, ...(this.stacks.length ? { lots } : { item: lots[0] }) };
  }
}

const noticeSchema = () => ({
  ...cardSchema(),
  item: new fields.SchemaField(shownItemSchema()),
  /** How many are left, for a consumable. */
  left: new fields.NumberField({ required: true, nullable: true, integer: true, initial: null }),
});

/** Says that an item was used. */
export class NoticeCard extends Card<ReturnType<typeof noticeSchema>> {
  static override templates = ["gear/notice"];
  static override defineSchema = noticeSchema;

  protected override get plainDetails(): PlainPart[] {
    return this.party.npc ? [] : [this.item.name];
  }

  protected override view(): View {
    const used = t("SID.Card.used");
    if (!showsFiguresOf(this.party))
      return { item: { name: t("TYPES.Item.gear"), img: iconFor("gear") }, detail: used };
    if (this.left === null) return { item: this.item, detail: used };
    const left = this.stamp?.outcome === "spent" ? this.stamp.after : this.left;
    return { item: this.item, detail: t(left ? "SID.Card.usedLeft" : "SID.Card.usedLast", { left }) };
  }
}

/** A fallen NPC's gear, as it is now. */
export class LootCard extends Card {
  static override templates = ["gear/loot"];

  override get actions(): Actions {
    const actor = () => requireParticipant(this.party).parent;
    return {
      take: ({ value }) => asSomeone(undefined, async (taker) => offerItem((await requireItem(value)).parent, taker)),
      takeAll: () => asSomeone(undefined, (taker) => takeAll(actor(), taker)),
      closeGear: () => openGear(actor(), false),
    };
  }

  protected override get plainDetails(): PlainPart[] {
    return [publicName(this.party)];
  }

  protected override view(): View {
    const creature = creatureOf(this.party);
    const open = !!creature?.lootable;
    const note = t(open ? "SID.Card.lootEmpty" : "SID.Card.lootClosed");
    return {
      watches: [creature?.parent.uuid],
      who: participantView(this.party),
      items: open ? lootOf(creature).map((item) => ({ ...shownItem(item), quantity: item.quantity })) : [],
      note: creature ? note : t("SID.Refusal.partyGone", { name: nameOf(this.party) }),
      canClose: open && game.user.isGM,
    };
  }
}
