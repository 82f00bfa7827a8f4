// Runs in the Master's page, on the cast of cast.js: one card of every kind, in its busiest state.
export async function postEveryCard() {
  const [ada, bruno, first, second, area, bridge] = game.scenes.active.tokens.contents;
  const item = (owner, test) => owner.actor.items.find(({ system }) => test(system));
  const throws = (...faces) => (CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 0.6) - 0.001));
  const knife = item(ada, ({ skill }) => skill === "melee");

  for (const share of [0.9, 0.7, 0.1]) {
    throws(share);
    await api.check(ada, { skill: "will", difficulty: 15 });
  }
  await api.check(ada, { skill: "craft" });
  throws(0.05);
  const wanted = area.actor.items.contents[0].name;
  await api.search(area, { searcher: ada, wanted });
  await api.giveFind((await api.search(area, { searcher: bruno, wanted })).message);
  await bridge.actor.update({ system: { die: 4, lootRule: "on", conditions: [{ name: wanted, shift: 1 }] } });
  throws(0.05, 1);
  await api.search(bridge, { searcher: ada, loot: true });
  await api.repair(bridge, { repairer: ada });

  throws(0.75, 0.1, 1, 1);
  const { message } = await api.oppose(ada, [bruno, first, second], { item: knife, modifier: -1 });
  await api.defend(message, { defender: first, skill: "endurance" });
  await api.rollDamage(message, { defender: first });
  await api.defend(message, { defender: second, skill: "endurance" });
  throws(0.9, 0.1, 0.9, 0.5, 0.5, 1);
  const volley = await api.volley([first, second, ada], [bruno]);
  for (const attacker of [first, second]) await api.defend(volley.message, { attacker });
  await api.rollDamage(volley.message, { attacker: first });
  await api.oppose(ada, null, { skill: "deceive" });
  const fire = await api.hazard([ada, bruno], { formula: "6d6", protection: "physical", label: wanted });
  await api.applyDamage(fire.message, { defender: ada });
  await api.use(
    item(ada, ({ healing }) => healing),
    { target: bruno },
  );
  await api.give(
    item(ada, ({ quantity, healing }) => quantity > 1 && !healing),
    bruno,
  );
  await api.use(item(ada, ({ modifiers, equipped }) => modifiers.length && !equipped));
  const radar = { name: wanted, type: "gear", system: { tracker: { range: 12 }, supply: { die: 6 } } };
  const [tracker] = await ada.actor.createEmbeddedDocuments("Item", [radar]);
  throws(0.05);
  await api.use(tracker);
  await api.openGear(second);
  const result = await Item.create({ name: wanted, type: "gear", system: { quantity: 2 } });
  const recipe = { result: result.uuid, difficulty: 5, ingredients: [{ name: wanted, quantity: 1 }] };
  const [known] = await bruno.actor.createEmbeddedDocuments("Item", [{ name: wanted, type: "recipe", system: recipe }]);
  await api.craft(bruno, known);
  const made = await api.check(bruno, { skill: "craft", difficulty: 10 });
  await api.giveFind(made.message, { name: wanted, parts: [{ name: wanted, quantity: 1 }] });
  const events = [{ at: 1, text: `${wanted} [[/pericolo 1d4 ${wanted}]]` }];
  await Actor.create({ name: wanted, type: "clock", system: { length: 2, secret: true, events } });
  const oxygen = { name: wanted, type: "gear", system: { equipped: true, supply: { die: 4, each: "turn" } } };
  await ada.actor.createEmbeddedDocuments("Item", [oxygen, oxygen]);
  await area.actor.update({ "system.hazard.formula": "1d6" });
  throws(0.05);
  await api.passTime();
  await ChatMessage.create({ type: "reading", system: { title: area.name, paragraphs: [wanted, wanted] } });
  await api.endEvening({ experience: 2, recover: { dice: true } });
  await api.request([ada, bruno], { skill: "will", difficulty: 15, modifier: -2 });
  await api.request([ada, bruno], { area });
}
