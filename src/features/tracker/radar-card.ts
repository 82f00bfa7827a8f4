import { Card, cardSchema, type PlainPart, type View } from "../../chat";
import { iconFor } from "../../data";
import { fields, t, TEXT, WHOLE } from "../../foundry";
import { tookEffect } from "../../rules";
import { HOURS, paceFor } from "../../rules/tracker";
import { shownItemSchema } from "../gear/cards";
import { angleOf, HOUR_MARKS, positionOf, type Spot, spotsOf, sweepAngle } from "./dial";
import { distanceLabel } from "./distance-label";

/**
 * How many lines go under the dial. With more contacts the last of them is a fold, so the card fits the floating chat.
 */
const MOST_LINES = 4;

/** How many contacts an exported log lists. */
const EXPORTED_LINES = 5;

/** The ids of the cards whose radar is sweeping on this screen. Any other is a still picture. */
export const sweeping = new Set<string>();

const radarSchema = () => ({
  ...cardSchema(),
  item: new fields.SchemaField(shownItemSchema()),
  /** In squares, with the bonus of the tracker's quality. */
  range: new fields.NumberField({ ...WHOLE, min: 0, initial: 0 }),
  /** How long a square of the scene was, and in which units. */
  scale: new fields.SchemaField({
    distance: new fields.NumberField({ required: true, nullable: false, min: 0, initial: 1 }),
    units: new fields.StringField({ ...TEXT }),
  }),
  /** Nearest first. Every player's browser holds this list, so it has no contact's name, id or position. */
  blips: new fields.ArrayField(
    new fields.SchemaField({
      distance: new fields.NumberField({ ...WHOLE, min: 0, initial: 0 }),
      hour: new fields.NumberField({ ...WHOLE, min: 1, max: HOURS, initial: HOURS }),
    }),
  ),
});

/** What a tracker showed when it was used. */
export class RadarCard extends Card<ReturnType<typeof radarSchema>> {
  static override templates = ["tracker/radar", "tracker/contact"];
  static override defineSchema = radarSchema;

  /** Whether the tracker has been run down for this reading, or had nothing to run down. */
  get isPaid(): boolean {
    return !this.spends.length || tookEffect(this.stamp);
  }

  protected override get plainDetails(): PlainPart[] {
    if (this.party.npc) return [];
    const lines = spotsOf(this.blips).slice(0, EXPORTED_LINES);
    return [this.item.name, this.#countLabel, ...lines.map((spot) => this.#lineOf(spot).label)];
  }

  get #countLabel(): string {
    const count = this.blips.length;
    if (!count) return t("SID.Tracker.noContact");
    return t(count === 1 ? "SID.Tracker.oneContact" : "SID.Tracker.contacts", { count });
  }

  #lineOf({ distance, hour, count }: Spot) {
    const isHere = distance === 0;
    const bearing = isHere ? "" : t("SID.Tracker.bearing", { hour });
    const away = isHere ? t("SID.Tracker.here") : distanceLabel(distance, this.scale);
    return { label: `${bearing} ${away}`.trim(), bearing, away, count, isHere, angle: angleOf(hour) };
  }

  get #radar() {
    const spots = spotsOf(this.blips);
    const [nearest] = spots;
    const sweep = sweepAngle(nearest);
    const lines = spots.map((spot) => this.#lineOf(spot));
    const inSight = lines.length > MOST_LINES ? MOST_LINES - 1 : MOST_LINES;
    return {
      sweep,
      isSweeping: sweeping.has(this.id),
      pace: nearest && paceFor(nearest),
      hours: HOUR_MARKS,
      spots: spots.map((spot) => ({ ...positionOf(spot, this.range, sweep), count: spot.count })),
      countLabel: this.#countLabel,
      lines: lines.slice(0, inSight),
      furtherLines: lines.slice(inSight),
    };
  }

  protected override view(): View {
    if (!this.showsFigures) {
      const item = { name: t("TYPES.Item.gear"), img: iconFor("gear") };
      return { template: "sid.notice", item, detail: t("SID.Card.used") };
    }
    const detail = t("SID.Tracker.reaches", { distance: distanceLabel(this.range, this.scale) });
    if (!this.isPaid) return { item: this.item, detail, ...this.status };
    return { item: this.item, detail, radar: this.#radar };
  }
}
