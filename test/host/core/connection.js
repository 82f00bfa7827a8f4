// The client's end of the wire. A socket that drops holds what is sent until it is back, and nothing that was broadcast
// meanwhile is replayed. Evidence: socket.io's documentation; foundryvtt issues 10562 and 14645.
import { guarded, host, strict } from "./state.js";

const waiting = new Map();
let lastId = 0;

const listeners = { connect: [], disconnect: [] };
const held = [];

export const socket = strict("game.socket", {
  connected: true,
  on: (event, listener) => void listeners[event].push(listener),
});

export function setConnected(isConnected) {
  socket.connected = isConnected;
  if (isConnected) for (const text of held.splice(0)) host.send(text);
  for (const listener of listeners[isConnected ? "connect" : "disconnect"]) guarded("A socket's listener", listener);
}

export function request(message) {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    const text = JSON.stringify({ ...message, id: lastId });
    if (socket.connected) host.send(text);
    else held.push(text);
  });
}

/** Settles the request that `message` answers, if this client made it. */
export function settle(message, result) {
  if (message.from !== host.connectionId) return;
  const { resolve, reject } = waiting.get(message.id);
  waiting.delete(message.id);
  if (message.error) reject(new Error(message.error));
  else resolve(result);
}
