// What people do to the world with Foundry's own tools, past the system.
import { userIdOf } from "../../host/store/loading.js";
import { BY_HAND, clickByHand } from "./actions.js";

const WHOLE = { ...BY_HAND, diff: false, recursive: false };

const actorOf = (figure) => figure && { uuid: figure.actor };
const isToken = (figure) => figure?.actor.startsWith("Scene");
const tokenOf = (figure) => (isToken(figure) ? figure : undefined);
const worldActorOf = (figure) => (isToken(figure) ? undefined : actorOf(figure));

/** What the fault "a document is deleted" picks from. Each gives a click, like an action. */
export function deletionsAt({ chance }, { master, area, creature, carried, recent }) {
  const byMaster = (name, documents, act) => clickByHand(name, master(), documents, act);
  const remove = (_at, document) => document.delete(BY_HAND);
  const stack = (whose = creature()) => whose && carried(master(), whose);
  return {
    item: () => byMaster("delete an item", [stack()], remove),
    figure: () => byMaster("delete an actor or a token", [chance(0.5) ? area() : creature()], remove),
    message: () => byMaster("delete a message", [recent(master(), () => true)], remove),
    log: () =>
      byMaster("clear the log", [], ({ ChatMessage }) =>
        ChatMessage.deleteDocuments([], { ...BY_HAND, deleteAll: true }),
      ),
    /** Linking a token takes its own actor away. */
    tokenActor: () =>
      byMaster("link a token", [tokenOf(creature())], (_at, token) => token.update({ actorLink: true }, BY_HAND)),
  };
}

/** Each gives a click, like an action. `players` are the users at the table. */
export function meddlingAt({ pick, chance, between }, { master, owner, area, creature, carried }, players) {
  const byMaster = (name, documents, act) => clickByHand(name, master(), documents, act);
  const subject = () => (chance(0.5) ? area() : creature());
  const stack = (whose = creature()) => whose && carried(master(), whose);
  const exported = new Map();

  /** Types another figure into an actor's data. */
  function retype({ system, items = [] }) {
    if ("die" in system) system.die = pick([4, 6, 8]);
    else if (items.length && chance(0.5)) pick(items).system.quantity = between(1, 9);
    else system.health.value = between(0, 12);
  }

  return {
    copyActor: () =>
      byMaster("copy an actor", [worldActorOf(creature())], (_at, actor) =>
        actor.clone({}, { save: true, ...BY_HAND }),
      ),
    copyScene: () =>
      byMaster("copy a scene", [], ({ game }) =>
        game.scenes.active.clone({ active: false }, { save: true, ...BY_HAND }),
      ),
    copyItem: () =>
      byMaster("copy an item", [stack(), actorOf(creature())], (_at, item, actor) => {
        const keepId = !actor.items.has(item.id);
        return actor.createEmbeddedDocuments("Item", [item.toObject()], { ...BY_HAND, keepId });
      }),
    /** The file is exported on the spot, or was at the last import. */
    importActor: () =>
      byMaster("import an actor", [worldActorOf(subject())], (_at, actor) => {
        const data = (chance(0.5) && exported.get(actor.uuid)) || actor.toObject();
        exported.set(actor.uuid, actor.toObject());
        retype(data);
        return actor.update(data, WHOLE);
      }),
    updateWhole: () =>
      byMaster("update a whole actor", [worldActorOf(subject())], (_at, actor) => {
        const data = actor.toObject();
        retype(data);
        return actor.update(data, BY_HAND);
      }),
    updateDelta: () =>
      byMaster("update a token's delta", [tokenOf(subject())], (_at, token) => {
        const changes = token.actor.type === "area" ? { die: pick([4, 6, 8]) } : { health: { value: between(0, 12) } };
        return token.update({ "delta.system": changes }, BY_HAND);
      }),
    changeOwner() {
      const ownership = Object.fromEntries(players.map((player) => [userIdOf(player), pick([0, 3])]));
      return byMaster("change an owner", [worldActorOf(creature())], (_at, actor) =>
        actor.update({ ownership }, BY_HAND),
      );
    },
    toggleEffect() {
      const whose = creature();
      const value = pick(["5", "-4"]);
      const effect = { name: "Vigour", changes: [{ key: "system.health.max", mode: 2, value }] };
      const act = (_at, actor) =>
        actor.effects.getName("Vigour")?.delete(BY_HAND) ??
        actor.createEmbeddedDocuments("ActiveEffect", [effect], BY_HAND);
      return whose && clickByHand("toggle an effect", owner(whose.actor), [actorOf(whose)], act);
    },
  };
}
