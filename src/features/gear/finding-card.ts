import {
  type Actions,
  answersTo,
  Card,
  cardSchema,
  type Gesture,
  type RecapLine,
  ReplyCard,
  type ReplyHandlers,
} from "../../chat";
import { type AreaModel, itemsOf } from "../../data";
import { jsonField, t } from "../../foundry";
import { type Find, type Given, isRefused, type Lot, type Quality, type Stamp, tookEffect } from "../../rules";
import { findFrom, multiplied } from "./catalogue";
import { draftOf, findFormView, readTypedFind, setDraft } from "./find-form";
import { enqueueFind } from "./find-referee";
import { chooseFind, giveFind, requireItem, takeFindBack } from "./finds";
import { lotsLabel } from "./parts";
import { madeQualityLabel } from "./quality-label";

declare module "../../chat/reply" {
  interface ReplyMoves {
    grant: { act: "grant"; undoCount: number; find: Find; parts?: Lot[] };
    revoke: { act: "revoke"; undoCount: number; withholds?: boolean };
  }
}

export const findingSchema = () => ({
  ...cardSchema(),
  /** What the Master picked, if anything. */
  find: jsonField<Partial<Find>>(),
});

type FindingSchema = ReturnType<typeof findingSchema>;

interface Delivery {
  /** How many times the find has been taken back. */
  undoCount: number;
  /** The Master's reply, or the search itself if it gave its own find. */
  grant?: { id: string; stamp: Stamp | null; find: Find; parts?: Lot[] };
  /** The reply that takes the find back, while it waits for the writer. */
  revoke?: ReplyCard;
  /** The grant that an overrule took back, and that another overrule gives again. */
  withheld?: Delivery["grant"];
}

/** A search or a check: a roll that can yield an item. */
export abstract class FindingCard<Schema extends FindingSchema = FindingSchema> extends Card<Schema> {
  static replies: ReplyHandlers = { grant: enqueueFind, revoke: enqueueFind };

  abstract get yieldsFind(): boolean;

  /** The area whose items the Master can pick from. */
  abstract get source(): AreaModel | undefined;

  /** The quality of what is made with this roll, and whether a find has it unless the Master says otherwise. */
  get work(): { quality: Quality; isUsual: boolean; isFlawed: boolean } | undefined {
    return undefined;
  }

  /** What the quantity of a find is multiplied by. */
  get yield(): number {
    return 1;
  }

  /** Notes elsewhere that the find was given, or taken back. */
  recordFind?(given: Given | undefined): Promise<void>;

  get chosenFind(): Find | undefined {
    const { name, quantity = 1, uuid = "" } = this.find;
    return name ? { name, quantity, uuid } : this.stamp?.find;
  }

  get isUndone(): boolean {
    return answersTo(this.id, ReplyCard).some(({ move, stamp }) => move.act === "revert" && tookEffect(stamp));
  }

  /** Where the find stands after the Master's replies. */
  get delivery(): Delivery {
    const { id, stamp: own } = this;
    let delivery: Delivery = { undoCount: 0, grant: own?.given && own.find && { id, stamp: own, find: own.find } };
    for (const reply of answersTo(this.id, ReplyCard)) {
      const { move, stamp } = reply;
      if (!reply.byMaster || isRefused(stamp)) continue;
      if (!("undoCount" in move) || move.undoCount !== delivery.undoCount) continue;
      if (move.act === "grant" && (!delivery.grant || stamp)) delivery.grant = { id: reply.id, stamp, ...move };
      if (move.act !== "revoke" || !delivery.grant) continue;
      if (stamp) delivery = { undoCount: delivery.undoCount + 1, ...(move.withholds && { withheld: delivery.grant }) };
      else delivery.revoke ??= reply;
    }
    return delivery;
  }

  /** Stores the Master's pick. The fields show it at once, even if the same find was stored already. */
  protected async pick(single: Find, fill: Gesture["fill"]): Promise<void> {
    const find = await multiplied(single, this.yield);
    fill({ name: find.name, quantity: find.quantity });
    setDraft(this, { parts: draftOf(this).parts, picked: find });
    try {
      await chooseFind(this.parent, find);
    } finally {
      setDraft(this, { ...draftOf(this), picked: undefined });
    }
  }

  override get actions(): Actions {
    const { parent: message } = this;
    return {
      pickFind: async ({ value, fill }) => value && this.pick(findFrom(await requireItem(value)), fill),
      revoke: () => takeFindBack(message),
      typeName: ({ value: name, fill }) => {
        setDraft(this, { ...draftOf(this), name });
        if (draftOf(this).quantity === undefined) fill({ quantity: readTypedFind(this, name).quantity });
      },
      typeQuantity: ({ value: quantity }) => setDraft(this, { ...draftOf(this), quantity }),
      typeParts: ({ value: parts }) => setDraft(this, { ...draftOf(this), parts }),
      grant: async ({ field }) => {
        const { name, uuid } = readTypedFind(this, field("name"));
        const typed = { quantity: field("quantity"), parts: field("parts"), quality: !!field("quality") };
        await giveFind(message, { name, uuid, ...typed });
        setDraft(this, {});
      },
    };
  }

  /** The find that was given and not taken back. One that has a quality was made, and not found. */
  protected findRecap(place = ""): RecapLine[] {
    const { party, isUndone, delivery } = this;
    const { grant } = delivery;
    if (!grant || !tookEffect(grant.stamp) || isUndone || party.masked) return [];
    const { name: subject, quantity, quality } = grant.find;
    const note = quality ? t("SID.Recap.quality", { quality: quality.name }) : place;
    const detail = [party.name, note].filter(Boolean).join(", ");
    return [{ topic: quality ? "built" : "finds", subject, quantity, detail, reply: grant.id }];
  }

  /** The find, which everyone sees once it is given. Until then, only the Master's form for choosing it. */
  protected findView(wanted = "") {
    const { chosenFind: chosen, source, delivery } = this;
    const { grant, revoke } = delivery;
    if (grant && !this.isUndone) {
      const { find: given, parts = [], stamp } = grant;
      const making = { isFlawed: this.work?.isFlawed, ignoresBonus: given.ignoresBonus };
      const made = { quality: given.quality && madeQualityLabel(given.quality, making), parts: lotsLabel(parts) };
      return { given, ...made, waiting: !stamp || !!revoke, canTakeBack: game.user.isGM };
    }
    if (!game.user.isGM || !this.yieldsFind || !this.party.uuid) return undefined;
    const menu = source ? itemsOf(source.parent).map(findFrom) : [];
    const work = this.work && { ...this.work, quality: madeQualityLabel(this.work.quality, this.work) };
    const tableProblem = this.stamp?.tableProblem;
    const problem = tableProblem && !chosen && t(`SID.Refusal.${tableProblem}`);
    return { choosing: true, chosen, menu, work, problem, hasTable: !!source?.table, ...findFormView(this, wanted) };
  }
}
