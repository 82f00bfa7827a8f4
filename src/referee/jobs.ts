// The work that waits for the writer. Every tab that could become the writer keeps the same list, in the same order.

import { isNewerWorld } from "../data";
import { isStale, nextTask, report, wakeWaiters } from "../foundry";
import { isWriter, Replaced, requireWriter, takeFlag } from "./writer";

/** How long a user's work stands still before another of their tabs takes the flag. It doubles each time. */
const PATIENCE_MS = 3000;
const MOST_TAKEOVERS = 6;

/** Something that exactly one tab should write. */
export interface Job {
  id: string;
  /** The names of what it reads or writes. Jobs that share a name run one after the other. */
  queues: string[];
  /** Jobs of one kind that are ready at the same moment run side by side, and so share their writes. */
  kind?: string;
  /** With no Master connected, someone who owns all of these does the job. Left out, it needs a Master. */
  actors?: Actor.Implementation[];
  /** The only player who may do it. Left out, it falls to the first of the owners who is connected. */
  author?: User.Implementation;
  /** Dice that must land first. The job keeps its place meanwhile. */
  after?: Promise<unknown>;
  /** While this is true the job stands aside, and holds up no other. */
  isEarly?(): boolean;
  /** Whether a writer has made its first write. The next writer finishes such a job before it starts another. */
  hasBegun?(): boolean;
  isDone(): boolean;
  /** It must be repeatable: if its tab closes midway, the next writer starts it again from the top. */
  run(): Promise<unknown>;
}

const waiting = new Map<string, Job>();
const running = new Set<Job>();
const awaitingDice = new WeakSet<Job>();
let isReviewDue = false;
let watchdog: ReturnType<typeof setTimeout> | undefined;
let takeovers = 0;

/** The connected user who is to do a job, if there is one. */
export function userFor({ actors, author }: Pick<Job, "actors" | "author">): User.Implementation | undefined {
  if (game.users.activeGM) return game.users.activeGM;
  if (!actors?.length) return undefined;
  const candidates = author ? [author] : game.users.contents.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return candidates.find((user) => user.active && actors.every((actor) => actor.testUserPermission(user, "OWNER")));
}

async function perform(job: Job): Promise<void> {
  let isOver = true;
  running.add(job);
  try {
    await requireWriter();
    if (!job.isDone()) await job.run();
  } catch (error) {
    if (error instanceof Replaced) isOver = false;
    else report(error);
  }
  running.delete(job);
  wakeWaiters();
  if (isOver && waiting.get(job.id) === job) waiting.delete(job.id);
  reviewJobs();
}

/** Starts each job whose queues no earlier job holds, unless those are of its kind and start along with it. */
function startJobs(jobs: Job[]): void {
  /** For each queue that is held, the kind of job that may still join it. */
  const held = new Map<string, string | undefined>();
  for (const job of running) {
    for (const queue of job.queues) held.set(queue, undefined);
  }
  for (const job of jobs) {
    const isOpen = (queue: string) => !held.has(queue) || (!!job.kind && held.get(queue) === job.kind);
    const starts = !awaitingDice.has(job) && job.queues.every(isOpen);
    for (const queue of job.queues) held.set(queue, starts ? job.kind : undefined);
    if (starts) void perform(job);
  }
}

/** Drops the jobs that are done. The writer then starts its own, and another tab of its user watches for a stall. */
function review(): void {
  isReviewDue = false;
  const notStarted = [...waiting.values()].filter((job) => !running.has(job));
  for (const job of notStarted) {
    if (job.isDone()) waiting.delete(job.id);
  }
  if (!waiting.size) takeovers = 0;

  const own = notStarted.filter((job) => waiting.has(job.id) && userFor(job)?.isSelf && !job.isEarly?.());
  if (isWriter()) startJobs(own);
  const isStuck = !isWriter() && !isStale() && own.some((job) => !awaitingDice.has(job));
  if (!isStuck) stopWatchdog();
  else if (takeovers < MOST_TAKEOVERS) watchdog ??= setTimeout(losePatience, PATIENCE_MS * 2 ** takeovers);
}

/** Takes the flag from another tab of this user, which has closed or is frozen. */
function losePatience(): void {
  stopWatchdog();
  takeovers++;
  void becomeWriter();
}

function stopWatchdog(): void {
  clearTimeout(watchdog);
  watchdog = undefined;
}

/** A tab that read its jobs from the log may have two of one millisecond in another order than the last writer had. */
function putBegunJobsFirst(): void {
  const notBegun = [...waiting.values()].filter((job) => !job.hasBegun?.());
  for (const job of notBegun) {
    waiting.delete(job.id);
    waiting.set(job.id, job);
  }
}

export async function becomeWriter(): Promise<void> {
  // The watchdog tries again if this fails.
  await takeFlag().catch(console.warn);
  putBegunJobsFirst();
  noteProgress();
}

/** Looks at the list once the events of this instant are over, so that jobs that arrive together start together. */
export function reviewJobs(): void {
  if (isReviewDue || !waiting.size) return;
  isReviewDue = true;
  void nextTask().then(review);
}

/** Restarts the wait before a takeover. Call it when this user's writer is seen at work. */
export function noteProgress(): void {
  stopWatchdog();
  reviewJobs();
}

/** Whether this tab is still at work on a job, which another tab may have finished meanwhile. */
export const isRunning = (id: string): boolean => [...running].some((job) => job.id === id);

/** Adds a job, or replaces the one that has its id. */
export function enqueue(job: Job): void {
  const couldDo = game.user.isGM || !!job.actors?.every((actor) => actor.isOwner);
  if (!couldDo || isNewerWorld() || job.isDone()) return;
  waiting.set(job.id, job);
  if (job.after) awaitingDice.add(job);
  void job.after?.then(() => {
    awaitingDice.delete(job);
    reviewJobs();
  });
  reviewJobs();
}
