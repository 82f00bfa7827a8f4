// A turn's hazards. They are posted in one write with the turn's card, so the writer never has to post them.

import { draft, participantOf } from "../../chat";
import { type AreaModel, asArea, asCreature, causeName } from "../../data";
import { type Data, Refusal, t } from "../../foundry";
import { prepareHazard, whisperFor } from "../fight/hazard";
import { onceEach, tokensInPlay } from "../places/in-play";
import { isKnownToAll } from "../places/modifiers";
import { dieNear } from "../places/places";

type Token = TokenDocument.Implementation;

interface Strike {
  area: AreaModel;
  /** The name of the area's die, since the actor's may be a secret. */
  name: string;
  victims: Token[];
}

/** Shelters are read before the turn's dice are applied, so a die that runs out still shelters in that turn. */
function isExposed(token: Token): boolean {
  const creature = asCreature(token);
  if (!creature?.health.value) return false;
  const hazard = asArea(dieNear(token))?.hazard;
  return !!hazard?.formula && !creature.shelterFrom(hazard.cause);
}

/** Each area that has a hazard, with whoever is in it, still standing, and has no shelter from it. */
function strikes(): Strike[] {
  const byArea = new Map<AreaModel, Strike>();
  for (const victim of onceEach(tokensInPlay().filter(isExposed))) {
    const die = dieNear(victim);
    const area = asArea(die);
    if (!die || !area) continue;
    const strike = byArea.get(area) ?? { area, name: die.name, victims: [] };
    strike.victims.push(victim);
    byArea.set(area, strike);
  }
  return [...byArea.values()];
}

async function draftLine({ area, name, victims }: Strike, card: string): Promise<Data> {
  const rows = victims.map((victim) => ({ party: participantOf(victim) }));
  const whisper = whisperFor(rows, { embedded: true });
  const isMastersOnly = rows.every(({ party }) => !party.owners.length);
  const nameWithCause = [causeName(area.hazard.cause), name].filter(Boolean).join(" · ");
  const label = isMastersOnly || isKnownToAll(area) ? nameWithCause : t("SID.Place.label");
  const { system, roll } = await prepareHazard(victims, { ...area.hazard, label }, "blind").catch((error: unknown) => {
    if (error instanceof Refusal) error.message = `${name} · ${error.message}`;
    throw error;
  });
  return draft("opposed", { ...system, card, embedded: true }, { rolls: [roll], visibility: "public", whisper });
}

/** Rolls the hazards, and drafts a message for each. They are the lines of the turn's card, whose id is `card`. */
export async function draftHazards(card: string): Promise<(Data & { _id: string })[]> {
  const lines = [];
  for (const strike of strikes()) {
    const line = await draftLine(strike, card);
    lines.push({ ...line, _id: foundry.utils.randomID() });
  }
  return lines;
}
