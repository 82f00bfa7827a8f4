import { participantOf, placeName } from "../../chat";
import { asCreature, requireArea } from "../../data";
import { type Actorish, Refusal, t } from "../../foundry";
import { asSomeone, prompt, skipsDialog } from "../../ui";
import { LONGEST_FIND } from "../gear/catalogue";
import { noiseMarks } from "../hunt/marks";
import { placeOf } from "../places/places";
import { searchArea } from "./actions";

/** Asks what is wanted. The dialog does not wait for the search, which may wait for the Master. */
function askWanted(area: Actorish, searcher: Actorish): Promise<void> {
  const rollsAtOnce = game.user.isGM || requireArea(area).isFree;
  return prompt({
    id: `wanted ${area.uuid} ${searcher.uuid}`,
    title: `${participantOf(searcher).name} · ${placeName(participantOf(area))}`,
    icon: "fa-solid fa-magnifying-glass",
    width: 360,
    template: "clicks/wanted",
    context: () => ({
      longestFind: LONGEST_FIND,
      button: t(rollsAtOnce ? "SID.Action.search" : "SID.Area.ask"),
      noise: noiseMarks(asCreature(searcher)?.parent).search,
    }),
    submit: ({ wanted }) => void searchArea(area, { searcher, wanted }),
  });
}

/** What the Search here button does: it searches the area in which a creature stands. */
export function searchHere(named: Actorish, event?: Event): Promise<unknown> {
  return asSomeone(named, (searcher) => {
    const area = placeOf(searcher);
    if (!area) throw new Refusal("notInside");
    return skipsDialog(event) ? searchArea(area, { searcher }) : askWanted(area, searcher);
  });
}
