import { asCreature } from "../../data/creature";
import type { ItemModel } from "../../data/item";
import { type Actorish, nameOf, partyOf } from "../../data/party";
import { give } from "../../flows/give";
import { t } from "../../foundry/i18n";
import { Refusal } from "../../foundry/refusal";
import { targetedTokens } from "../selection";
import { prompt } from "./prompt";

/** The players' characters, then whoever else this user sees on the map. */
function everyoneInReach(): Actorish[] {
  const characters = game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);
  const inSight = (canvas.tokens?.placeables ?? []).filter((token) => game.user.isGM || token.visible);
  return [...characters, ...inSight.map((token) => token.document)];
}

const homeOf = (someone: Actorish | undefined) => asCreature(someone)?.parent.uuid ?? "";

/** Asks who gets an item, unless that is known, and how many of the stack. */
export function askGift({ parent: item, quantity }: ItemModel, recipient?: Actorish): Promise<void> {
  const candidates = new Map((recipient ? [recipient] : everyoneInReach()).map((one) => [homeOf(one), one]));
  for (const excluded of ["", item.actor?.uuid ?? ""]) candidates.delete(excluded);
  if (!candidates.size) throw new Refusal("noRecipient");
  const recipients = [...candidates].map(([value, one]) => ({ value, label: nameOf(partyOf(one)) }));

  return prompt({
    id: `give ${item.uuid} ${homeOf(recipient)}`,
    title: t("SID.Sheet.give"),
    icon: "fa-solid fa-share",
    width: 340,
    template: "dialogs/give",
    initial: {
      recipient: homeOf(targetedTokens().find(({ actor }) => actor?.hasPlayerOwner)),
      quantity: String(quantity),
    },
    context: () => ({ item, recipients, stock: quantity, button: t("SID.Dialog.give") }),
    submit(fields) {
      const taker = candidates.get(fields.recipient ?? "");
      if (!taker) throw new Refusal("noRecipient");
      return give(item, taker, { quantity: fields.quantity });
    },
  });
}
