import { REFEREE_WRITE } from "../../data/account";
import { asArea } from "../../data/area";
import { asCard, Card } from "../../data/cards/card";
import { CheckCard } from "../../data/cards/check";
import { HandoverCard } from "../../data/cards/gear";
import { OpposedCard } from "../../data/cards/opposed";
import { ReplyCard } from "../../data/cards/reply";
import { SearchCard } from "../../data/cards/search";
import { inServerOrder } from "../../data/cards/thread";
import { asCreature } from "../../data/creature";
import { isNewerWorld } from "../../data/format";
import { allActors } from "../../data/ruleset";
import { valueAt } from "../../foundry/documents";
import { entrustAutoDefence } from "../defend";
import { entrustRepair, entrustRevert, entrustSearch, tendArea } from "./areas";
import { entrustFind } from "./finds";
import { entrustGift, tendStack } from "./gifts";
import { noteProgress, reviewJobs } from "./jobs";
import { watchMarks } from "./marks";
import { claimTerm } from "./seat";
import { entrustWound, tendCreature } from "./wounds";

const REPLY_DUTIES = new Map([
  ["accept", entrustWound],
  ["undo", entrustWound],
  ["revert", entrustRevert],
  ["grant", entrustFind],
  ["revoke", entrustFind],
]);

function takeUp(card: Card): void {
  if (card instanceof SearchCard) entrustSearch(card);
  else if (card instanceof HandoverCard) entrustGift(card);
  else if (card instanceof CheckCard && card.repairs.uuid) entrustRepair(card, card.repairs.uuid);
  else if (card instanceof ReplyCard) REPLY_DUTIES.get(card.move.act)?.(card);
}

function tendActor(actor: Actor.Implementation | null): void {
  if (!actor || actor.pack) return;
  if (asArea(actor)) tendArea(actor.uuid);
  else if (asCreature(actor)) tendCreature(actor);
}

function noteWrite(options: object): void {
  if (valueAt(options, REFEREE_WRITE)) noteProgress();
  else reviewJobs();
}

/** Takes up what was left unfinished, then every request and write as it arrives. */
export function startReferee(): void {
  if (isNewerWorld()) return;
  Hooks.on("createChatMessage", (message) => {
    const card = asCard(message, Card);
    if (card) takeUp(card);
    const fight = card instanceof ReplyCard && card.move.act === "rule" ? card.answered : card;
    if (fight instanceof OpposedCard) entrustAutoDefence(fight);
    reviewJobs();
  });
  Hooks.on("updateChatMessage", (_message, _changes, options) => {
    noteWrite(options);
  });
  Hooks.on("updateActor", (actor, _changes, options) => {
    tendActor(actor);
    noteWrite(options);
  });
  Hooks.on("updateItem", (item, _changes, options) => {
    if (item.actor && !item.pack) tendStack(item.uuid);
    noteWrite(options);
  });
  for (const hook of ["createToken", "updateToken"] as const) {
    Hooks.on(hook, (token: TokenDocument.Implementation) => {
      if (asArea(token)) tendActor(token.actor);
      reviewJobs();
    });
  }
  watchMarks();
  Hooks.on("updateUser", noteProgress);
  Hooks.on("userConnected", reviewJobs);
  Hooks.on("deleteChatMessage", reviewJobs);

  if (game.user.isGM) claimTerm().catch(console.error);
  const unstamped = game.messages.contents
    .flatMap((message) => asCard(message, Card) ?? [])
    .filter((card) => !card.verdict);
  unstamped.sort(inServerOrder).forEach(takeUp);
  if (!game.user.isGM) return;
  for (const actor of allActors()) {
    tendActor(actor);
    for (const item of actor.items) tendStack(item.uuid);
  }
}
