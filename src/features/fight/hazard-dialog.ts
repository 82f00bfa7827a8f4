import { type Fields, labelled, prompt, selectedTokens, SELECTION } from "../../applications/shared";
import { areaAt, type AreaModel, HAZARD_PROTECTIONS } from "../../data";
import { t } from "../../foundry";
import { areaName, sceneAreas } from "../search/areas";
import { everyoneIn, hazard } from "./hazard";

/** A fire or the cold strikes again next round. Whom it strikes is chosen anew. */
let last: Fields = { formula: "1d6", protection: "none", effect: "damage" };

/** Damage or healing for the selected tokens, or for everyone in an area. With no scene, for ticked characters. */
export function openHazard(): Promise<void> {
  const people = canvas.scene ? [] : game.actors.filter((actor) => actor.type === "character");
  const tokensFor = (area?: AreaModel) => (area ? everyoneIn(area.parent) : selectedTokens());
  return prompt({
    id: "hazard",
    title: t("SID.Tool.hazard"),
    icon: "fa-solid fa-fire",
    template: "fight/hazard",
    initial: last,
    context: ({ area, effect }) => ({
      watches: [SELECTION],
      areas: sceneAreas().map((each) => ({ value: each.parent.uuid, label: areaName(each) })),
      victims: tokensFor(areaAt(area)).map(({ name }) => name),
      people,
      heals: effect === "healing",
      effects: labelled(["damage", "healing"], "SID.Field"),
      protections: labelled(HAZARD_PROTECTIONS, "SID.Hazard.Protection"),
      button: t(effect === "healing" ? "SID.Hazard.heal" : "SID.Hazard.roll"),
    }),
    async submit({ formula = "", protection, label, effect, area, ...ticks }) {
      const victims = areaAt(area)?.parent ?? [...selectedTokens(), ...people.filter(({ id }) => ticks[id])];
      const protects = HAZARD_PROTECTIONS.find((id) => id === protection);
      await hazard(victims, { formula, label, protection: protects, heals: effect === "healing" });
      last = { formula, protection, label, effect };
    },
  });
}
