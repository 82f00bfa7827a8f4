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

const eveningSchema = () => ({
  ...cardSchema(),
  /** How many evenings have ended with this one. Of the cards that share a number, only the first takes effect. */
  number: new fields.NumberField({ ...WHOLE, initial: 0 }),
  crew: new fields.ArrayField(jsonField<Member>()),
  /** What each of the crew gains. */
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

  /** What the crew gains, in words. */
  private get gains(): string[] {
    const gains = [
      this.experience > 0 && t("SID.Evening.gained", { experience: this.experience }),
      this.restoresHealth && t("SID.Evening.healed"),
      this.refills.length > 0 && t("SID.Evening.refilled"),
    ];
    return this.crew.length ? gains.filter((gain) => gain !== false) : [];
  }

  private get names(): string {
    return game.i18n.getListFormatter().format(this.crew.map(({ name }) => name));
  }

  /** Who ends the evening wounded, and stays so. */
  private get wounded() {
    const wounded = this.restoresHealth ? [] : this.crew.filter(({ health }) => health.value < health.max);
    return wounded.map(({ name, health }) => ({ name, reading: t("SID.Recap.health", health) }));
  }

  override get recap(): RecapLine[] {
    const { gains } = this;
    const growth: RecapLine[] = gains.length
      ? [{ topic: "growth", subject: this.names, detail: gains.join(", ") }]
      : [];
    return [
      ...this.wounded.map(({ name, reading }): RecapLine => ({ topic: "left", subject: name, detail: reading })),
      ...this.refills.map((key): RecapLine => ({ topic: "left", subject: "", detail: "", key, isSilent: true })),
      ...growth,
    ];
  }

  protected override get plainDetails(): PlainPart[] {
    const title = t("SID.Evening.numbered", { number: this.number });
    return isRefused(this.stamp) ? [title, this.status.refusal] : [title, ...this.gains];
  }

  protected override view(): View {
    const { number, names, gains, wounded } = this;
    if (!tookEffect(this.stamp)) return { number, ...this.status, retired: isRefused(this.stamp) };
    return { number, names, gains: gains.join(", "), wounded, hasEnded: true };
  }
}
