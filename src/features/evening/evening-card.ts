import { type Actions, Card, cardSchema, type PlainPart, type RecapLine, type View } from "../../chat";
import { fields, jsonField, openPage, Refusal, t, TEXT, WHOLE } from "../../foundry";
import { isRefused, tookEffect } from "../../rules";
import { enqueueEvening } from "./evening-referee";
import { pageOf } from "./journal";

/** A player's character at the end of an evening, as everyone sees it in the Crew window. */
export type Member = {
  uuid: string;
  name: string;
  health: { value: number; max: number };
};

/** What a shared stash holds at the end of an evening. */
export type Stock = {
  name: string;
  items: { name: string; quantity: number }[];
};

/** A line that the card and the page both show. */
type Line = Pick<RecapLine, "subject" | "detail">;

function gainsOf(members: Member[], gains: (string | false)[]): Line[] {
  const subject = game.i18n.getListFormatter().format(members.map(({ name }) => name));
  const detail = gains.filter(Boolean).join(", ");
  return members.length && detail ? [{ subject, detail }] : [];
}

function stockLine({ name, items }: Stock): Line {
  const counted = items.map((item) => (item.quantity > 1 ? `${item.name} ×${item.quantity}` : item.name));
  return { subject: name, detail: counted.join(", ") };
}

const eveningSchema = () => ({
  ...cardSchema(),
  /** How many evenings have ended with this one. Of the cards that share a number, only the first takes effect. */
  number: new fields.NumberField({ ...WHOLE, initial: 0 }),
  crew: new fields.ArrayField(jsonField<Member>()),
  stashes: new fields.ArrayField(jsonField<Stock>()),
  /** The UUIDs of those of the crew who gain no experience. */
  absent: new fields.ArrayField(new fields.StringField({ ...TEXT })),
  /** What each of the others gains. */
  experience: new fields.NumberField({ ...WHOLE, initial: 0 }),
  restoresHealth: new fields.BooleanField(),
  /** The UUIDs of the carried items whose supply die is refilled. */
  refills: new fields.ArrayField(new fields.StringField({ ...TEXT })),
});

/** The end of an evening: a request for its page in the journal, and for what the crew gains. */
export class EveningCard extends Card<ReturnType<typeof eveningSchema>> {
  static override templates = ["evening/evening"];
  static override defineSchema = eveningSchema;

  override enqueue(): void {
    if (!this.stamp) enqueueEvening(this);
  }

  override get actions(): Actions {
    return {
      read: () => {
        const page = pageOf(this.id);
        if (!page?.testUserPermission(game.user, "OBSERVER")) throw new Refusal("pageGone");
        return openPage(page);
      },
    };
  }

  /** Those of the crew who gain the experience. */
  get present(): Member[] {
    return this.crew.filter(({ uuid }) => !this.absent.includes(uuid));
  }

  /** Whether this evening's end gives a character back some health or a die. */
  private recovers({ uuid, health }: Member): boolean {
    const isHealed = this.restoresHealth && health.value < health.max;
    return isHealed || this.refills.some((item) => item.startsWith(`${uuid}.`));
  }

  /** Who gains what, in words: one line for all if nobody was absent. The absent are named only if they recover. */
  private get gains(): Line[] {
    const experience = this.experience > 0 && t("SID.Evening.gained", { experience: this.experience });
    const health = this.restoresHealth && t("SID.Evening.healed");
    const dice = this.refills.length > 0 && t("SID.Evening.refilled");
    const { crew, present } = this;
    if (present.length === crew.length) return gainsOf(crew, [experience, health, dice]);
    const recovering = crew.filter((member) => present.includes(member) || this.recovers(member));
    return [...gainsOf(present, [experience]), ...gainsOf(recovering, [health, dice])];
  }

  /** Who ends the evening wounded and stays so, and what the stashes hold. */
  private get left(): Line[] {
    const wounded = this.restoresHealth ? [] : this.crew.filter(({ health }) => health.value < health.max);
    const readings = wounded.map(({ name, health }) => ({ subject: name, detail: t("SID.Recap.health", health) }));
    return [...readings, ...this.stashes.map(stockLine)];
  }

  override get recap(): RecapLine[] {
    return [
      ...this.left.map((line): RecapLine => ({ topic: "left", ...line })),
      ...this.refills.map((key): RecapLine => ({ topic: "left", subject: "", detail: "", key, isSilent: true })),
      ...this.gains.map((line): RecapLine => ({ topic: "growth", ...line })),
    ];
  }

  protected override get plainDetails(): PlainPart[] {
    const title = t("SID.Evening.numbered", { number: this.number });
    if (isRefused(this.stamp)) return [title, this.status.refusal];
    return [title, ...this.gains.map(({ subject, detail }) => `${subject}: ${detail}`)];
  }

  protected override view(): View {
    const { number } = this;
    if (!tookEffect(this.stamp)) return { number, ...this.status, retired: isRefused(this.stamp) };
    return { number, lines: [...this.gains, ...this.left], hasEnded: true };
  }
}
