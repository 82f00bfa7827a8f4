import { type Fields, labelled, prompt, selectedTokens, SELECTION } from "../../ui";
import { areaAt, HAZARD_PROTECTIONS, hazardProtections } from "../../data";
import { type Actorish, Refusal, t } from "../../foundry";
import { occupants } from "../places/places";
import { charactersTicked, everyoneInPlay, shelterFacts, shelterOf, tickRows, ticksView } from "../places/ticks";
import { areaName, sceneAreas } from "../search/areas";
import { hazard } from "./hazard";

/** The last hazard's fields, without its victims. A fire or the cold often strikes again next round. */
let lastFields: Fields = { formula: "1d6", protection: "none" };

/** The selected tokens, or those in the chosen area, split by whether they have a shelter from the typed cause. */
function tokensAimedAt({ area, label = "" }: Fields) {
  const place = areaAt(area);
  const tokens = place ? occupants(place.parent) : selectedTokens();
  const sheltered = tokens.filter((token) => !!shelterOf(token, label, ""));
  return { tokens, sheltered, exposed: tokens.filter((token) => !sheltered.includes(token)) };
}

/** The exposed tokens' names, and the sheltered as a list to tick. */
function tokensView(fields: Fields) {
  const { sheltered, exposed } = tokensAimedAt(fields);
  const rows = tickRows(sheltered, fields, shelterFacts(fields.label ?? ""));
  return {
    victims: exposed.map(({ name }) => name),
    ticks: rows.length ? [{ rows }] : [],
    ticksLabel: t("SID.Hazard.sheltered"),
  };
}

/** The tokens that are struck: the exposed, and those of the sheltered that the Master has ticked. */
function tokensStruck(fields: Fields): Actorish[] {
  const { tokens, exposed } = tokensAimedAt(fields);
  if (!tokens.length) throw new Refusal(fields.area ? "nobodyThere" : "noSelection");
  const struck = tokens.filter((token) => exposed.includes(token) || fields[token.uuid]);
  if (!struck.length) throw new Refusal("allSheltered");
  return struck;
}

/**
 * Opens the dialog that deals damage to the selected tokens, or to everyone in an area, but for the sheltered. With no
 * scene, or from a link, it lists people to tick instead.
 * @param written The fields that a link gives. The characters in play then start ticked, but for the sheltered.
 * @param turn The id of the turn's card that the link is on, if it is on one.
 */
export function openHazard(written?: Fields, turn = ""): Promise<void> {
  const people = canvas.scene && !written ? [] : everyoneInPlay();
  const listsPeople = people.length > 0;
  const peopleView = (fields: Fields) => ({ ticks: ticksView(people, fields, shelterFacts(fields.label ?? "", turn)) });
  return prompt({
    id: `hazard ${turn} ${JSON.stringify(written)}`,
    title: t("SID.Tool.hazard"),
    icon: "fa-solid fa-fire",
    template: "fight/hazard",
    initial: written ? { ...written, ...charactersTicked(written.label, turn) } : lastFields,
    context: (fields) => ({
      watches: [SELECTION],
      areas: sceneAreas().map((each) => ({ value: each.parent.uuid, label: areaName(each) })),
      listsPeople,
      ...(listsPeople ? peopleView(fields) : tokensView(fields)),
      protections: labelled(hazardProtections(fields.protection), "SID.Hazard.Protection"),
      button: t("SID.Hazard.roll"),
    }),
    async submit(fields) {
      const { formula = "", protection, label } = fields;
      const victims = listsPeople ? people.filter(({ uuid }) => fields[uuid]) : tokensStruck(fields);
      const protects = HAZARD_PROTECTIONS.find((id) => id === protection);
      await hazard(victims, { formula, label, protection: protects }, turn);
      if (!written) lastFields = { formula, protection, label };
    },
  });
}
