// When the Master overrules a check, the item that it gave follows the new outcome.

import { effectOf, postReply, requireCard } from "../../chat";
import { Refusal, serialize } from "../../foundry";
import type { Find, Lot, Quality } from "../../rules";
import { keepingEquipped } from "./equipped";
import { whyKept } from "./exchange";
import { givenBy } from "./find-referee";
import { FindingCard } from "./finding-card";
import { awaitRemoval } from "./give";

/** What a new outcome means for a find: that there is none, or one of this quality. */
interface Ruling {
  fails: boolean;
  quality: Quality;
}

const cardOf = (message: ChatMessage.Implementation) => requireCard<FindingCard>(message, FindingCard);

async function giveAgain(card: FindingCard, { find, parts }: { find: Find; parts?: Lot[] }, quality: Quality) {
  const { undoCount } = card.delivery;
  const remade = find.quality ? { ...find, quality } : find;
  const { given } = await effectOf(await postReply(card.id, { act: "grant", undoCount, find: remade, parts }));
  return given;
}

/**
 * Calls `record`, which stores the new outcome, and brings the find to it. A failure withholds the find and returns its
 * parts, until another outcome gives it again. If the find has been used meanwhile, nothing changes.
 */
export function overruleFind(message: ChatMessage.Implementation, ruling: Ruling, record: () => Promise<void>) {
  return serialize(`find ${message.uuid}`, async () => {
    const card = cardOf(message);
    const { grant, withheld, undoCount } = card.delivery;
    const given = givenBy(card);
    const hasOtherQuality = !!grant?.find.quality && grant.find.quality.bonus !== ruling.quality.bonus;
    const mustReturn = !!given && (ruling.fails || hasOtherQuality);
    const reason = mustReturn && whyKept(given);
    if (reason) throw new Refusal(reason);
    await record();
    if (grant && !mustReturn) return;

    await keepingEquipped(given, async () => {
      if (given) {
        await effectOf(await postReply(card.id, { act: "revoke", undoCount, withholds: true }));
        await awaitRemoval(given.stack);
      }
      const earlier = grant ?? withheld;
      return earlier && !ruling.fails ? giveAgain(cardOf(message), earlier, ruling.quality) : undefined;
    });
  });
}
