import { difficultyButtons, type Fields, prompt, selectedTokens } from "../../ui";
import { type AreaModel, asCreature, dieName, playedCharacters, requireArea, ruleset } from "../../data";
import { type Actorish, findDocument, pictureOf, t } from "../../foundry";
import { type Skill, whyClosed } from "../../rules";
import { reachedByTurn } from "../places/in-play";
import { areaName, areasInPlay, sceneAreas } from "../search/areas";
import { request } from "./request";

/** What a journal link fills in. */
interface Prefilled {
  skill?: Skill;
  difficulty?: number | null;
  area?: AreaModel;
}

function areaChoices(wanted?: AreaModel) {
  const here = new Set(sceneAreas());
  const choices = areasInPlay()
    .filter((area) => !whyClosed(area) || area.parent === wanted?.parent)
    .map((area) => ({
      value: area.parent.uuid,
      label: `${areaName(area)} · ${area.damaged ? t("SID.Area.damaged") : dieName(area.thrownDie)}`,
      group: t(here.has(area) ? "SID.Board.scene" : "SID.Ask.elsewhere"),
      away: Number(!here.has(area)),
    }));
  return choices.sort((a, b) => a.away - b.away || a.label.localeCompare(b.label, game.i18n.lang));
}

function send(asked: Actorish[], { mode, skill = "", difficulty, modifier, secret, area = "" }: Fields) {
  if (mode === "supply") return request(asked, { area: requireArea(findDocument(area)).parent });
  return request(asked, { skill, difficulty, modifier, secret: !!secret });
}

/** Which rows start ticked: the selected tokens or, with none, the characters in play while others sit out. */
function firstTicks(tokens: TokenDocument.Implementation[], characters: Actor.Implementation[]): boolean[] {
  if (tokens.length) return tokens.map(({ hidden }) => !hidden);
  const inPlay = new Set(reachedByTurn().map((one) => asCreature(one)?.parent));
  const ticks = characters.map((actor) => inPlay.has(actor));
  return ticks.includes(false) ? ticks : [];
}

/** Asks for a check or a Tiro Scorte. With nobody ticked, the request goes to everyone. */
export function openRequest(prefilled: Prefilled = {}): Promise<void> {
  const tokens = selectedTokens();
  const everyone = playedCharacters();
  const people = [...tokens, ...everyone.filter((actor) => !tokens.some((token) => token.actor === actor))];
  const ticked = (fields: Fields) => people.filter((_, index) => fields[`who${index}`]);
  const initial = {
    mode: prefilled.area ? "supply" : "check",
    skill: prefilled.skill?.id,
    area: prefilled.area?.parent.uuid,
    difficulty: String(prefilled.difficulty ?? ""),
    ...Object.fromEntries(firstTicks(tokens, everyone).map((isOn, index) => [`who${index}`, isOn ? "on" : undefined])),
  };

  return prompt({
    id: `request ${JSON.stringify(initial)} ${tokens.map(({ id }) => id).join()}`,
    title: t("SID.Tool.request"),
    icon: "fa-solid fa-bullhorn",
    width: 420,
    template: "request/dialog",
    initial,
    context: (fields) => ({
      people: people.map((who, index) => ({ name: who.name, img: pictureOf(who), ticked: fields[`who${index}`] })),
      skills: ruleset().skills.filter(({ id, hidden }) => !hidden || id === prefilled.skill?.id),
      difficulties: difficultyButtons(fields.difficulty),
      areas: fields.mode === "supply" && areaChoices(prefilled.area),
      button: ticked(fields).length ? t("SID.Ask.some", { count: ticked(fields).length }) : t("SID.Ask.all"),
    }),
    submit: (fields) => send(ticked(fields).length ? ticked(fields) : everyone, fields),
  });
}
