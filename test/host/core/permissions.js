// Who may write what, on plain sources: the server enforces it and the client's canUserModify repeats it.
// Evidence: dnd5e issue 3021; foundryvtt issues 11250, 11311 and 14584.
import { OWNERSHIP, PERMISSIONS, ROLES } from "./constants.js";

export const isMaster = (user) => user.role >= ROLES.ASSISTANT;

/** `chain` is `[{type, source}]`, from the top-level document down. `actorOf` finds a base actor's source. */
export function ownershipLevel(user, chain, actorOf) {
  if (isMaster(user)) return OWNERSHIP.OWNER;
  const { type, source } = chain.at(-1);
  const level = (map) => map?.[user._id] ?? map?.default ?? OWNERSHIP.NONE;
  if (type === "User") return source._id === user._id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if ((type === "ChatMessage" || type === "Macro") && source.author === user._id) return OWNERSHIP.OWNER;
  if (type === "Token" || type === "Combatant") {
    return level({ ...actorOf(source.actorId)?.ownership, ...(source.actorLink ? {} : source.delta?.ownership) });
  }
  return chain.length > 1 ? ownershipLevel(user, chain.slice(0, -1), actorOf) : level(source.ownership);
}

const CREATE = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE", JournalEntry: "JOURNAL_CREATE" };
const USER_KEYS = ["_id", "flags", "hotbar", "character", "color", "avatar"];

export function mayWrite(user, action, chain, actorOf, changes = {}) {
  if (isMaster(user)) return true;
  const { type, source } = chain.at(-1);
  const owns = ownershipLevel(user, chain, actorOf) === OWNERSHIP.OWNER;
  const keys = Object.keys(changes).map((key) => key.replace(/^(-=|==)/, ""));
  if (type === "User") return owns && action === "update" && keys.every((key) => USER_KEYS.includes(key));
  if (type === "Token" && action !== "update") return false;
  if (action === "create" && chain.length === 1) {
    return type in CREATE ? user.role >= PERMISSIONS[CREATE[type]] : source.author === user._id;
  }
  return owns && !keys.includes("ownership") && (changes.author ?? user._id) === user._id;
}
