import { type Fields, labelled, prompt, selectedTokens, SELECTION } from "../../ui";
import { areaAt, type AreaModel, HAZARD_PROTECTIONS, hazardProtections } from "../../data";
import { t } from "../../foundry";
import { occupants } from "../places/places";
import { charactersTicked, everyoneInPlay, shelterFacts, ticksView } from "../places/ticks";
import { areaName, sceneAreas } from "../search/areas";
import { hazard } from "./hazard";

/** The last hazard's fields, without its victims. A fire or the cold often strikes again next round. */
let lastFields: Fields = { formula: "1d6", protection: "none" };

/**
 * Opens the dialog that deals damage to the selected tokens, or to everyone in an area. With no scene, or
 * from a link, it lists people to tick instead.
 * @param written The fields that a link gives. The characters in play then start ticked, but for the sheltered.
 * @param turn The id of the turn's card that the link is on, if it is on one.
 */
export function openHazard(written?: Fields, turn = ""): Promise<void> {
  const people = canvas.scene && !written ? [] : everyoneInPlay();
  const tokensFor = (area?: AreaModel) => (area ? occupants(area.parent) : selectedTokens());
  const victimsFor = (area: AreaModel | undefined, ticks: Fields) => {
    if (area) return area.parent;
    return people.length ? people.filter(({ uuid }) => ticks[uuid]) : selectedTokens();
  };
  return prompt({
    id: `hazard ${turn} ${JSON.stringify(written)}`,
    title: t("SID.Tool.hazard"),
    icon: "fa-solid fa-fire",
    template: "fight/hazard",
    initial: written ? { ...written, ...charactersTicked(written.label, turn) } : lastFields,
    context: ({ area, ...fields }) => ({
      watches: [SELECTION],
      areas: sceneAreas().map((each) => ({ value: each.parent.uuid, label: areaName(each) })),
      victims: tokensFor(areaAt(area)).map(({ name }) => name),
      ticks: ticksView(people, fields, shelterFacts(fields.label ?? "", turn)),
      protections: labelled(hazardProtections(fields.protection), "SID.Hazard.Protection"),
      button: t("SID.Hazard.roll"),
    }),
    async submit({ formula = "", protection, label, area, ...ticks }) {
      const victims = victimsFor(areaAt(area), ticks);
      const protects = HAZARD_PROTECTIONS.find((id) => id === protection);
      await hazard(victims, { formula, label, protection: protects }, turn);
      if (!written) lastFields = { formula, protection, label };
    },
  });
}
