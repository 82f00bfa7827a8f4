// What an ask and a search have in common.

import { type BoundTask, type Card, participantField, participantView, placeName } from "../../chat";
import { dieArt, dieName } from "../../data";
import { fields, t, TAB_ID, TEXT } from "../../foundry";
import type { Participant } from "../../rules";

/** Who searches where, and on whose permission. */
export interface SearchRequest {
  party: Participant;
  area: Participant;
  loot: boolean;
  wanted: string;
  card?: string;
  embedded?: boolean;
}

export const searchRequestSchema = () => ({
  area: participantField(),
  loot: new fields.BooleanField(),
  /** What the searcher is looking for. */
  wanted: new fields.StringField({ ...TEXT }),
  /** The tab that rolls by itself once it is allowed, or again after a stale roll. */
  tab: new fields.StringField({ ...TEXT }),
});

/** Whether this user may roll by hand: the card is theirs, but the tab that would have rolled may be gone. */
export const mayResume = ({ sender, tab }: Pick<Card, "sender"> & { tab: string }): boolean =>
  sender === game.user && tab !== TAB_ID;

/** The roll that is still to be made, unless this tab is making it. */
export function rollTasks(card: Pick<Card, "sender"> & SearchRequest & { tab: string }): BoundTask[] {
  const { sender: user, party, area, tab } = card;
  return user && tab !== TAB_ID ? [{ kind: "roll", party, user, area }] : [];
}

export function searchRequestView({ area, party, wanted, loot }: SearchRequest) {
  return { area: placeName(area), wanted, loot, who: party.uuid ? participantView(party) : undefined };
}

export function dieView(die: number | null, damaged = false) {
  return { img: dieArt({ die, damaged }), label: damaged && !die ? t("SID.Area.damaged") : dieName(die) };
}
