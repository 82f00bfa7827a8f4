import { formerSkills, requireMaster, ruleset } from "../../data";
import { answered, Refusal, serialize, SYSTEM_ID, t } from "../../foundry";
import {
  defaultRuleset,
  missingFrom,
  readRuleset,
  readRulesetFile,
  type Ruleset,
  RULESET_LIMITS,
  RulesetError,
  type Skill,
} from "../../rules";

/** Changes a copy of the rules in place. The copy is checked before it is stored. */
export type RulesEdit = (rules: Ruleset) => unknown;

/** Reads a ruleset, and turns what is wrong with it into a refusal. `label` names the field. */
function readOrRefuse(read: () => Ruleset, label?: string): Ruleset {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RulesetError)) throw error;
    throw new Refusal(error.code, { ...error.words, ...(label && { field: label }) });
  }
}

export async function rulesIn(file: File): Promise<Ruleset> {
  if (file.size > RULESET_LIMITS.bytes) throw new Refusal("fileTooLarge");
  const text = await file.text();
  return readOrRefuse(() => readRulesetFile(text, defaultRuleset(t)));
}

/** The rules that differ from the defaults. Only those are stored, so the rest follow each user's language. */
function departures(rules: Ruleset): Partial<Ruleset> {
  const defaults = new Map(Object.entries(defaultRuleset(t)).map(([key, value]) => [key, JSON.stringify(value)]));
  const changed = Object.entries(rules).filter(([key, value]) => JSON.stringify(value) !== defaults.get(key));
  return Object.fromEntries(changed);
}

async function rememberSkills(gone: Skill[]): Promise<void> {
  if (gone.length) await game.settings.set(SYSTEM_ID, "formerSkills", [...gone, ...missingFrom(gone, formerSkills())]);
}

/** Stores an edit, and resolves to the rules as they were if it changed them. `label` names the field in a refusal. */
export function editRules(edit: RulesEdit, label?: string): Promise<Ruleset | undefined> {
  requireMaster();
  return serialize("ruleset", async () => {
    const before = ruleset();
    const draft = structuredClone(before);
    edit(draft);
    const after = readOrRefuse(() => readRuleset(draft), label);
    if (JSON.stringify(after) === JSON.stringify(before)) return undefined;
    const remembered = rememberSkills(missingFrom(after.skills, before.skills));
    await answered(Promise.all([remembered, game.settings.set(SYSTEM_ID, "ruleset", departures(after))]));
    return before;
  });
}

/** The rules once the edits that are on their way have been stored. */
export const editedRules = (): Promise<Ruleset> => serialize("ruleset", () => Promise.resolve(ruleset()));
