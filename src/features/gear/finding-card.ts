import { type Actions, answersTo, Card, cardSchema, type Gesture, ReplyCard, type ReplyHandlers } from "../../chat";
import { type AreaModel, itemsOf } from "../../data";
import { jsonField } from "../../foundry";
import type { Referee } from "../../referee";
import { type Find, type Given, isRefused, type Lot, type Quality, qualityLabel, sameName } from "../../rules";
import { type Stamp, tookEffect } from "../../rules";
import { findFrom, multiplied } from "./catalogue";
import { enqueueFind } from "./find-referee";
import { chooseFind, giveFind, requireItem, takeFindBack } from "./finds";
import { lotsLabel } from "./parts";

export const findingSchema = () => ({
  ...cardSchema(),
  /** What the Master picked, if anything. */
  find: jsonField<Partial<Find>>(),
});

type FindingSchema = ReturnType<typeof findingSchema>;

interface Delivery {
  /** How many times the find has been taken back. */
  round: number;
  /** The Master's reply, or the search itself if it gave its own find. */
  grant?: { id: string; stamp: Stamp | null; find: Find; parts?: Lot[] };
  /** A taking back that waits for the referee. */
  revoke?: ReplyCard;
}

/** A search or a check: a roll that can yield an item. */
export abstract class FindingCard<Schema extends FindingSchema = FindingSchema> extends Card<Schema> {
  static replies: ReplyHandlers = { grant: enqueueFind, revoke: enqueueFind };

  abstract get yieldsFind(): boolean;

  /** The area whose items the Master can pick from. */
  abstract get source(): AreaModel | undefined;

  /** The quality of what is made with this roll, and whether a find has it unless the Master says otherwise. */
  get work(): { quality: Quality; isUsual: boolean } | undefined {
    return undefined;
  }

  /** What the quantity of a find is multiplied by. */
  get yield(): number {
    return 1;
  }

  /** Notes elsewhere that the find was given, or taken back. */
  recordFind?(referee: Referee, given: Given | undefined): Promise<void>;

  get chosenFind(): Find | undefined {
    const { name, quantity = 1, uuid = "" } = this.find;
    return name ? { name, quantity, uuid } : this.stamp?.find;
  }

  get isUndone(): boolean {
    return answersTo(this.id, ReplyCard).some(({ move, stamp }) => move.act === "revert" && tookEffect(stamp));
  }

  get delivery(): Delivery {
    const { id, stamp: own } = this;
    let delivery: Delivery = { round: 0, grant: own?.given && own.find && { id, stamp: own, find: own.find } };
    for (const reply of answersTo(this.id, ReplyCard)) {
      const { move, stamp } = reply;
      if (!reply.byMaster || isRefused(stamp) || !("round" in move) || move.round !== delivery.round) continue;
      if (move.act === "grant" && (!delivery.grant || stamp)) delivery.grant = { id: reply.id, stamp, ...move };
      if (move.act !== "revoke" || !delivery.grant) continue;
      if (stamp) delivery = { round: delivery.round + 1 };
      else delivery.revoke ??= reply;
    }
    return delivery;
  }

  /** The fields show the pick at once, even if it is the one that was stored already. */
  protected async pick(single: Find, fill: Gesture["fill"]): Promise<void> {
    const find = await multiplied(single, this.yield);
    fill({ name: find.name, quantity: find.quantity });
    return chooseFind(this.parent, find);
  }

  override get actions(): Actions {
    const { parent: message, chosenFind } = this;
    return {
      pickFind: async ({ value, fill }) => value && this.pick(findFrom(await requireItem(value)), fill),
      revoke: () => takeFindBack(message),
      // A typed name means the chosen item, when it is that item's name.
      grant({ field }) {
        const [name, quantity, parts] = [field("name"), field("quantity"), field("parts")];
        const uuid = chosenFind && sameName(chosenFind.name, name) ? chosenFind.uuid : undefined;
        return giveFind(message, { name, quantity, uuid, parts, quality: !!field("quality") });
      },
    };
  }

  /** Everyone sees a find once it is given. Until then it is the Master's to choose. */
  protected findView(wanted = "") {
    const { chosenFind: chosen, source, delivery } = this;
    const { grant, revoke } = delivery;
    if (grant && !this.isUndone) {
      const { find: given, parts = [], stamp } = grant;
      const made = { quality: given.quality && qualityLabel(given.quality), parts: lotsLabel(parts) };
      return { given, ...made, waiting: !stamp || !!revoke, canTakeBack: game.user.isGM };
    }
    if (!game.user.isGM || !this.yieldsFind || !this.party.uuid) return undefined;
    const menu = source ? itemsOf(source.parent).map(findFrom) : [];
    const [name, quantity] = [chosen?.name ?? wanted, chosen?.quantity ?? this.yield];
    const work = this.work && { ...this.work, quality: qualityLabel(this.work.quality) };
    return { choosing: true, chosen, name, quantity, menu, work, hasTable: !!source?.table };
  }
}
