import { CheckCard } from "./check";
import { HandoverCard, LootCard, NoticeCard } from "./gear";
import { OpposedCard } from "./opposed";
import { ReplyCard } from "./reply";
import { RequestCard } from "./request";
import { AskCard, SearchCard } from "./search";

export const CARD_MODELS = {
  check: CheckCard,
  search: SearchCard,
  ask: AskCard,
  opposed: OpposedCard,
  request: RequestCard,
  handover: HandoverCard,
  notice: NoticeCard,
  loot: LootCard,
  reply: ReplyCard,
};

export type CardType = keyof typeof CARD_MODELS;
export type CardOf<Type extends CardType> = InstanceType<(typeof CARD_MODELS)[Type]>;
