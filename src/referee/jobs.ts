import { isNewerWorld } from "../data";
import { dedupe, nextTask, Refusal, report, serialize } from "../foundry";
import { Referee, Replaced } from "./referee";
import { claimTerm, heldTerm, mayReferee, ping, seatFor } from "./seat";

/** How long work may stand still before another tab takes over. It doubles each time, so that slow tabs settle. */
const PATIENCE_MS = 3000;
const RETRY_MS = 1000;
const MOST_TRIES = 5;

/** Something that exactly one tab should write. Every tab that could write it keeps it until it is done. */
export interface Job {
  id: string;
  /** Jobs that share a queue run one after the other. */
  queues: string[];
  /** Whoever owns all of these may do the job while no Master is connected. */
  actors?: Actor.Implementation[];
  /** Dice that must land first. */
  after?: Promise<unknown>;
  isDone(): boolean;
  run(referee: Referee): Promise<unknown>;
}

const jobs = new Map<string, Job>();
const started = new WeakSet<Job>();
const interrupted = new WeakSet<Job>();
let watchdog: ReturnType<typeof setTimeout> | undefined;
let takeovers = 0;
let isReviewDue = false;

/** Warns the user, then waits until the server answers again, or has failed to for long. */
async function awaitServer(warning: Refusal, left = MOST_TRIES): Promise<void> {
  if (left === MOST_TRIES) report(warning);
  if (left) await ping().catch(() => awaitServer(warning, left - 1));
}

/** Waits until it is worth trying again. */
async function recover(error: unknown, tries: number): Promise<void> {
  // One warning serves every job that the same outage stopped. Any other error is most often a write that crossed a
  // deletion, which the next try finds.
  if (error instanceof Refusal) await dedupe("outage", () => awaitServer(error));
  else if (tries === MOST_TRIES) report(error);
  else if (tries > 1) await new Promise((resolve) => setTimeout(resolve, RETRY_MS * tries));
}

/**
 * Resolves to false if another tab has taken over. A job keeps its place between tries: a write that got no answer may
 * have landed, and the jobs behind must not find it half done.
 */
async function finish(job: Job): Promise<boolean> {
  await job.after;
  for (let tries = 1; tries <= MOST_TRIES && !job.isDone(); tries++) {
    const term = heldTerm(job.actors);
    if (!term) return false;
    try {
      await job.run(new Referee(term, job.actors));
      break;
    } catch (error) {
      if (error instanceof Replaced) return false;
      await recover(error, tries);
    }
  }
  return true;
}

async function perform(job: Job): Promise<void> {
  const isOver = await serialize(job.queues, () => finish(job));
  if (isOver && jobs.get(job.id) === job) jobs.delete(job.id);
  if (!isOver) interrupted.add(job);
  started.delete(job);
  reviewJobs();
}

function isVacant(job: Job): boolean {
  const { user } = seatFor(job.actors);
  if (!user?.active || (game.user.isGM && !user.isGM)) return true;
  // Another player may share a stash with this one, and still not own the rest. A job that they interrupted waits, though.
  return !interrupted.has(job) && !user.isGM && !!job.actors?.some((actor) => !actor.testUserPermission(user, "OWNER"));
}

/** A claim that got no answer is made again by the watchdog. */
function takeOver(): void {
  claimTerm().then(noteProgress, report);
}

function review(): void {
  isReviewDue = false;
  const waiting: Job[] = [];
  for (const job of jobs.values()) {
    if (started.has(job)) continue;
    if (job.isDone()) jobs.delete(job.id);
    else if (!mayReferee(job.actors)) continue;
    else if (heldTerm(job.actors)) {
      started.add(job);
      void perform(job);
    } else waiting.push(job);
  }
  if (!jobs.size) takeovers = 0;
  if (waiting.some(isVacant)) takeOver();
  if (waiting.length) watchdog ??= setTimeout(losePatience, PATIENCE_MS * 2 ** takeovers);
  else stopWatchdog();
}

function losePatience(): void {
  stopWatchdog();
  if (++takeovers > MOST_TRIES) return;
  takeOver();
  reviewJobs();
}

function stopWatchdog(): void {
  clearTimeout(watchdog);
  watchdog = undefined;
}

/** Requests that arrive together start together, so their writes go as one and every screen is redrawn once. */
export function reviewJobs(): void {
  if (isReviewDue || !jobs.size) return;
  isReviewDue = true;
  void nextTask().then(review);
}

/** Some referee is alive, so the wait before a takeover starts again. */
export function noteProgress(): void {
  stopWatchdog();
  reviewJobs();
}

export function enqueue(job: Job): void {
  const mayEver = game.user.isGM || !!job.actors?.every((actor) => actor.isOwner);
  if (!mayEver || isNewerWorld() || job.isDone()) return;
  jobs.set(job.id, job);
  reviewJobs();
}
