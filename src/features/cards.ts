// Every card, under its type in `system.json`.
export { ReplyCard as reply } from "../chat/reply";
export { CheckCard as check } from "./check/check-card";
export { CraftCard as craft } from "./craft/craft-card";
export { EveningCard as evening } from "./evening/evening-card";
export { OpposedCard as opposed } from "./fight/opposed-card";
export { VolleyCard as volley } from "./fight/volley-card";
export { HandoverCard as handover, LootCard as loot, NoticeCard as notice } from "./gear/cards";
export { RequestCard as request } from "./request/request-card";
export { AskCard as ask } from "./search/ask-card";
export { ReadingCard as reading } from "./search/reading-card";
export { SearchCard as search } from "./search/search-card";
export { TurnCard as turn } from "./time/turn-card";
export { RadarCard as radar } from "./tracker/radar-card";
