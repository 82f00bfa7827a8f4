// The client's end of the wire.
import { host } from "./state.js";

const waiting = new Map();
let lastId = 0;

export function request(message) {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    host.send(JSON.stringify({ ...message, id: lastId }));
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
