type Windows = typeof import("../windows");

let windows: Windows | undefined;

/** Calls into `src/windows.ts`, which is fetched the first time. From then on the call is made at once. */
export async function onDemand<Result>(call: (windows: Windows) => Result | Promise<Result>): Promise<Result> {
  windows ??= await import("../windows");
  return call(windows);
}
