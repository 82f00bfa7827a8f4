import { describe, expect, test } from "vitest";
import { expectFlawless, submit, token } from "./support/master.js";
import { button, cardOf, drawnCards, expectText, play, useTable } from "./support/play.js";
import { forceDice } from "./support/table.js";

describe("bluffs and narration", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1", bruno: "player2", third: "player3" });

  const contentOf = async (page, id) =>
    (await cardOf(page, id).locator(".message-content").innerHTML()).replace(/\b[A-Za-z0-9]{16}\b/g, "");

  async function hear(lying, face) {
    const speak = async (lies) => (await api.oppose(the.token("Ada"), the.token("Bruno"), { lying: lies })).message.id;
    const id = await play(at, at.ada, [[11, 20]], speak, lying);
    const asked = await contentOf(at.bruno, id);
    await forceDice(at.bruno, [[face, 20]]);
    await button(cardOf(at.bruno, id), "Cercare/Individuare").click();
    await expectText(cardOf(at.third, id)).toContain("Ha ascoltato");
    await at.table.sync();
    return { id, asked, listener: await contentOf(at.bruno, id), bystander: await contentOf(at.third, id) };
  }

  test("every result looks the same to the listener, except a win against a lie", async () => {
    const [caught, ...others] = [
      await hear(true, 17),
      await hear(true, 4),
      await hear(false, 17),
      await hear(false, 4),
    ];
    expect(caught.listener).toContain("Qualcosa non torna");
    expect([...new Set(others.map(({ listener }) => listener))]).toEqual([expect.stringContaining("Niente di strano")]);
    const all = [caught, ...others];
    for (const view of ["asked", "bystander"]) expect(new Set(all.map((each) => each[view])).size).toBe(1);
    for (const { asked, listener } of all) expect(asked + listener).not.toMatch(/Ingannare|Bluff|Vince|\b(11|17|4)\b/);
    await expectText(cardOf(at.master, caught.id)).toContain("Ada → Bruno, 11 a 17: Qualcosa non torna");
  });

  test("a player starts one from the sheet, with what they say", async () => {
    const { ada, bruno } = at;
    await token(ada, "Bruno").hover();
    await ada.keyboard.press("t");
    await ada.evaluate(() => api.runShortcut({ actor: the.actor("Ada").uuid, skill: "deceive" }));
    const dialog = ada.locator(".sid-prompt");
    await dialog.getByText("Dico la verità").click();
    await dialog.getByLabel("Narrazione").fill("Non ho <i>toccato</i> niente");
    await expectFlawless(dialog);
    await submit(dialog);
    await expectText(drawnCards(ada)).toMatch(/dice la verità/i);
    await expectText(drawnCards(bruno)).toMatch(/Non ho <i>toccato<\/i> niente Dialogo Ada/i);
  });

  test("Racconta adds a line to a roll that is made, rewrites it and takes it away", async () => {
    const { ada, bruno, master } = at;
    const id = await play(at, ada, [[5, 8]], async () => (await api.search(the.actor("Infermeria"))).message.id);
    async function narrate(page, text) {
      await button(cardOf(page, id), "Racconta").click();
      await page.locator(".sid-prompt input").fill(text);
      await submit(page.locator(".sid-prompt"));
    }
    const expectLines = () => expect.poll(() => cardOf(bruno, id).locator(".sid-narration").allInnerTexts());
    expect(await button(cardOf(bruno, id), "Racconta").count()).toBe(0);
    await narrate(ada, "Sotto il lettino");
    await narrate(master, "Qualcosa si muove");
    await narrate(ada, "Dietro lo specchio");
    await expectLines().toEqual(["Dietro lo specchio", "Qualcosa si muove"]);
    await narrate(ada, " ");
    await expectLines().toEqual(["Qualcosa si muove"]);
  });
});
