type Windows = typeof import("../../windows");

/** Calls into `src/windows.ts`, which is fetched the first time. */
export async function onDemand<Result>(call: (windows: Windows) => Result | Promise<Result>): Promise<Result> {
  return call(await import("../../windows"));
}
