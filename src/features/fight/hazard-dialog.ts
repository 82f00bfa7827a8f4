import { type Fields, labelled, prompt, selectedTokens, SELECTION } from "../../ui";
import { areaAt, type AreaModel, HAZARD_PROTECTIONS } from "../../data";
import { t } from "../../foundry";
import { occupants } from "../places/places";
import { charactersTicked, everyoneInPlay, ticksView } from "../places/ticks";
import { areaName, sceneAreas } from "../search/areas";
import { hazard } from "./hazard";

/** A fire or the cold strikes again next round. Whom it strikes is chosen anew. */
let last: Fields = { formula: "1d6", protection: "none", effect: "damage" };

/**
 * Damage or healing for the selected tokens, or for everyone in an area. With no scene it is for whoever is ticked, and
 * so is one that a link has `written`, which starts with the characters in play. `turn` is the id of the turn's card
 * that the link is on, if it is on one.
 */
export function openHazard(written?: Fields, turn = ""): Promise<void> {
  const people = canvas.scene && !written ? [] : everyoneInPlay();
  const tokensFor = (area?: AreaModel) => (area ? occupants(area.parent) : selectedTokens());
  return prompt({
    id: `hazard ${turn} ${JSON.stringify(written)}`,
    title: t("SID.Tool.hazard"),
    icon: "fa-solid fa-fire",
    template: "fight/hazard",
    initial: written ? { ...written, ...charactersTicked() } : last,
    context: ({ area, effect, ...fields }) => ({
      watches: [SELECTION],
      areas: sceneAreas().map((each) => ({ value: each.parent.uuid, label: areaName(each) })),
      victims: tokensFor(areaAt(area)).map(({ name }) => name),
      ticks: ticksView(people, fields),
      heals: effect === "healing",
      effects: labelled(["damage", "healing"], "SID.Field"),
      protections: labelled(HAZARD_PROTECTIONS, "SID.Hazard.Protection"),
      button: t(effect === "healing" ? "SID.Hazard.heal" : "SID.Hazard.roll"),
    }),
    async submit({ formula = "", protection, label, effect, area, ...ticks }) {
      const victims =
        areaAt(area)?.parent ?? (people.length ? people.filter(({ uuid }) => ticks[uuid]) : selectedTokens());
      const protects = HAZARD_PROTECTIONS.find((id) => id === protection);
      await hazard(victims, { formula, label, protection: protects, heals: effect === "healing" }, turn);
      if (!written) last = { formula, protection, label, effect };
    },
  });
}
