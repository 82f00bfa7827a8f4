import { flag, text, whole } from "../../foundry/fields";
import type { Party } from "../../rules/fight";
import { findsSomething } from "../../rules/supply";
import { partyField } from "../party";
import { Card } from "./card";
import { FindingCard } from "./finding";
import { ReplyCard } from "./reply";
import { answersTo } from "./thread";

const quest = () => ({ area: partyField(), loot: flag(), wanted: text(), tab: text() });

/** One throw of an area's die. It answers the ask, the request or the stale throw that it comes from. */
export class SearchCard extends FindingCard {
  declare area: Party;
  declare loot: boolean;
  /** What the searcher is looking for. */
  declare wanted: string;
  /** The stored die, as the searcher saw it. */
  declare die: number;
  /** The tab that throws again by itself if this throw is stale. */
  declare tab: string;

  static override defineSchema() {
    return { ...super.defineSchema(), ...quest(), die: whole(0) };
  }

  /** The id shared by every throw made on one permission. */
  get thread(): string {
    return this.card || this.id;
  }

  /** This searcher's other throws on the same permission. */
  get siblings(): SearchCard[] {
    return answersTo(this.thread, SearchCard).filter(
      ({ id, party }) => id !== this.id && party.uuid === this.party.uuid,
    );
  }

  get isStale(): boolean {
    return this.verdict?.reason === "dieChanged";
  }

  get yieldsFind(): boolean {
    return findsSomething(this.verdict?.outcome ?? "") && !this.isUndone;
  }

  /** A supply die adds nothing, so it tells nothing about a PNG. */
  override get showsFigures(): boolean {
    return this.isShown;
  }
}

/** A player's wish to search, which waits for the Master. */
export class AskCard extends Card {
  declare area: Party;
  declare loot: boolean;
  declare wanted: string;
  /** The tab that throws by itself once it is allowed. */
  declare tab: string;

  static override defineSchema() {
    return { ...super.defineSchema(), ...quest() };
  }

  /** The Master's first word on it, or the player's own change of mind. */
  get answer(): ReplyCard | undefined {
    return answersTo(this.id, ReplyCard).find((reply) => {
      const withdrawn = reply.move.act === "deny" && reply.isGenuine && reply.sender === this.sender;
      return withdrawn || (reply.byMaster && (reply.move.act === "allow" || reply.move.act === "deny"));
    });
  }

  get isThrown(): boolean {
    return answersTo(this.id, SearchCard).some((search) => search.sender === this.sender);
  }
}
