// The plan as the Master sees it before the scene is made: the picture, and over it what players must not see.

import { dieArt } from "../../data";
import { t, templatePath } from "../../foundry";
import type { Deck, DoorKind } from "../../rules/deck";
import { outsideColour } from "./picture";
import { type DeckPlan, deckRefusal, drawPlan, undrawnExits } from "./plan";

/** How many rooms or exits a warning names before it only counts the rest. */
const MOST_NAMES = 6;

function listed(names: string[]): string {
  const shown = names.slice(0, MOST_NAMES).join(", ");
  return names.length > MOST_NAMES ? t("SID.Deck.andMore", { shown, more: names.length - MOST_NAMES }) : shown;
}

/** What the Master should know about a deck, in sentences. */
export function warningsOf(plan: DeckPlan, deck: Deck): string[] {
  const exits = undrawnExits(plan, deck).map(({ from, to }) => `${from} – ${to}`);
  const rooms = deck.doorless.map((room) => plan.rooms[room]?.name ?? "");
  const warnings: string[] = [];
  if (exits.length) warnings.push(t("SID.Deck.undrawn", { exits: listed(exits) }));
  if (rooms.length) warnings.push(t("SID.Deck.doorless", { rooms: listed(rooms) }));
  return warnings;
}

/** The marks over the picture, measured in squares. */
function marksOf(plan: DeckPlan, deck: Deck) {
  const doorsOf = (wanted: DoorKind) =>
    deck.doors.flatMap(({ line, kind }) => (kind === wanted ? `M${line.join(" ")}` : [])).join("");
  const secretSquares = deck.corridors.flatMap(({ squares, isSecret }) => (isSecret ? squares : []));
  const dice = deck.rooms.map(({ die: { column, row } }, room) => {
    const { name = "", die = null } = plan.rooms[room] ?? {};
    return { column, row, name, img: dieArt({ die, damaged: false }) };
  });
  const npcs = deck.rooms.flatMap(({ npcs: squares }, index) => {
    const present = plan.npcs.filter(({ room }) => room === index);
    return squares.map(({ column, row }, order) => {
      const { name = "", side = 1 } = present[order] ?? {};
      return { name, x: column + side / 2, y: row + side / 2, radius: side / 3 };
    });
  });
  return {
    dice,
    npcs,
    locked: doorsOf("locked"),
    secret: doorsOf("secret"),
    passages: secretSquares.map(({ column, row }) => `M${column} ${row}h1v1h-1z`).join(""),
  };
}

async function previewContext(plan: DeckPlan) {
  const refusal = deckRefusal(plan.rooms.length);
  if (refusal) return { warnings: [refusal.message] };
  const { deck, palette, svg } = await drawPlan(plan);
  // As an image, the picture can run nothing and its ids cannot meet the page's.
  const picture = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return {
    picture,
    outside: outsideColour(palette),
    width: deck.width,
    height: deck.height,
    ...marksOf(plan, deck),
    warnings: warningsOf(plan, deck),
  };
}

/** The HTML of a plan's preview, with its legend and warnings. For a plan that cannot be drawn, it says why. */
export async function previewDeck(plan: DeckPlan): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath("import/deck"), await previewContext(plan));
}
