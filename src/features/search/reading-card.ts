// Read to all: an area's description, in the chat.

import { Card, cardSchema, participantOf, type PlainPart, post, type View } from "../../chat";
import { type AreaModel, requireArea, requireMaster } from "../../data";
import { type Actorish, enrich, fields, Refusal, TEXT } from "../../foundry";

const readingSchema = () => ({
  ...cardSchema(),
  /** The area's name, or a blank if the players have not been shown the area. */
  title: new fields.StringField({ ...TEXT }),
  paragraphs: new fields.ArrayField(new fields.StringField({ ...TEXT })),
});

/** What the Master read out. It stores plain text, and nothing that leads back to the area. */
export class ReadingCard extends Card<ReturnType<typeof readingSchema>> {
  static override templates = ["search/reading"];
  static override defineSchema = readingSchema;

  protected override get plainDetails(): PlainPart[] {
    return [this.title, this.paragraphs.join(" ")];
  }

  protected override view(): View {
    return { title: this.title, paragraphs: this.paragraphs };
  }
}

const NEVER_READ = ".secret:not(.revealed), .secret button, script, style";
const BLOCKS = "p, div, section, blockquote, pre, li, tr, br, hr, h1, h2, h3, h4, h5, h6";
const PARAGRAPH_BREAK = "\u2029";

/** The paragraphs of a rich text, as plain text and without its secret blocks. */
function publicParagraphs(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const element of body.querySelectorAll(NEVER_READ)) element.remove();
  for (const cell of body.querySelectorAll("td, th")) cell.after(" ");
  for (const block of body.querySelectorAll(BLOCKS)) {
    block.before(PARAGRAPH_BREAK);
    block.after(PARAGRAPH_BREAK);
  }
  const paragraphs = body.textContent.split(PARAGRAPH_BREAK);
  return paragraphs.map((paragraph) => paragraph.replace(/\s+/g, " ").trim()).filter(Boolean);
}

/** The name that every player can already read on the map, or a blank. */
function shownNameOf(area: AreaModel): string {
  const { name, masked } = participantOf(area.parent);
  const players = game.users.filter((user) => !user.isGM);
  const isShown = !masked && area.tokens.length > 0 && players.every((player) => area.isWithinReachOf(player));
  return isShown ? name : "";
}

export async function readAloud(source: Actorish): Promise<void> {
  requireMaster();
  const area = requireArea(source);
  const paragraphs = publicParagraphs(await enrich(area.description, area.parent));
  if (!paragraphs.length) throw new Refusal("nothingToRead");
  await post("reading", { title: shownNameOf(area), paragraphs });
}
