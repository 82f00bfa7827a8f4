import { afterEach, expect, test } from "vitest";
import { freshCast, lookUpAgain, QUIET_WORLD, seat } from "./support/cast.js";
import { button, cardOf, expectText, healthOf } from "./support/play.js";
import { openTable, ready } from "./support/table.js";

/** The table is told only after a request has stood still for 5 seconds. */
const NOTICE_TIMEOUT = { timeout: 20_000 };

let table;
afterEach(() => table?.close());

test("a Master who lost the connection is asked to reload, and the table is told that it waits", async () => {
  table = await openTable({ world: QUIET_WORLD });
  const master = await seat(table, "master");
  const ada = await seat(table, "player1");
  await freshCast(table, master);
  const id = await master.evaluate(async () => (await api.hazard(the.token("Ada"), { formula: "1" })).message.id);
  await table.sync();

  await master.evaluate("practiceTable.disconnect()");
  const banner = master.getByRole("alert").filter({ hasText: "La connessione si è interrotta" });
  await banner.waitFor();
  await ada.evaluate(async () => void (await the.actor("Ada").update({ "system.health.value": 4 })));
  await master.evaluate("practiceTable.connect()");
  await table.sync();

  await button(cardOf(ada, id), "Accetta").click();
  const notice = cardOf(ada, id).getByText("Si aspetta che master ricarichi la pagina");
  await notice.waitFor(NOTICE_TIMEOUT);
  expect([await healthOf(master, "Ada"), await healthOf(ada, "Ada")]).toEqual([20, 4]);

  await Promise.all([master.waitForEvent("load"), button(banner, "Ricarica").click()]);
  await lookUpAgain(await ready(master));
  await notice.waitFor({ state: "detached" });
  await table.sync();
  await expectText(cardOf(ada, id)).not.toContain("Si aspetta");
  expect([await healthOf(master, "Ada"), await healthOf(ada, "Ada"), await banner.count()]).toEqual([3, 3, 0]);
});
