import { isNewerWorld } from "../../data/format";
import type { Term } from "../../rules/terms";
import { inTurn } from "../timing";
import { claimTerm, heldTerm, seatFor } from "./seat";

/** How long work may stand still before another tab takes over. It doubles each time, so slow tabs stop duelling. */
const PATIENCE_MS = 3000;

/** Something that exactly one tab should write. Every tab that could keeps it in mind until it is done. */
export interface Job {
  id: string;
  /** Jobs of one queue run in turn. */
  queue: string;
  /** Set when the owner of this actor may do the job while no Master is connected. */
  actor?: Actor.Implementation;
  /** Dice that must land first. */
  after?: Promise<unknown>;
  isDone(): boolean;
  run(reign: Reign): Promise<void>;
}

class Replaced extends Error {}

export const isReplacement = (error: unknown): boolean => error instanceof Replaced;

/** The term under which a job runs. */
export class Reign {
  constructor(
    readonly term: Term,
    private readonly actor?: Actor.Implementation,
  ) {}

  /** Stops the job if another tab has taken over. That tab will finish it. */
  confirm(): void {
    if (heldTerm(this.actor) !== this.term) throw new Replaced();
  }
}

const jobs = new Map<string, Job>();
const started = new WeakSet<Job>();
const failures = new WeakMap<Job, number>();
let watchdog: ReturnType<typeof setTimeout> | undefined;
let takeovers = 0;
let isDue = false;

const mayDo = (job: Job) => game.user.isGM || (!!job.actor?.isOwner && !game.users.activeGM);

function isVacant(job: Job): boolean {
  const { user } = seatFor(job.actor);
  return !user?.active || (game.user.isGM && !user.isGM);
}

async function perform(job: Job): Promise<void> {
  try {
    await inTurn(job.queue, async () => {
      await job.after;
      const term = heldTerm(job.actor);
      if (!term) throw new Replaced();
      if (!job.isDone()) await job.run(new Reign(term, job.actor));
    });
    if (jobs.get(job.id) === job) jobs.delete(job.id);
  } catch (error) {
    if (!isReplacement(error)) {
      console.error(error);
      const count = failures.get(job) ?? 0;
      failures.set(job, count + 1);
      await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS * 2 ** count));
    }
  }
  started.delete(job);
  reviewJobs();
}

function takeOver(): void {
  claimTerm().then(noteProgress, console.error);
}

function review(): void {
  isDue = false;
  const waiting: Job[] = [];
  for (const job of jobs.values()) {
    if (started.has(job)) continue;
    if (job.isDone()) jobs.delete(job.id);
    else if (!mayDo(job)) continue;
    else if (heldTerm(job.actor)) {
      started.add(job);
      void perform(job);
    } else waiting.push(job);
  }
  if (!jobs.size) takeovers = 0;
  if (!waiting.length) stopWatchdog();
  else if (waiting.some(isVacant)) takeOver();
  else {
    watchdog ??= setTimeout(
      () => {
        takeovers++;
        takeOver();
      },
      PATIENCE_MS * 2 ** takeovers,
    );
  }
}

function stopWatchdog(): void {
  clearTimeout(watchdog);
  watchdog = undefined;
}

export function reviewJobs(): void {
  if (isDue || !jobs.size) return;
  isDue = true;
  void Promise.resolve().then(review);
}

/** Some referee is alive, so the wait starts again. */
export function noteProgress(): void {
  stopWatchdog();
  reviewJobs();
}

export function entrust(job: Job): void {
  if (isNewerWorld() || !(game.user.isGM || job.actor?.isOwner) || job.isDone()) return;
  jobs.set(job.id, job);
  reviewJobs();
}
