import { type Actions, answersTo, areaOf, Card, cardSchema, ReplyCard, type Task, type View } from "../../chat";
import type { AreaModel } from "../../data";
import { t } from "../../foundry";
import { readThing, type RefusalCode, whyClosed } from "../../rules";
import { catalogueIndex } from "../gear/catalogue";
import { itemNear, itemWanted } from "./proposals";
import { dieView, mayResume, rollTasks, searchRequestSchema, searchRequestView } from "./request";
import { answerAsk, resumeSearch } from "./search";
import { SearchCard } from "./search-card";
import { whereabouts } from "./whereabouts";

const askSchema = () => ({ ...cardSchema(), ...searchRequestSchema() });

/** A player's wish to search, which waits for the Master. */
export class AskCard extends Card<ReturnType<typeof askSchema>> {
  static override templates = ["search/ask"];
  static override defineSchema = askSchema;

  /** The Master's first word on it, or the player's own change of mind. */
  get answer(): ReplyCard | undefined {
    return answersTo(this.id, ReplyCard).find((reply) => {
      const withdrawn = reply.move.act === "deny" && reply.isGenuine && reply.sender === this.sender;
      return withdrawn || (reply.byMaster && (reply.move.act === "allow" || reply.move.act === "deny"));
    });
  }

  /** Why the Master's answer was no. */
  get denial(): RefusalCode {
    const move = this.answer?.move;
    return (move?.act === "deny" && move.reason) || "denied";
  }

  /** Whether the Master allowed this very search, and so whether it loots and gives its find. */
  permission(search: SearchCard): { loot: boolean; gives?: boolean; item?: string } | undefined {
    const isSame =
      search.sender === this.sender && search.area.uuid === this.area.uuid && search.party.uuid === this.party.uuid;
    const move = this.answer?.move;
    if (!isSame || move?.act !== "allow") return undefined;
    return search.wanted === this.wanted ? move : { loot: move.loot };
  }

  /** The Master can roll in place of a player who has left. */
  get isRolled(): boolean {
    return answersTo(this.id, SearchCard).some((search) => search.sender === this.sender || search.byMaster);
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
    const own = itemWanted(area, wanted);
    if (own) return { name: own.parent.name };
    const { thing, name, amount } = readThing(wanted, catalogueIndex(area));
    const near = thing ? undefined : itemNear(area, wanted)?.parent;
    if (near) return { name: near.name, near: near.uuid };
    return { name: thing?.name ?? name, amount: amount === "1" ? "" : amount, isPlain: !thing };
  }

  protected override view(): View {
    const [area, { answer, isRolled }] = [areaOf(this.area), this];
    const allowed = answer?.move.act === "allow";
    const closed = area ? whyClosed(area) : "areaGone";
    const refusal = answer && (allowed ? closed : this.denial);
    const where = answer ? undefined : whereabouts(this, area);
    return {
      ...searchRequestView(this),
      retired: isRolled || (!!answer && !allowed && !answer.byMaster),
      watches: [isRolled || (answer && !allowed) ? undefined : area?.parent.uuid, ...(where?.watches ?? [])],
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
