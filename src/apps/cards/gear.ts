import type { HandoverCard, LootCard, NoticeCard } from "../../data/cards/gear";
import { showsFiguresOf } from "../../data/cards/card";
import { iconFor } from "../../data/defaults";
import { SpellModel } from "../../data/item";
import { creatureOf, nameOf } from "../../data/party";
import { t } from "../../foundry/i18n";
import { partyView, statusOf, type View } from "./view";

export function handoverView(card: HandoverCard): View {
  const { item, quantity, party, recipient } = card;
  const detail = t("SID.Card.fromTo", { from: nameOf(party), to: nameOf(recipient) });
  return { template: "sid.item", item, quantity: quantity > 1 && quantity, detail, ...statusOf(card) };
}

export function noticeView({ item, left, party }: NoticeCard): View {
  if (!showsFiguresOf(party)) {
    return {
      template: "sid.item",
      item: { name: t("TYPES.Item.gear"), img: iconFor("gear") },
      detail: t("SID.Card.used"),
    };
  }
  const detail = left === null ? t("SID.Card.used") : t(left ? "SID.Card.usedLeft" : "SID.Card.usedLast", { left });
  return { template: "sid.item", item, detail };
}

export function lootView({ party }: LootCard): View {
  const creature = creatureOf(party);
  const open = !!creature?.lootable;
  const carried = open
    ? creature.items.filter((item) => item.quantity > 0 && (item.consumable || !(item instanceof SpellModel)))
    : [];
  return {
    template: "sid.loot",
    watches: [creature?.parent.uuid],
    who: partyView(party),
    items: carried.map(({ parent: { uuid, name, img }, quantity }) => ({
      uuid,
      name,
      img,
      quantity: quantity > 1 && quantity,
    })),
    note: creature
      ? t(open ? "SID.Card.lootEmpty" : "SID.Card.lootClosed")
      : t("SID.Refusal.partyGone", { name: nameOf(party) }),
    canClose: open && game.user.isGM,
  };
}
