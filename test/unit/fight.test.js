import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { standing } from "../../src/rules/fight";
import { winnerOf } from "../../src/rules/opposed";
import { playFight } from "../../src/rules/replies";

fc.configureGlobal({ seed: 6 });

const party = (uuid) => ({ uuid, name: uuid, img: "", masked: false, npc: false, owners: [uuid] });
const [ada, bruno, carla] = ["ada", "bruno", "carla"].map(party);
const armour = [
  { label: "Giubbotto", value: 2 },
  { label: "Scudo", value: 1 },
];

/** Ada attacks Bruno with a total of 14. */
const attack = (changes) => ({
  id: "card",
  kind: "attack",
  attacker: ada,
  rows: [{ party: bruno, protection: armour }],
  total: 14,
  wounds: true,
  damageKind: "physical",
  defences: ["athletics", "endurance"],
  dodges: ["athletics"],
  counterBlow: true,
  winnerAgainst: (defence) => winnerOf(changes?.total ?? 14, defence),
  ...changes,
});

const reply = (by, move, rest) => ({
  row: "bruno",
  party: bruno,
  move,
  total: 0,
  byMaster: by === "master",
  speaksFor: ({ uuid }) => by === "master" || by === uuid,
  ...rest,
});
const APPLIED = { outcome: "applied", before: 20, after: 16 };
const defend = (total, by = "bruno", skill = "endurance", rest = {}) =>
  reply(by, { act: "defend", skill }, { total, ...rest });
const damage = (total, by = "ada", victim = "defender") =>
  reply(by, { act: "damage", victim, weapon: "", kind: "physical", protection: armour }, { total });
const rule = (ruling, by = "master") => reply(by, { act: "rule", ruling });
const accept = (undoCount, by = "bruno", rest = { stamp: APPLIED }) =>
  reply(by, { act: "accept", undoCount, victim: "defender", amount: 4 }, rest);
const step = (act, undoCount, by = "bruno", rest = {}) => reply(by, { act, undoCount }, rest);
const undo = (undoCount) => step("undo", undoCount, "bruno", { stamp: { outcome: "undone", before: 16, after: 20 } });
const hit = [defend(10), damage(7)];

/** Replies are named by their place in the list. */
function play(replies, opening = attack()) {
  const fight = playFight(
    opening,
    replies.map((each, index) => ({ ...each, id: `${index}` })),
  );
  const [row] = fight.rows;
  return { ...fight, row, ...(row && standing(opening, row)), ignored: Object.fromEntries(fight.ignored) };
}

describe("the defence", () => {
  test("decides nothing until it comes", () => {
    expect(play([damage(7)])).toMatchObject({ winner: undefined, tie: false, ignored: { 0: "noDamage" } });
  });

  test("is the first valid reply, whatever comes before and after", () => {
    const attempts = fc.array(
      fc.tuple(
        fc.integer({ min: 1, max: 25 }),
        fc.constantFrom("bruno", "master", "carla", "ada"),
        fc.constantFrom("athletics", "endurance", "will"),
      ),
    );
    fc.assert(
      fc.property(attempts, (list) => {
        const first = list.findIndex(([, by, skill]) => ["bruno", "master"].includes(by) && skill !== "will");
        const { defence, ignored } = play(list.map((attempt) => defend(...attempt)));
        expect(defence).toBe(list[first]?.[0]);
        expect(Object.keys(ignored).map(Number)).toEqual([...list.keys()].filter((index) => index !== first));
      }),
    );
  });

  test("wins a tie, after which nobody is wounded", () => {
    expect(play([defend(14)])).toMatchObject({ winner: "defender", tie: true, victim: undefined });
  });

  test("in a contest is any skill, and wounds nobody", () => {
    const contest = attack({ kind: "contest", wounds: false });
    expect(play([defend(9, "bruno", "medicine")], contest)).toMatchObject({ winner: "attacker", victim: undefined });
    expect(play([defend(19, "bruno", "medicine")], contest)).toMatchObject({ winner: "defender", victim: undefined });
  });

  test("on an open card adds a row for each volunteer, but not for the attacker", () => {
    const as = (who) => defend(9, who.uuid, "endurance", { row: who.uuid, party: who });
    const { rows, ignored } = play([as(carla), as(ada), as(bruno), as(carla)], attack({ rows: [] }));
    expect(rows.map((row) => row.party)).toEqual([carla, bruno]);
    expect(ignored).toEqual({ 1: "notOnCard", 3: "alreadyAnswered" });
  });

  test("is too late once the attack is withdrawn, which spares only the rows not yet answered", () => {
    const two = attack({ rows: [bruno, carla].map((who) => ({ party: who, protection: [] })) });
    const withdraw = (by) => reply(by, { act: "withdraw" });
    const late = defend(9, "carla", "endurance", { row: "carla", party: carla });
    const { rows, ignored } = play([withdraw("bruno"), defend(9), withdraw("ada"), late, withdraw("ada")], two);
    expect(rows.map((row) => row.withdrawn)).toEqual([false, true]);
    expect(ignored).toEqual({ 0: "notOwner", 3: "withdrawn", 4: "alreadyAnswered" });
  });
});

describe("damage", () => {
  test("is the winner's first throw, less protection", () => {
    expect(play([defend(10), damage(9, "carla"), damage(7), damage(8)])).toMatchObject({
      victim: "defender",
      proposed: 4,
      ignored: { 1: "notOwner", 3: "alreadyRolled" },
    });
    expect(play([defend(10), damage(2)]).proposed).toBe(0);
  });

  test("may be rolled by the defender, but a counter-blow never by the attacker", () => {
    expect(play([defend(10), damage(7, "bruno")]).proposed).toBe(4);
    expect(play([defend(15), damage(5, "ada", "attacker")]).ignored).toEqual({ 1: "notOwner" });
  });

  test("goes back to the attacker only where a counter-blow is offered or granted", () => {
    const counter = damage(5, "bruno", "attacker");
    const ranged = attack({ counterBlow: false });
    expect(play([defend(15), counter])).toMatchObject({ victim: "attacker", proposed: 2 });
    expect(play([defend(15), counter], ranged).ignored).toEqual({ 1: "noDamage" });
    expect(play([defend(15), rule({ counterBlow: true }), counter], ranged).proposed).toBe(2);
    expect(play([defend(15), rule({ counterBlow: false })]).victim).toBeUndefined();
  });

  test("of a hazard needs no defence, and a healing follows its check", () => {
    expect(play([], attack({ kind: "hazard", total: 7 }))).toMatchObject({ victim: "defender", proposed: 4 });
    const healing = (outcome) =>
      attack({ kind: "healing", total: 7, outcome, rows: [{ party: bruno, protection: [] }] });
    expect([undefined, "success", "partial", "failure"].map((outcome) => play([], healing(outcome)).proposed)).toEqual([
      7, 7, 3, 0,
    ]);
  });
});

describe("a ruling", () => {
  test("is the Master's alone, and only until the row is settled", () => {
    const replies = [...hit, rule({ winner: "defender" }, "bruno"), accept(0), rule({ winner: "defender" })];
    expect(play(replies)).toMatchObject({ winner: "attacker", ignored: { 2: "masterOnly", 4: "alreadySettled" } });
  });

  test("adjusts a total, and replaces the earlier adjustment", () => {
    expect(play([defend(10), rule({ defence: 9 }), rule({ defence: 2 }), rule({ attack: -2 })])).toMatchObject({
      attack: 12,
      defence: 12,
      winner: "defender",
      tie: true,
    });
  });

  test("back and forth keeps the damage that was rolled", () => {
    expect(play([...hit, rule({ winner: "defender" })])).toMatchObject({ overruled: true, proposed: 0 });
    expect(play([...hit, rule({ winner: "defender" }), rule({ winner: "" })])).toMatchObject({
      overruled: false,
      proposed: 4,
    });
  });

  test("that forbids the dodge takes one back, and asks for another defence", () => {
    const replies = [
      defend(19, "bruno", "athletics"),
      rule({ noDodge: true }),
      defend(18, "bruno", "athletics"),
      defend(9),
    ];
    expect(play(replies)).toMatchObject({ defence: 9, ignored: { 2: "defenceNotAllowed" } });
  });
});

describe("a settlement", () => {
  test("is the wounded side's, and happens once between undos", () => {
    const { row, ignored } = play([
      ...hit,
      accept(0, "ada", {}),
      accept(0),
      accept(0, "master", {}),
      step("decline", 0),
    ]);
    expect([row.settlement.id, ignored]).toEqual(["3", { 2: "notOwner", 4: "alreadySettled", 5: "alreadySettled" }]);
  });

  test("that the referee refused leaves the offer open", () => {
    const stamp = { outcome: "refused", reason: "actorGone", before: 0, after: 0 };
    expect(play([...hit, accept(0, "bruno", { stamp }), accept(0)]).row.settlement.id).toBe("3");
  });

  test("that the referee applied stands against a ruling of the same instant", () => {
    expect(play([...hit, rule({ winner: "defender" }), accept(0)]).row.settlement.id).toBe("3");
    expect(play([...hit, rule({ winner: "defender" }), accept(0, "bruno", {})]).row.settlement).toBeUndefined();
  });

  test("is undone only when the referee has given the wound back, and a late click does not redo it", () => {
    expect(play([...hit, accept(0), step("undo", 0)]).row).toMatchObject({ undoCount: 0, undo: { id: "3" } });
    const { row, ignored } = play([...hit, accept(0), undo(0), accept(0, "bruno", {}), step("undo", 0), accept(1)]);
    expect([row.undoCount, row.settlement.id, ignored]).toEqual([1, "6", { 4: "alreadySettled", 5: "alreadyUndone" }]);
  });

  test("that declined is reopened, never undone", () => {
    const { row, ignored } = play([...hit, step("decline", 0, "master"), step("undo", 0), step("reopen", 0)]);
    expect([row.undoCount, row.settlement, ignored]).toEqual([1, undefined, { 3: "nothingToUndo" }]);
  });
});

describe("in any series of replies", () => {
  const [by, undoCount, total] = [
    fc.constantFrom("ada", "bruno", "bruno", "carla", "master"),
    fc.nat(2),
    fc.integer({ min: 8, max: 16 }),
  ];
  const anyReply = fc.oneof(
    fc.tuple(total, by, fc.constantFrom("athletics", "endurance", "will")).map((args) => defend(...args)),
    fc.tuple(total, by, fc.constantFrom("attacker", "defender")).map((args) => damage(...args)),
    fc
      .tuple(fc.constantFrom({ noDodge: true }, { attack: 3 }, { winner: "attacker" }, { winner: "" }), by)
      .map((args) => rule(...args)),
    fc.tuple(undoCount, by).map((args) => accept(...args)),
    fc.tuple(fc.constantFrom("decline", "reopen"), undoCount, by).map((args) => step(...args)),
    undoCount.map(undo),
  );
  const series = fc.array(anyReply, { maxLength: 30, size: "max" });
  const counted = (replies) => {
    const { ignored } = play(replies);
    return replies.filter((_, index) => !ignored[index]);
  };
  const summary = ({ attack, defence, winner, proposed, row }) => [
    attack,
    defence,
    winner,
    proposed,
    row.undoCount,
    row.settlement?.move,
  ];

  test("one that does not count changes nothing", () => {
    fc.assert(
      fc.property(series, (replies) => void expect(summary(play(counted(replies)))).toEqual(summary(play(replies)))),
      { numRuns: 300 },
    );
  });

  test("a bystander's never counts, and wounds and undos take turns", () => {
    fc.assert(
      fc.property(series, (replies) => {
        const kept = counted(replies);
        expect(kept.every(({ speaksFor }) => speaksFor(ada) || speaksFor(bruno))).toBe(true);
        const acts = kept.map(({ move }) => move.act).filter((act) => act === "accept" || act === "undo");
        expect(acts).toEqual(acts.map((_, index) => (index % 2 ? "undo" : "accept")));
      }),
      { numRuns: 300 },
    );
  });
});
