import {
  type Actions,
  answersTo,
  areaOf,
  Card,
  cardSchema,
  ReplyCard,
  resultView,
  type Task,
  type View,
} from "../../chat";
import { type AreaModel, asItem, type ItemModel } from "../../data";
import { t } from "../../foundry";
import { readThing, type RefusalCode, whyClosed } from "../../rules";
import { catalogueIndex } from "../gear/catalogue";
import { itemNear, itemWanted } from "./proposals";
import { dieView, mayResume, rollTasks, searchRequestSchema, searchRequestView } from "./request";
import { resumeSearch } from "./search";
import { answerAsk } from "./answer-ask";
import { SearchCard } from "./search-card";
import { whereabouts } from "./whereabouts";

declare module "../../chat/card" {
  interface TaskKinds {
    allow: true;
  }
}

declare module "../../chat/reply" {
  interface ReplyMoves {
    allow: { act: "allow"; loot: boolean; gives?: boolean; item?: string };
    deny: { act: "deny"; reason?: RefusalCode };
  }
}

const askSchema = () => ({ ...cardSchema(), ...searchRequestSchema() });

/** A number or dice, multiplied by the loot's yield. The label is blank for a single item. */
function amountLabel(amount: string | number, times: number): string {
  const total = Number(amount) * times;
  if (Number.isNaN(total)) return times > 1 ? `(${amount}) ×${times}` : String(amount);
  return total > 1 ? String(total) : "";
}

/** The offer of an item's whole stack. An item with a supply die is always single. */
const stackOffer = ({ parent, quantity, hasDie }: ItemModel, times: number) => ({
  name: parent.name,
  amount: hasDie ? "" : amountLabel(quantity || 1, times),
});

/** A player's wish to search, which waits for the Master. */
export class AskCard extends Card<ReturnType<typeof askSchema>> {
  static override templates = ["search/ask"];
  static override defineSchema = askSchema;

  /** The Master's first answer to the ask, or the player's own change of mind. */
  get answer(): ReplyCard | undefined {
    return answersTo(this.id, ReplyCard).find((reply) => {
      const withdrawn = reply.move.act === "deny" && reply.isGenuine && reply.sender === this.sender;
      return withdrawn || (reply.byMaster && (reply.move.act === "allow" || reply.move.act === "deny"));
    });
  }

  /** Why the Master's answer was no. */
  get denial(): RefusalCode {
    const move = this.answer?.move;
    return move?.act === "deny" && move.reason ? move.reason : "denied";
  }

  /** Whether the Master allowed this very search, and so whether it loots and gives its find. */
  permission(search: SearchCard): { loot: boolean; gives?: boolean; item?: string } | undefined {
    const isSame =
      search.sender === this.sender && search.area.uuid === this.area.uuid && search.party.uuid === this.party.uuid;
    const move = this.answer?.move;
    if (!isSame || move?.act !== "allow") return undefined;
    return search.wanted === this.wanted ? move : { loot: move.loot };
  }

  /** The rolls of this search, by the asker or by the Master in place of a player who has left. */
  get rolls(): SearchCard[] {
    return answersTo(this.id, SearchCard).filter((search) => search.sender === this.sender || search.byMaster);
  }

  get isRolled(): boolean {
    return this.rolls.length > 0;
  }

  override get tasks(): Task[] {
    const { answer } = this;
    if (!answer) return [{ kind: "allow" }];
    return answer.move.act === "allow" && !this.isRolled ? rollTasks(this) : [];
  }

  override trayContext(): View {
    const { context } = this;
    return { ...context, who: context.who ?? { name: this.sender?.name }, canResume: true };
  }

  /** The search that was allowed or, until it is rolled, the answer itself. */
  override trayResults(): View[] {
    const search = this.rolls.at(-1);
    if (search) return [resultView(search)];
    if (!this.answer) return [];
    const { refusal } = this.context;
    return [{ template: "sid.status", refusal, note: !refusal && t("SID.Card.allowed") }];
  }

  override get actions(): Actions {
    return {
      allow: ({ value }) => answerAsk(this.parent, value === "loot" ? "loot" : "search"),
      allowAndGive: ({ value: near }) => answerAsk(this.parent, this.loot ? "loot" : "search", true, near),
      deny: () => answerAsk(this.parent, "deny"),
      resume: () => resumeSearch(this.parent),
    };
  }

  /** What one click would give, as far as that is known before the roll. */
  private offerIn(area: AreaModel) {
    const { wanted, party } = this;
    if (!party.uuid) return undefined;
    if (!wanted) return area.table || area.parent.items.size ? { name: "" } : undefined;
    const times = this.loot && area.canBeLooted ? area.lootYield : 1;
    const own = itemWanted(area, wanted);
    if (own) return stackOffer(own, times);
    const { thing, name, amount } = readThing(wanted, catalogueIndex(area));
    const near = thing ? undefined : itemNear(area, wanted);
    if (near) return { ...stackOffer(near, times), near: near.parent.uuid };
    if (!thing) return { name, amount: amountLabel(amount || 1, times), isPlain: true };
    const item = asItem(thing);
    if (item && (item.hasDie || !amount)) return stackOffer(item, times);
    // A compendium's index does not say how many its stack holds.
    return { name: thing.name, amount: amount && amountLabel(amount, times), isPlain: false };
  }

  protected override view(): View {
    const area = areaOf(this.area);
    const { answer, isRolled } = this;
    const allowed = answer?.move.act === "allow";
    const isDenied = !!answer && !allowed;
    const isWithdrawn = isDenied && !answer.byMaster;
    const closed = area ? whyClosed(area) : "areaGone";
    const refusal = answer && (allowed ? closed : this.denial);
    const where = answer ? undefined : whereabouts(this, area);
    return {
      ...searchRequestView(this),
      retired: isRolled || isWithdrawn,
      watches: [isRolled || isDenied ? undefined : area?.parent.uuid, ...(where?.watches ?? [])],
      elsewhere: where?.text,
      die: area && dieView(area.die, area.damaged),
      open: !answer,
      refusal: refusal && t(`SID.Refusal.${refusal}`),
      decides: game.user.isGM,
      offer: game.user.isGM && !answer && area && this.offerIn(area),
      canLoot: area?.canBeLooted,
      canResume: allowed && mayResume(this),
    };
  }
}
