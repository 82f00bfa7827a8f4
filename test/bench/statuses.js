/* global timeUntil */
import { benchTable, join, LAG, ratio, settle, sideBySide } from "./measure.js";

// These run in the page.
function timeCheck(name) {
  const last = () => document.querySelector("#chat-log").lastElementChild;
  const before = last();
  const roll = () =>
    name
      ? api.check(the.actor(name), { skill: "medicine", difficulty: 15 })
      : new foundry.dice.Roll("1d20").toMessage();
  return timeUntil(roll, () => last() !== before && (!name || last().querySelector("[data-tone]")));
}

const timeAccept = (id) =>
  timeUntil(
    () => api.applyDamage(the.message(id)),
    () => document.querySelector('[data-token-name="Ada"] [data-status=inspired]'),
  );

export async function statuses(options) {
  const { table, master } = await benchTable(options);
  const ada = await join(table, "player1");
  await master.evaluate(async () => {
    for (const { id } of CONFIG.statusEffects.slice(0, 7)) await api.setStatus(the.actor("Bruno"), id);
    await the.item("Ada", "Bende").update({ system: { status: "inspired", quantity: 99 } });
  });
  table.setLatency(LAG);
  const check = (page, name) => () => settle(table).then(() => page.evaluate(timeCheck, name));
  async function accept() {
    const id = await ada.evaluate(async () => {
      await api.setStatus(the.actor("Ada"), "inspired", { active: false });
      return (await api.use(the.item("Ada", "Bende"))).message.id;
    });
    await settle(table);
    return ada.evaluate(timeAccept, id);
  }
  const [all, none, accepted, bare] = await sideBySide(
    11,
    check(master, "Bruno"),
    check(master, "Drone"),
    accept,
    check(ada),
  );
  await table.close();
  return [
    ratio("a check with 7 statuses / with none, 50 ms of lag", all, none, 1.2),
    ratio("accepting a status / a bare 1d20, 50 ms of lag", accepted, bare, 4.3),
  ];
}
