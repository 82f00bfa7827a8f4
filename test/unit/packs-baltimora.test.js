import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { supplyOdds } from "../../src/rules/odds.ts";
import { library, readItems } from "../../tools/packs-library.js";
import { sampleWorld } from "../../tools/sample-world.js";

const world = sampleWorld();
const [scene] = world.scenes;
const drawing = readFileSync("assets/maps/baltimora.svg", "utf8");
const ofType = (type) => world.actors.filter((actor) => actor.type === type);
const actorOf = (token) => world.actors.find(({ _id }) => _id === token.actorId);
const tokensOf = (type) => scene.tokens.filter((token) => actorOf(token).type === type);

function drawnSegments(group, map = drawing) {
  const [lines] = map.match(new RegExp(`<g id="${group}".*?</g>`, "s"));
  return [...lines.matchAll(/points="(.+?)"/g)].flatMap(([, line]) => {
    const points = line.split(" ");
    return points.slice(1).map((end, index) => `${points[index]},${end}`);
  });
}

/** Whether a wall touches the step between two points. */
function blocks({ c: [ax, ay, bx, by] }, [px, py], [qx, qy]) {
  const side = (x1, y1, x2, y2, x, y) => Math.sign((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
  return (
    side(ax, ay, bx, by, px, py) !== side(ax, ay, bx, by, qx, qy) &&
    side(px, py, qx, qy, ax, ay) !== side(px, py, qx, qy, bx, by)
  );
}

const centreOf = ({ x, y }) => [x + scene.grid.size / 2, y + scene.grid.size / 2];

/** The centres of the squares that a token can walk to. */
function reach(token, walls) {
  const { size } = scene.grid;
  const seen = new Map([[String(centreOf(token)), centreOf(token)]]);
  for (const [x, y] of seen.values()) {
    if (x < 0 || y < 0 || x > scene.width || y > scene.height) continue;
    for (const next of [
      [x + size, y],
      [x - size, y],
      [x, y + size],
      [x, y - size],
    ]) {
      if (!walls.some((wall) => blocks(wall, [x, y], next))) seen.set(String(next), next);
    }
  }
  return { has: (other) => seen.has(String(centreOf(other))) };
}

describe("the deck", () => {
  const SPACE = { x: 0, y: 0 };
  const solid = scene.walls.filter(({ door }) => !door);

  test("has the size, the walls and the doors of its drawing", () => {
    const segments = (walls) => walls.map(({ c }) => c.join()).sort();
    expect(drawing).toContain(`width="${scene.width}" height="${scene.height}"`);
    expect(scene.padding).toBe(0);
    expect(segments(solid)).toEqual(drawnSegments("walls").sort());
    expect(segments(scene.walls.filter(({ door }) => door))).toEqual(drawnSegments("doors").sort());
  });

  test("puts each area in a sealed room of its own", () => {
    for (const token of tokensOf("area")) {
      const room = reach(token, scene.walls);
      expect([SPACE, ...tokensOf("area")].filter(room.has), token.name).toEqual([token]);
    }
  });

  test("lets the crew reach every token through the doors, and space only through a locked one", () => {
    const [first] = tokensOf("character");
    expect(scene.tokens.filter(reach(first, solid).has)).toEqual(scene.tokens);
    expect(reach(first, solid).has(SPACE)).toBe(true);
    expect(
      reach(
        first,
        scene.walls.filter(({ door, ds }) => !door || ds === 2),
      ).has(SPACE),
    ).toBe(false);
  });

  test("is lit, and the crew can see", () => {
    expect(scene.environment.globalLight.enabled).toBe(true);
    expect(tokensOf("character").map(({ sight }) => sight.enabled)).toEqual([true, true, true, true]);
  });

  test("places every actor, links all but the NPCs that are several, and hides only NPCs", () => {
    expect(new Set(scene.tokens.map(actorOf)).size).toBe(
      world.actors.length - ofType("clock").length - ofType("stash").length,
    );
    for (const token of scene.tokens) {
      const isOnly = scene.tokens.filter(({ actorId }) => actorId === token.actorId).length === 1;
      expect([token.actorLink, actorOf(token).prototypeToken.actorLink], token.name).toEqual([isOnly, isOnly]);
    }
    expect(new Set(scene.tokens.filter(({ hidden }) => hidden).map((token) => actorOf(token).type))).toEqual(
      new Set(["npc"]),
    );
    expect(tokensOf("npc").some(({ hidden }) => !hidden)).toBe(true);
  });

  test("numbers the NPCs that are several, as core will the next one, and no other", () => {
    const numbered = scene.tokens.filter((token) => actorOf(token).prototypeToken.appendNumber);
    expect(numbered.map(({ name }) => name)).toEqual([1, 2, 3].map((n) => `Brina strisciante (${n})`));
    expect(scene.tokens.filter((token) => token.name !== actorOf(token).name)).toEqual(numbered);
  });
});

describe("the areas", () => {
  test("are the two published ones, and nine marked as ours", () => {
    const published = ofType("area").filter(({ system }) => !system.masterNotes.includes("aggiunta da noi"));
    expect(published.map(({ name, system }) => [name, system.die])).toEqual([
      ["Infermeria", 8],
      ["Ponte di comando", 6],
    ]);
    expect(ofType("area")).toHaveLength(11);
    expect(ofType("area").filter(({ system }) => system.die === 4)).toHaveLength(5);
  });

  test("show their state on their token, and are open to players", () => {
    for (const token of tokensOf("area")) {
      const { system, img, ownership } = actorOf(token);
      const stocked = system.die === null ? "no-supplies" : `d${system.die}`;
      expect(img).toBe(`systems/sid-scorte/assets/dice/${system.damaged ? "damaged" : stocked}.svg`);
      expect([token.texture.src, ownership.default]).toEqual([img, 1]);
    }
  });

  test("stock the spare parts that the scenario asks for, and the ammunition of their weapons", () => {
    const finds = ofType("area").flatMap(({ items }) => items);
    const needed = [
      "Fusibile di potenza",
      "Refrigerante",
      "Componenti elettronici",
      ...finds.flatMap(({ system }) => system.ammunition ?? []),
    ];
    expect(finds.map(({ name }) => name)).toEqual(expect.arrayContaining(needed));
  });

  test("are such that gathering the spare parts more likely than not empties one", () => {
    const recipes = ofType("character").flatMap(({ items }) => items);
    const needs = ["Quadro di potenza", "Circuito di raffreddamento"].flatMap(
      (name) => recipes.find((recipe) => recipe.name === name).system.ingredients,
    );
    const carried = (name) =>
      recipes.reduce((sum, item) => sum + (item.name === name ? (item.system.quantity ?? 0) : 0), 0);
    /** The best chance of emptying no room, over every room that has the part. */
    function spares({ name, quantity }, loots) {
      const chances = ofType("area").flatMap(({ system, items }) => {
        const each = items.find((item) => item.name === name)?.system.quantity * ((loots && system.lootYield) || 1);
        return each ? 1 - supplyOdds(system.die).within(Math.ceil(Math.max(0, quantity - carried(name)) / each)) : [];
      });
      return Math.max(...chances);
    }
    const emptied = (loots) => 1 - needs.reduce((chance, part) => chance * spares(part, loots), 1);
    expect([emptied(false), emptied(true)]).toEqual([1 - 0.75 ** 6, 1 - 0.75 ** 4]);
  });

  test("have tables with one result for each face", () => {
    expect(world.tables).toHaveLength(3);
    for (const { formula, results } of world.tables) {
      const faces = results.flatMap(({ range: [from, to] }) =>
        Array.from({ length: to - from + 1 }, (_, i) => from + i),
      );
      expect(faces).toEqual(Array.from({ length: Number(formula.replace("1d", "")) }, (_, i) => i + 1));
    }
  });
});

describe.each([
  ["baltimora", "Brina cacciatrice"],
  ["valsalice", "Lupo"],
])("the adventure %s", (name, hunterName) => {
  const { actors, scenes } = sampleWorld(name);

  test("has one hunter, which starts hidden and whose omen does not name it", () => {
    const hunters = actors.filter(({ system }) => system.hunt?.speed);
    expect(hunters.map((hunter) => hunter.name)).toEqual([hunterName]);
    const [{ _id, system }] = hunters;
    expect(scenes[0].tokens.filter(({ actorId }) => actorId === _id).map(({ hidden }) => hidden)).toEqual([true]);
    expect(system.hunt.omen).not.toMatch(/brina|lupo/i);
  });

  test("gives one character the recipe of a tracker, and its ingredients", () => {
    const trackers = Object.values(readItems()).filter(({ data }) => data.system.tracker);
    const canBuild = ({ items }) => {
      const recipe = items.find(({ system }) => trackers.some(({ uuid }) => uuid === system.result));
      const carried = (part) => items.find((item) => item.name === part)?.system.quantity ?? 0;
      return recipe?.system.ingredients.every((part) => carried(part.name) >= part.quantity);
    };
    expect(actors.filter(canBuild)).toHaveLength(1);
  });

  test("lets the crew find a shelter from the cause of each area", () => {
    const areas = actors.filter(({ type }) => type === "area");
    const causes = areas.flatMap(({ system }) => system.hazard?.cause ?? []);
    const shelters = areas.flatMap(({ items }) => items).flatMap(({ system }) => system.shelters ?? []);
    expect(causes).not.toEqual([]);
    expect(shelters).toEqual(expect.arrayContaining(causes));
  });

  test("keeps the Master's links and directions out of the clock's public texts", () => {
    const { events } = actors.find(({ type }) => type === "clock").system;
    const texts = events.filter((event) => event.public).map(({ text }) => text);
    expect(texts).not.toEqual([]);
    expect(texts.filter((text) => /\[\[|diario|Lapo|strisciant/.test(text))).toEqual([]);
  });
});

test("no adversary of the compendium hunts, and no ready place wounds", () => {
  const { adversaries, places } = library();
  expect(adversaries.actors.filter(({ system }) => system.hunt)).toEqual([]);
  expect(places.actors.filter(({ system }) => system.hazard?.formula)).toEqual([]);
});

test("Valsalice has the walls and the doors of its drawing", () => {
  const [{ walls, width, height }] = sampleWorld("valsalice").scenes;
  const map = readFileSync("assets/maps/valsalice.svg", "utf8");
  expect(map).toContain(`width="${width}" height="${height}"`);
  const drawn = ["walls", "doors"].flatMap((group) => drawnSegments(group, map));
  expect(walls.map(({ c }) => c.join()).sort()).toEqual(drawn.sort());
});

test("the sample world gives four players a character each, and the first a kit to equip", () => {
  const owners = world.users.map(({ _id, character }) => [
    _id,
    world.actors.find((actor) => actor._id === character).ownership[_id],
  ]);
  expect(owners).toEqual([1, 2, 3, 4].map((n) => [`player${n}000000000`, 3]));
  expect(scene.active).toBe(true);
  const [medic] = ofType("character");
  expect(medic.system.skills.medicine.grade).toBeGreaterThan(0);
  expect(medic.items.find(({ name }) => name === "Kit medico").system).toMatchObject({
    equipped: false,
    modifiers: [{ target: "medicine", value: 2 }],
  });
});
