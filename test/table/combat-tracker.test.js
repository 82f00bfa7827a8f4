import { describe, expect, test } from "vitest";
import { useCast, VERSIONS } from "./support/cast.js";

async function turnsOf({ ui }) {
  const context = {};
  await ui.combat._prepareTrackerContext(context, {});
  return context.turns;
}

const namesFor = async (tab) => (await turnsOf(tab)).map(({ name }) => name).sort();

async function fight(master, ...names) {
  for (const name of names) await master.token(name).toggleCombatant();
  return master.game.combat;
}

const exportedLog = ({ game }) => game.messages.map((message) => message.export()).join("\n");

describe.each(VERSIONS)("the combat tracker on v%i", (version) => {
  useCast({ version });

  test("masks a token that shows no name, for as long as it does not", async ({ master, ada, rest, join }) => {
    await master.token("Tecnico").update({ displayName: 0, "texture.src": "segreto.webp" });
    await fight(master, "Ada", "Tecnico");
    await rest();
    for (const player of [ada, await join("player2")]) {
      expect(await namesFor(player)).toEqual(["Ada", "Qualcosa"]);
      // Other trackers, such as Carousel, read the combatants themselves.
      const faces = player.game.combat.combatants.map(({ name, img }) => [name, img]);
      expect(JSON.stringify([faces, await turnsOf(player)])).not.toMatch(/Tecnico|segreto/);
    }
    expect(await namesFor(master)).toEqual(["Ada", "Tecnico"]);

    await master.token("Tecnico").update({ displayName: 50 });
    await rest();
    expect(await namesFor(ada)).toEqual(["Ada", "Tecnico"]);
    await master.token("Tecnico").update({ displayName: 0 });
    await rest();
    expect(await namesFor(ada)).toEqual(["Ada", "Qualcosa"]);
  });

  test("names a masked creature to a player who is given it", async ({ master, ada, bruno, rest }) => {
    await master.token("Drone").update({ displayName: 0 });
    await fight(master, "Drone");
    const owners = master.game.actors.getName("Androide infiltrato");
    await owners.update({ [`ownership.${ada.game.user.id}`]: 3 });
    await rest();
    expect(await namesFor(ada)).toEqual(["Drone"]);
    await owners.update({ [`ownership.${ada.game.user.id}`]: 0 });
    await rest();
    expect([await namesFor(ada), await namesFor(bruno)]).toEqual([["Qualcosa"], ["Qualcosa"]]);
  });

  test("follows a token that is hidden or revealed after it joined", async ({ master, ada, rest }) => {
    await master.token("Drone").update({ hidden: true });
    await fight(master, "Tecnico", "Drone");
    await rest();
    expect(await namesFor(ada)).toEqual(["Tecnico"]);

    await master.token("Drone").update({ hidden: false });
    await master.token("Tecnico").update({ hidden: true });
    await rest();
    expect(await namesFor(ada)).toEqual(["Drone"]);
  });

  test("hides a hidden token that a macro adds, and masks it if the Master shows its row", async (context) => {
    const { master, ada, rest } = context;
    const combat = await fight(master, "Ada");
    const { id, actorId, parent } = await master.token("Drone").update({ hidden: true });
    const [drone] = await combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: parent.id }]);
    await rest();
    expect(await namesFor(ada)).toEqual(["Ada"]);
    await drone.update({ hidden: false });
    await rest();
    expect(await namesFor(ada)).toEqual(["Ada", "Qualcosa"]);
  });

  test("does not give away the actor of a combatant that has no token", async ({ master, ada, rest }) => {
    const combat = await fight(master, "Ada");
    const actorId = master.game.actors.getName("Androide infiltrato").id;
    await combat.createEmbeddedDocuments("Combatant", [{ actorId }]);
    await combat.rollAll();
    await rest();
    expect(await namesFor(ada)).toEqual(["Ada", "Qualcosa"]);
    expect(exportedLog(master)).not.toContain("Androide");
  });

  test("keeps the order and drops the NPCs' figures while those are secret", async ({ master, ada, rest }) => {
    await fight(master, "Ada", "Tecnico");
    await master.token("Ada").combatant.update({ initiative: 7 });
    await master.token("Tecnico").combatant.update({ initiative: 12 });
    const figuresFor = async (tab) => (await turnsOf(tab)).map(({ initiative }) => initiative);
    await rest();
    expect(await figuresFor(ada)).toEqual([12, 7]);
    await master.game.settings.set("sid-scorte", "hideNpcFigures", true);
    await rest();
    expect(await figuresFor(ada)).toEqual([null, 7]);
    expect(await figuresFor(master)).toEqual([12, 7]);
  });

  test.for([
    ["a hidden token", (master) => master.token("Drone").update({ hidden: true })],
    ["a hidden row", (master) => master.token("Drone").combatant.update({ hidden: true })],
    ["a masked name", (master) => master.token("Drone").update({ displayName: 0 })],
    ["a secret figure", (master) => master.game.settings.set("sid-scorte", "hideNpcFigures", true)],
  ])("posts no initiative for %s", async ([, makeSecret], { master, ada, rest }) => {
    const combat = await fight(master, "Ada", "Drone");
    await makeSecret(master);
    await rest();
    await combat.rollAll();
    await rest();
    expect(ada.game.messages.map(({ alias }) => alias)).toEqual(["Ada"]);
    expect(exportedLog(master)).not.toContain("Drone");
    expect(master.token("Drone").combatant.initiative).toBeGreaterThan(0);
  });

  test("posts the initiative of an NPC that is in plain sight", async ({ master, ada, rest }) => {
    await (await fight(master, "Drone")).rollAll();
    await rest();
    expect(ada.game.messages.map(({ alias, whisper }) => [alias, whisper])).toEqual([["Drone", []]]);
  });
});
