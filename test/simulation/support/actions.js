// What people do at the table. Each picks, from what one tab shows, something to press.
import { FULL_HEALTH, heroOf, STATUS } from "./world.js";

const RECENT = 4;

/** Marks the writes that people and modules make without the system. */
export const BY_HAND = { byHand: true };

/**
 * What there is to pick from. `focus` names the few areas and creatures that a seed fights over.
 * A click is `{name, tab, about, act}`: `act` can run on any tab, and `about` is what its refusals may speak of.
 */
export function choicesAt(table, { pick, chance }, focus) {
  const tabs = (wanted) => pick(table.openTabs.filter((tab) => !tab.isFrozen && wanted(tab)));
  const master = () => tabs(({ game }) => game.user.isGM);
  /** The token or the actor of that name, or one of its copies. */
  function figure(name) {
    const { game } = table.openTabs[0];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.getName(name) ?? []);
    const found = pick(tokens.length ? tokens : game.actors.filter((actor) => actor.name === name));
    const actor = found?.documentName === "Token" ? found.actor : found;
    return actor ? { uuid: found.uuid, actor: actor.uuid } : undefined;
  }
  const creature = () => figure(pick(chance(0.9) ? focus.creatures : [...focus.players.map(heroOf), "DroneB"]));
  return {
    master,
    figure,
    creature,
    anyone: () => tabs(() => true),
    player: () => tabs(({ game }) => !game.user.isGM),
    owner: (uuid) =>
      (chance(0.75) && tabs((tab) => !tab.game.user.isGM && tab.fromUuidSync(uuid)?.isOwner)) || master(),
    area: () => figure(pick(focus.areas)),
    other: ({ actor }) => [creature(), creature(), creature()].find((rival) => rival && rival.actor !== actor),
    recent: (tab, wanted) => pick(tab?.game.messages.filter(wanted).slice(-RECENT) ?? []),
    carried: (tab, { actor }, wanted = () => true) => pick(tab?.fromUuidSync(actor)?.items.filter(wanted) ?? []),
  };
}

/** `act` gets the tab, and its own copy of each of `documents`. A tab that lacks one has nothing to press. */
export function click(name, tab, about, documents, act) {
  if (!tab || documents.includes(undefined)) return undefined;
  const copiesOn = (at) => documents.map(({ uuid }) => at.fromUuidSync(uuid));
  const isShown = (copy) => copy && (copy.documentName !== "Token" || copy.actor);
  const isOn = (at) => copiesOn(at).every(isShown);
  return { name, tab, about, isByHand: /^(edit|set|forge) /.test(name), isOn, act: (at) => act(at, ...copiesOn(at)) };
}

/** A click on one of Foundry's own tools. */
export function clickByHand(name, tab, documents, act) {
  const pressed = click(name, tab, {}, documents, act);
  return pressed && { ...pressed, isByHand: true };
}

const forge = (tab, type, system, rolls = []) => tab.ChatMessage.create({ type, system, rolls });

function areaActions({ pick, chance }, { master, player, owner, anyone, area, figure, recent, creature }) {
  const onArea = (name, tab, act, place = area(), about = {}) =>
    click(name, tab, { area: place?.uuid, ...about }, [place], act);
  const characterOf = (tab) => ({ owns: tab?.game.user.isGM ? [] : [tab?.game.user.character?.uuid] });
  const onCard = (name, tab, card, act, about) =>
    click(name, tab, { card: card?.id, area: card?.system.area.uuid, ...about }, [card], act);
  const edit = (name, changes) =>
    onArea(name, master(), (_at, place) => (place.actor ?? place).update(changes, BY_HAND));
  return {
    search() {
      const tab = (chance(0.9) && player()) || master();
      const loot = chance(0.5);
      return onArea("search", tab, (at, token) => at.api.search(token, { loot }), area(), characterOf(tab));
    },
    answerAsk() {
      const tab = master();
      const answer = pick(["search", "search", "loot", "deny"]);
      const ask = recent(tab, ({ type, system }) => type === "ask" && !system.answer);
      return onCard("answer an ask", tab, ask, (at, card) => at.flows.answerAsk(card, answer));
    },
    resume() {
      const tab = player();
      const isLeft = ({ type, system, isAuthor }) => isAuthor && (type === "ask" ? system.answer : system.isStale);
      const card = recent(tab, isLeft);
      const about = { owns: [card?.system.party.uuid] };
      return onCard("throw again", tab, card, (at, own) => at.flows.resumeSearch(own), about);
    },
    request() {
      const place = area();
      const hero = creature();
      const act = (at, token, row) => at.api.request([row], { area: token });
      return click("request", master(), { area: place?.uuid }, [place, hero], act);
    },
    answerRequest() {
      const request = recent(anyone(), ({ type }) => type === "request");
      const row = request && pick(request.system.rows).uuid;
      const act = (at, card) => at.flows.answerRequest(card, row);
      return row && onCard("answer a request", owner(row), request, act, { owns: [row] });
    },
    repair() {
      const tab = (chance(0.8) && player()) || master();
      const place = area();
      const isDamaged = place && tab?.fromUuidSync(place.actor)?.system.damaged;
      return isDamaged && onArea("repair", tab, (at, token) => at.api.repair(token), place, characterOf(tab));
    },
    restock: () => onArea("restock", master(), (at, token) => at.api.restock(token)),
    editArea: () =>
      edit("edit an area", chance(0.7) ? { "system.die": pick([4, 4, 6, 8]) } : { "system.damaged": chance(0.7) }),
    condition() {
      const conditions = pick([[], [{ name: "Fire", shift: -1 }], [{ name: "Scanner", shift: 1 }]]);
      return edit("set a condition", { "system.conditions": conditions });
    },
    undoEntry() {
      const tab = master();
      const place = area();
      const actor = place && tab?.fromUuidSync(place.actor);
      const entry = actor && pick(tab.flows.historyOf(actor.system).slice(0, RECENT));
      const act = (at, token) => at.flows.undoEntry(token, entry.id);
      return entry && onArea("undo on an area", tab, act, place, { entry: entry.id, card: entry.id });
    },
    trespass() {
      async function act(at, token) {
        const roll = await at.flows.SupplyRoll.of((token.actor ?? token).system.thrownDie || 4).evaluate();
        return forge(at, "search", { area: at.flows.partyOf(token) }, [roll]);
      }
      return onArea("forge a search", player(), act, figure(pick(["Vault", "Bridge"])));
    },
  };
}

function fightActions(
  { pick, chance, between },
  { master, player, owner, anyone, creature, other, figure, ...choices },
) {
  const { recent, carried } = choices;
  const isOffered = ({ damage, settlement }) => (damage.defender ?? damage.attacker) && !settlement;
  /** Presses something on a row of a recent fight, as some tab sees it. */
  function onRow(name, wanted, act, who = owner) {
    const rowsOf = ({ type, system }) => (type === "opposed" ? system.fight.rows.filter((r) => wanted(r, system)) : []);
    const card = recent(anyone(), (candidate) => rowsOf(candidate).length);
    if (!card) return undefined;
    const { party, damage } = pick(rowsOf(card));
    const wounded = damage.attacker && !damage.defender ? card.system.party.uuid : party.uuid;
    const about = { card: card.id, row: party.uuid, owns: [party.uuid, card.system.party.uuid].filter(Boolean) };
    return click(name, who(wounded, about.owns), about, [card], (at, own) => act(at, own, { defender: party.uuid }));
  }
  return {
    attack() {
      const attacker = creature();
      const targets = attacker ? [other(attacker), ...(chance(0.3) ? [other(attacker)] : [])] : [];
      const tab = attacker && owner(attacker.actor);
      const pistol = tab && carried(tab, attacker, ({ name }) => name === "Pistol");
      const rounds = pistol && carried(tab, attacker, ({ name }) => name === "Rounds");
      const about = {
        owns: [attacker?.uuid],
        stacks: [pistol, rounds].flatMap((item) => item?.uuid ?? []),
        pistol: pistol?.uuid,
      };
      return click("attack", tab, about, [attacker, ...targets], (at, own, ...defenders) =>
        at.api.oppose(own, defenders, { item: at.fromUuidSync(pistol?.uuid), modifier: 4 }),
      );
    },
    volley() {
      const attacker = creature();
      const ally = figure("DroneB");
      const target = attacker && other(attacker);
      if (!ally || target?.actor === ally.actor) return undefined;
      const about = { owns: [attacker?.uuid, ally.uuid] };
      const tab = master();
      const pistol = attacker && carried(tab, attacker, ({ name }) => name === "Pistol");
      const rounds = pistol && carried(tab, attacker, ({ name }) => name === "Rounds");
      Object.assign(about, { pistol: pistol?.uuid, stacks: [pistol, rounds].flatMap((item) => item?.uuid ?? []) });
      return click("volley", tab, about, [attacker, ally, target], (at, one, another, defender) =>
        at.api.volley([one, another], defender, { modifier: 4 }),
      );
    },
    defendVolley() {
      const waits = ({ fight }) => !fight.rows[0].defence;
      const card = recent(anyone(), ({ type, system }) => type === "volley" && system.lines.some(waits));
      const line = card?.system.lines.find(waits);
      const row = line?.rows[0].party.uuid;
      const about = { card: line?.id, row, owns: [row] };
      return card && click("defend a volley", owner(row), about, [card], (at, own) => at.api.defend(own));
    },
    automate() {
      const name = pick(["autoDefence", "npcAutoDefence", "npcAutoDamage", "npcAutoDamage"]);
      const tab = name === "autoDefence" ? player() : master();
      const isOn = chance(0.85);
      return click(`set ${name}`, tab, {}, [], ({ game }) => game.settings.set("sid-scorte", name, isOn));
    },
    defend() {
      const waits = ({ defence }, { kind }) => kind === "attack" && !defence;
      return onRow("defend", waits, (at, card, row) => at.api.defend(card, row));
    },
    rollDamage() {
      const isOwed = ({ defence, damage }) => defence && !damage.defender && !damage.attacker;
      return onRow("roll damage", isOwed, (at, card, row) => at.api.rollDamage(card, row));
    },
    rule() {
      const winner = pick(["attacker", "defender"]);
      const act = (at, card, row) => at.flows.rule(card, { winner }, row);
      return onRow("overrule", ({ settlement }) => !settlement, act, master);
    },
    hazard: () =>
      click("hazard", master(), {}, [creature(), creature()], (at, ...victims) =>
        at.api.hazard(victims, { formula: "1d10" }),
      ),
    heal() {
      const healer = figure(pick(["Hero2", "Hero3"]));
      const tab = healer && owner(healer.actor);
      const kit = tab && carried(tab, healer, ({ name }) => name === "Medkit");
      const about = { owns: [healer?.uuid], stacks: [kit?.uuid] };
      return click("heal", tab, about, [kit, creature()], (at, item, target) => at.api.use(item, { target }));
    },
    accept() {
      const amount = chance(0.4) ? between(0, FULL_HEALTH) : undefined;
      const act = (at, card, row) => at.api.applyDamage(card, { ...row, amount });
      const pressed = onRow("accept", isOffered, act, amount !== undefined && chance(0.7) ? master : owner);
      return pressed && { ...pressed, about: { ...pressed.about, amount } };
    },
    acceptAll() {
      const pressed = onRow("accept all", isOffered, (at, card) => at.flows.acceptAll(card), master);
      return pressed && { ...pressed, about: { card: pressed.about.card, isBulk: true } };
    },
    decline() {
      const pressed = onRow("decline", isOffered, (at, card, row) => at.api.declineDamage(card, row));
      return pressed && { ...pressed, about: { ...pressed.about, changes: true } };
    },
    /** Either side names one of a few figures, so that the two often agree. */
    offer() {
      const isBetweenPlayers = (row, card) =>
        isOffered(row) && [row.party, card.party].every(({ owners }) => owners.length);
      const act = (at, card, row) => at.api.offerDamage(card, { ...row, amount });
      const amount = pick([0, 2, 2, 2]);
      const pressed = onRow("offer", isBetweenPlayers, act, (_wounded, sides) => owner(pick(sides)));
      return pressed && { ...pressed, about: { ...pressed.about, changes: true } };
    },
    /** A player accepts less than was proposed, past the command's checks. */
    cheat() {
      function act(at, card, { defender }) {
        const { party, undoCount } = card.system.fight.rows.find((row) => row.party.uuid === defender);
        const move = { act: "accept", undoCount, victim: "defender", amount: 1 };
        return forge(at, "reply", { card: card.id, row: defender, party, move, embedded: true });
      }
      return onRow("forge a figure", isOffered, act);
    },
    undoWound() {
      const isSettled = ({ settlement }) => settlement;
      return onRow("undo a wound", isSettled, (at, card, row) => at.api.undo(card, row));
    },
    editHealth() {
      const whose = creature();
      const value = pick([0, between(1, FULL_HEALTH), FULL_HEALTH]);
      const act = (_at, actor) => actor.update({ "system.health.value": value }, BY_HAND);
      return whose && click("edit health", owner(whose.actor), {}, [{ uuid: whose.actor }], act);
    },
    setStatus() {
      const whose = creature();
      const options = { active: chance(0.6), turns: pick([undefined, 1, 5]) };
      const act = (at, actor) => at.api.setStatus(actor, STATUS, options);
      return whose && click("set a status", owner(whose.actor), { owns: [whose.uuid] }, [whose], act);
    },
    meddle() {
      function act(at, card, { defender }) {
        const { party, undoCount } = card.system.fight.rows.find((row) => row.party.uuid === defender);
        const move = { act: "accept", undoCount, victim: "defender", amount: 5 };
        const isStranger = at.fromUuidSync(defender)?.isOwner === false;
        return isStranger && forge(at, "reply", { card: card.id, row: defender, party, move, embedded: true });
      }
      return onRow("forge a wound", isOffered, act, player);
    },
  };
}

function itemActions({ pick, chance, between }, { master, player, owner, creature, other, figure, recent, carried }) {
  const drone = () => figure(pick(["DroneA", "DroneA", "DroneB"]));
  /** Who hands over what to whom: an owner gives, or a player takes from a drone. */
  function deal(giver = creature()) {
    const thief = giver?.uuid.startsWith("Scene") && chance(0.6) && player();
    const { uuid } = (thief && thief.game.user.character) || {};
    const taker = uuid ? { uuid, actor: uuid } : giver && other(giver);
    return { giver, taker, tab: taker && (uuid ? thief : owner(giver.actor)) };
  }
  function onFind(name, wanted, act) {
    const tab = master();
    const card = recent(tab, ({ type, system }) => type === "search" && wanted(system));
    const about = { card: card?.id, entry: card?.id, area: card?.system.area.uuid, finder: card?.system.party.uuid };
    return click(name, tab, about, [card], act);
  }
  return {
    give() {
      const { giver, taker, tab } = deal();
      const item = tab && carried(tab, giver);
      const quantity = chance(0.6) ? between(1, 3) : undefined;
      const about = { giver: giver?.actor, taker: taker?.uuid, stacks: [item?.uuid], quantities: [quantity] };
      return click("give", tab, about, [item, taker], (at, gift, to) => at.api.give(gift, to, { quantity }));
    },
    takeAll() {
      const { giver, taker, tab } = deal(drone());
      const about = { giver: giver?.actor, taker: taker?.uuid };
      const actors = [giver, taker].map((each) => each && { uuid: each.actor });
      return click("take all", tab, about, actors, (at, from, to) => at.flows.takeAll(from, to));
    },
    openGear: () => click("open gear", master(), {}, [drone()], (at, token) => at.flows.openGear(token)),
    editQuantity() {
      const whose = creature();
      const quantity = between(0, 9);
      const tab = whose && owner(whose.actor);
      const act = (_at, stack) => stack.update({ "system.quantity": quantity }, BY_HAND);
      return tab && click("edit a quantity", tab, {}, [carried(tab, whose)], act);
    },
    giveFind() {
      const find = { name: "Gems", quantity: between(1, 3) };
      const isOpen = ({ yieldsFind, delivery }) => yieldsFind && !delivery.grant;
      return onFind("give a find", isOpen, (at, card) => at.api.giveFind(card, find));
    },
    takeFindBack() {
      const act = chance(0.5) ? (at, card) => at.flows.takeFindBack(card) : (at, card) => at.api.undo(card);
      return onFind("take a find back", ({ delivery }) => delivery.grant, act);
    },
    steal() {
      const tab = player();
      const victim = creature();
      const item = victim && tab?.game.user.character && carried(tab, victim, ({ isOwner }) => !isOwner);
      return click("forge a gift", tab, {}, [item || undefined], (at, { uuid, name, actor }) => {
        const [party, recipient] = [actor, at.game.user.character].map((each) => at.flows.partyOf(each));
        return forge(at, "handover", { party, recipient, item: { uuid, name }, quantity: 1 });
      });
    },
  };
}

export const actionsAt = (random, choices) => ({
  ...areaActions(random, choices),
  ...fightActions(random, choices),
  ...itemActions(random, choices),
});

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
    editArea: 3,
    condition: 1,
    undoEntry: 5,
    giveFind: 2,
    trespass: 1,
  },
  places: { move: 8, wall: 3, editPlace: 3, searchInside: 3, check: 3, search: 8, answerAsk: 3 },
  finds: { search: 3, giveFind: 8, takeFindBack: 8, undoEntry: 2, give: 2, editQuantity: 1 },
  fights: {
    attack: 3,
    volley: 2,
    defendVolley: 3,
    automate: 3,
    defend: 6,
    rollDamage: 2,
    rule: 1,
    hazard: 3,
    heal: 2,
    accept: 12,
    acceptAll: 2,
    decline: 2,
    offer: 8,
    cheat: 1,
    undoWound: 6,
    editHealth: 3,
    setStatus: 2,
    meddle: 1,
  },
  items: {
    give: 14,
    takeAll: 2,
    openGear: 2,
    editQuantity: 3,
    heal: 2,
    attack: 1,
    search: 3,
    giveFind: 5,
    takeFindBack: 4,
    steal: 1,
  },
};
