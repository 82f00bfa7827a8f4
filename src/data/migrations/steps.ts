import { migrateLedgers } from "./2-ledgers";
import { migrateMessages } from "./2-messages";
import { listRepliesBeforeAgreement } from "./3-agreement";
import { migrateTurns } from "./3-turns";
import { lockPortraits } from "./3-upright-tokens";
import { migrateRecipeResults } from "./3-recipe-results";

interface Step {
  /** The format that the step leads to. Only a world of a lower format takes it. */
  format: number;
  /** It must skip what it has done already: an interrupted upgrade starts again, and two tabs can run it at once. */
  run: () => Promise<void>;
  /** Whether a player's tab takes the step too, for what they own, while no Master is connected. */
  playersToo?: boolean;
}

/** In the order in which they run. */
const STEPS: Step[] = [
  { format: 2, run: migrateLedgers, playersToo: true },
  { format: 2, run: migrateMessages },
  { format: 3, run: listRepliesBeforeAgreement },
  { format: 3, run: migrateTurns },
  { format: 3, run: lockPortraits },
  { format: 3, run: migrateRecipeResults },
];

/** The steps that this user takes for a world that is stored in a format. */
export function stepsFrom(storedFormat: number): Step[] {
  return STEPS.filter(({ format, playersToo }) => format > storedFormat && (game.user.isGM || playersToo));
}
