// What people do at the table. Each picks, from what one tab shows, something to press.
import { AREAS, CREATURES, FULL_HEALTH, heroOf, nameAt, ownersOf, PLAYERS } from "./world.js";

const RECENT = 4;

/** A click: who makes it, and what it does on any tab of someone who could. */
const click = (name, tab, act) => tab && { name, tab, act };

/** `focus` holds the few areas and creatures that this seed fights over. */
export function actionsAt(table, focus) {
  const { pick, chance, between } = table.random;
  const master = () => pick(table.openTabs.filter((tab) => tab.isMaster));
  const player = () => pick(table.openTabs.filter((tab) => !tab.isMaster));
  const tabOf = (names) => pick(table.openTabs.filter((tab) => names.includes(tab.name)));
  const owner = (name) => (chance(0.75) && tabOf(ownersOf(name))) || master();
  const area = () => pick(chance(0.9) ? focus.areas : Object.keys(AREAS));
  const creature = () => pick(chance(0.9) ? focus.creatures : CREATURES);
  const other = (name) => pick([...focus.creatures, pick(CREATURES)].filter((rival) => rival !== name));
  const figure = (tab, name) => tab.token(name) ?? tab.actor(name);
  const anyone = () => pick(table.openTabs);
  const recent = (tab, wanted) => pick(tab?.game.messages.filter(wanted).slice(-RECENT) ?? []);
  const onCard = (name, tab, message, act) =>
    message && click(name, tab, (at) => at.own(message) && act(at, at.own(message)));
  const onItem = (name, tab, item, act) => item && click(name, tab, (at) => at.own(item) && act(at, at.own(item)));
  const carried = (tab, name, wanted = () => true) => pick(tab?.actor(name).items.filter(wanted) ?? []);
  const edit = (document, path, value, now) => value !== now && document.update({ [`system.${path}`]: value });

  /** A row of a recent fight, as some tab sees it. */
  function row(wanted) {
    const rowsOf = ({ type, system }) => (type === "opposed" ? system.fight.rows.filter((r) => wanted(r, system)) : []);
    const message = recent(anyone(), (candidate) => rowsOf(candidate).length);
    if (!message) return {};
    const { party, blows } = pick(rowsOf(message));
    const wounded = nameAt(blows.attacker && !blows.defender ? message.system.party.uuid : party.uuid);
    return { message, defender: party.uuid, wounded };
  }
  const isOffered = ({ blows, settlement }) => (blows.defender ?? blows.attacker) && !settlement;
  function onRow(name, wanted, act, who = ({ wounded }) => owner(wounded)) {
    const found = row(wanted);
    const { message, defender } = found;
    return message && onCard(name, who(found), message, (at, card) => act(at, card, { defender }));
  }

  function forge(tab, type, system, rolls = []) {
    return tab.ChatMessage.create({ type, system, rolls, flags: { world: { forged: true } } });
  }

  const areas = {
    search() {
      const [name, loot] = [area(), chance(0.5)];
      const tab = chance(0.9) ? player() : master();
      return click("search", tab, (at) => at.api.search(at.token(name), { loot }));
    },
    answerAsk() {
      const [tab, answer] = [master(), pick(["search", "search", "loot", "deny"])];
      const ask = recent(tab, ({ type, system }) => type === "ask" && !system.answer);
      return onCard("answer an ask", tab, ask, (at, card) => at.flows.answerAsk(card, answer));
    },
    resume() {
      const tab = player();
      const isLeft = ({ type, system, isAuthor }) => isAuthor && (type === "ask" ? system.answer : system.isStale);
      return onCard("throw again", tab, recent(tab, isLeft), (at, card) => at.flows.resumeSearch(card));
    },
    request() {
      const [name, heroes] = [area(), [heroOf(pick(PLAYERS)), heroOf(pick(PLAYERS))]];
      const rows = (at) => heroes.map((hero) => at.actor(hero));
      return click("request", master(), (at) => at.api.request(rows(at), { area: at.token(name) }));
    },
    answerRequest() {
      const request = recent(anyone(), ({ type }) => type === "request");
      const uuid = request && pick(request.system.rows).uuid;
      const tab = uuid && owner(nameAt(uuid));
      return onCard("answer a request", tab, request, (at, card) => at.flows.answerRequest(card, uuid));
    },
    repair() {
      const tab = chance(0.8) ? player() : master();
      const name = pick(Object.keys(AREAS).filter((candidate) => tab?.actor(candidate).system.damaged));
      return name && click("repair", tab, (at) => at.api.repair(at.token(name)));
    },
    restock() {
      const name = area();
      const isLow = ({ system }) => system.die < system.fullDie;
      return click("restock", master(), (at) => isLow(at.actor(name)) && at.api.restock(at.token(name)));
    },
    editArea() {
      const name = area();
      const [field, value] = chance(0.8) ? ["die", pick([4, 4, 6, 8])] : ["damaged", chance(0.5)];
      const act = (at) => edit(at.actor(name), field, value, at.actor(name).system[field]);
      return click("edit an area", master(), act);
    },
    condition() {
      const [name, conditions] = [area(), pick([[], [{ name: "Fire", shift: -1 }], [{ name: "Scanner", shift: 1 }]])];
      return click("set a condition", master(), (at) => edit(at.actor(name), "conditions", conditions));
    },
    undoEntry() {
      const [tab, name] = [master(), area()];
      const entry = pick(tab?.actor(name).system.account.ledger.entries.slice(-RECENT) ?? []);
      return entry && click("undo on an area", tab, (at) => at.flows.undoEntry(at.token(name), entry.id));
    },
    trespass() {
      const name = pick(["Vault", "Bridge"]);
      return click("forge a search", player(), async (at) => {
        const roll = await at.flows.SupplyRoll.of(at.actor(name).system.thrownDie || 4).evaluate();
        return forge(at, "search", { area: at.flows.partyOf(at.token(name)) }, [roll]);
      });
    },
  };

  const fights = {
    attack() {
      const name = creature();
      const targets = [other(name), ...(chance(0.3) ? [other(name)] : [])].filter(Boolean);
      return click("attack", owner(name), (at) => {
        const item = at.actor(name).items.getName("Pistol") ?? null;
        const defenders = targets.map((target) => figure(at, target));
        return at.api.oppose(figure(at, name), defenders, { item, modifier: 4 });
      });
    },
    defend: () =>
      onRow(
        "defend",
        ({ defence, withdrawn }, { kind }) => kind === "attack" && !defence && !withdrawn,
        (at, card, options) => at.api.defend(card, options),
      ),
    rollDamage: () =>
      onRow(
        "roll damage",
        ({ defence, blows }) => defence && !blows.defender && !blows.attacker,
        (at, card, options) => at.api.rollDamage(card, options),
      ),
    rule() {
      const winner = pick(["attacker", "defender"]);
      const act = (at, card, options) => at.flows.rule(card, { winner }, options);
      return onRow("overrule", ({ settlement }) => !settlement, act, master);
    },
    hazard() {
      const names = [creature(), creature()];
      const victims = (at) => [...new Set(names)].map((name) => figure(at, name));
      return click("hazard", master(), (at) => at.api.hazard(victims(at), { formula: "1d10" }));
    },
    heal() {
      const [name, target] = [pick(["Hero2", "Hero3"]), creature()];
      const tab = owner(name);
      const kit = carried(tab, name, (item) => item.name === "Medkit");
      return onItem("heal", tab, kit, (at, item) => at.api.use(item, { target: figure(at, target) }));
    },
    accept() {
      const amount = chance(0.4) ? between(0, FULL_HEALTH) : undefined;
      return onRow("accept", isOffered, (at, card, options) => at.api.applyDamage(card, { ...options, amount }));
    },
    decline: () => onRow("decline", isOffered, (at, card, options) => at.api.declineDamage(card, options)),
    undoWound: () =>
      onRow(
        "undo a wound",
        ({ settlement }) => settlement,
        (at, card, options) => at.api.undo(card, options),
      ),
    editHealth() {
      const [name, value] = [creature(), pick([0, between(1, FULL_HEALTH), FULL_HEALTH])];
      const act = (at) => edit(at.actor(name), "health.value", value, at.actor(name).system.health.value);
      return click("edit health", owner(name), act);
    },
    meddle() {
      const stranger = () => tabOf(["player7"]);
      const act = (at, card, { defender }) => {
        const { party, round } = card.system.fight.rows.find((candidate) => candidate.party.uuid === defender);
        const move = { act: "accept", round, victim: "defender", amount: 5 };
        return nameAt(defender) !== "Hero7" && forge(at, "reply", { card: card.id, row: defender, party, move });
      };
      return onRow("forge a wound", isOffered, act, stranger);
    },
  };

  const items = {
    give() {
      const name = creature();
      const [tab, to] = [name.startsWith("Drone") && chance(0.6) ? player() : owner(name), other(name)];
      const item = carried(tab, name);
      const quantity = chance(0.6) ? between(1, 3) : undefined;
      const taker = (at) => (at.actor(name).isOwner ? figure(at, to) : at.game.user.character);
      return to && onItem("give", tab, item, (at, gift) => at.api.give(gift, taker(at), { quantity }));
    },
    openGear() {
      const name = pick(["DroneA", "DroneB"]);
      return click("open gear", master(), (at) => at.flows.openGear(at.token(name)));
    },
    editQuantity() {
      const [name, value] = [creature(), between(0, 9)];
      const tab = owner(name);
      // Nobody edits or uses Gems, so their total depends on requests alone.
      const item = carried(tab, name, (candidate) => candidate.name !== "Gems");
      return onItem("edit a quantity", tab, item, (_at, stack) =>
        edit(stack, "quantity", value, stack.system.quantity),
      );
    },
    giveFind() {
      const [tab, quantity] = [master(), between(1, 3)];
      const search = recent(tab, ({ system }) => system.yieldsFind && !system.delivery.grant);
      return onCard("give a find", tab, search, (at, card) => at.api.giveFind(card, { name: "Gems", quantity }));
    },
    takeFindBack() {
      const tab = master();
      const search = recent(tab, ({ system }) => system.delivery?.grant);
      const act = chance(0.5) ? (at, card) => at.flows.takeFindBack(card) : (at, card) => at.api.undo(card);
      return onCard("take a find back", tab, search, act);
    },
    steal() {
      const tab = tabOf(["player7"]);
      return onItem("forge a gift", tab, carried(tab, pick(["Hero1", "Hero2"])), (at, { uuid, name, actor }) => {
        const [party, recipient] = [actor, at.game.user.character].map(at.flows.partyOf);
        return forge(at, "handover", { party, recipient, item: { uuid, name } });
      });
    },
  };

  return { ...areas, ...fights, ...items };
}

/** How often each action is tried, by what the seed is mostly about. */
export const THEMES = {
  areas: {
    search: 12,
    answerAsk: 5,
    resume: 1,
    request: 1,
    answerRequest: 3,
    repair: 4,
    restock: 3,
    editArea: 2,
    condition: 1,
    undoEntry: 4,
    trespass: 1,
  },
  fights: {
    attack: 3,
    defend: 6,
    rollDamage: 2,
    rule: 1,
    hazard: 3,
    heal: 2,
    accept: 12,
    decline: 2,
    undoWound: 6,
    editHealth: 3,
    meddle: 1,
  },
  items: {
    give: 14,
    openGear: 1,
    editQuantity: 3,
    heal: 1,
    attack: 1,
    search: 3,
    giveFind: 5,
    takeFindBack: 4,
    steal: 1,
  },
};
