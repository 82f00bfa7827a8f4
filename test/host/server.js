// The practice table's server: the built package over HTTP, and the world over a WebSocket. Loopback only.
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { WebSocketServer } from "ws";
import { bundle } from "./bundle.js";
import { CORE_VERSIONS } from "./core/constants.js";
import { serveFile } from "./files.js";
import { readPackage } from "./package.js";
import { USER_NAMES, userIdOf } from "./store/loading.js";
import { WorldStore } from "./store/store.js";

const SAVE_DELAY = 500;

/** Delays each step by the latency of its moment, and keeps their order even when that changes. */
function delayLine(latency) {
  const queue = [];
  const drain = () => {
    while (queue.length && queue[0].due <= performance.now()) queue.shift().step();
    if (queue.length) setTimeout(drain, queue[0].due - performance.now()).unref();
  };
  return (step) => {
    if (queue.push({ step, due: performance.now() + latency() }) === 1) drain();
  };
}

/** Writes the world a moment after it changes, through a rename so that a crash leaves the old file whole. */
function saver(path, snapshot) {
  let timer;
  const save = () => {
    clearTimeout(timer);
    timer = undefined;
    if (!path) return;
    writeFileSync(`${path}.tmp`, `${JSON.stringify(snapshot(), null, 2)}\n`);
    renameSync(`${path}.tmp`, path);
  };
  return { save, soon: () => path && (timer ??= setTimeout(save, SAVE_DELAY)) };
}

export async function startTable({
  packageDir,
  version = 14,
  world,
  savePath,
  latency = 0,
  port = 0,
  modules = [],
  redirects = false,
}) {
  if (!(version in CORE_VERSIONS)) throw new Error(`The practice table has no profile for version ${version}`);
  const [{ manifest, packs }] = await Promise.all([readPackage(packageDir), bundle("page/main.js")]);
  const table = { manifest, version: Number(version), packageDir: resolve(packageDir), redirects };
  const disk = saver(savePath, () => store.snapshot());
  let writes = 0;
  const store = new WorldStore({
    ...table,
    world,
    packs,
    modules,
    now: Date.now,
    random: Math.random,
    onChange() {
      writes++;
      disk.soon();
    },
  });

  const server = createServer((request, response) => serveFile({ ...table, files: store.files }, request, response));
  await once(server.listen(port, "127.0.0.1"), "listening");

  // Any web page can try to open a socket on loopback: only the table's own is let in.
  const verifyClient = ({ origin }) => !origin || /^http:\/\/(localhost|127\.0\.0\.1)(:\d+)?$/.test(origin);
  const sockets = new WebSocketServer({ server, verifyClient });
  sockets.on("connection", (socket, request) => {
    const name = new URL(request.url, "http://localhost").searchParams.get("user");
    if (!USER_NAMES.includes(name)) return socket.close();
    const [inward, outward] = [delayLine(() => latency), delayLine(() => latency)];
    const connection = store.connect(userIdOf(name), (text) => outward(() => socket.send(text)));
    socket.on("message", (data) => inward(() => connection.receive(String(data))));
    socket.on("close", () => inward(connection.close));
    socket.on("error", () => socket.terminate());
  });

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    snapshot: () => store.snapshot(),
    writes: () => writes,
    setLatency: (milliseconds) => void (latency = milliseconds),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      await closed;
      disk.save();
    },
  };
}
