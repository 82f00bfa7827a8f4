import { requireMaster } from "../data";
import { t } from "../foundry";
import { becomeWriter } from "../referee";
import { expectAll, type Probe, type Probes, Skipped } from "./probe";
import { areas } from "./probes/areas";
import { checks } from "./probes/checks";
import { building } from "./probes/craft";
import { documents } from "./probes/documents";
import { fights } from "./probes/fights";
import { gear } from "./probes/gear";
import { hunt } from "./probes/hunt";
import { messages } from "./probes/messages";
import { places } from "./probes/places";
import { statuses } from "./probes/statuses";
import { time } from "./probes/time";
import { tokens } from "./probes/tokens";
import { windows } from "./probes/windows";
import { Scratch, sweep } from "./scratch";

export interface Result {
  group: string;
  id: string;
  status: "passed" | "failed" | "skipped";
  detail: string;
}

const PATIENCE_S = 15;

/** The game's commands, then what they need of Foundry. `windows` draws the cards that those before it posted. */
export const GROUPS: Record<string, Probes> = {
  checks,
  areas,
  places,
  fights,
  statuses,
  gear,
  building,
  time: { ...time, ...hunt },
  windows,
  messages,
  tokens,
  documents,
};

/** How many steps a run has: one for each probe, and one for the cleaning. */
export const STEPS = Object.values(GROUPS).flatMap(Object.keys).length + 1;

async function outcomeOf(step: () => ReturnType<Probe>): Promise<Pick<Result, "status" | "detail">> {
  const late = new Error(t("SID.Diagnostics.overdue", { seconds: PATIENCE_S }));
  const overdue = new Promise((_resolve, reject) => setTimeout(reject, PATIENCE_S * 1000, late));
  try {
    await Promise.race([step(), overdue]);
    return { status: "passed", detail: "" };
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    if (error instanceof Skipped) return { status: "skipped", detail };
    console.warn(error);
    return { status: "failed", detail };
  }
}

/** Runs every probe, whatever the others did, and leaves the world as it found it. */
export async function runProbes(onResult: (result: Result) => void): Promise<void> {
  requireMaster();
  // This tab must be the writer, or another Master's tab would settle the requests and this one would go untested.
  await becomeWriter();
  await sweep();
  const scratch = new Scratch();
  for (const [group, probes] of Object.entries(GROUPS)) {
    for (const [id, probe] of Object.entries(probes)) {
      const outcome = await outcomeOf(() => probe(scratch));
      onResult({ group, id, ...outcome });
    }
  }
  const cleaning = await outcomeOf(async () => expectAll({ left: [await sweep(), 0] }));
  scratch.release();
  onResult({ group: "documents", id: "cleaning", ...cleaning });
}
