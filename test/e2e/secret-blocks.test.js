import { describe, expect, test } from "vitest";
import { button, expectText, play, useTable } from "./support/play.js";
import { openSheet } from "./support/sheets.js";
import { notifications, VERSIONS } from "./support/table.js";

describe.each(VERSIONS)("a secret block on v%i", (version) => {
  const at = useTable({ version }, { master: "master", ada: "player1" });

  test("is revealed to the players and hidden again, and the text can still be edited", async () => {
    const id = await play(at, at.master, [], async () => {
      const description = '<p>Lettini</p><section class="secret" id="secret-1"><p>Un uovo</p></section>';
      return (await the.actor("Infermeria").update({ "system.description": description })).id;
    });
    const playersText = (await openSheet(at.ada, id)).locator(".sid-prose");
    const sheet = await openSheet(at.master, id);
    const tab = sheet.locator("[data-key=description]");
    await expectText(playersText).toBe("Lettini");

    await button(tab, "Rivela").click();
    await expectText(playersText).toBe("Lettini Un uovo");

    await tab.locator("button.toggle").click();
    await tab.locator(".editor-content").evaluate((editor) => editor.insertAdjacentHTML("beforeend", "<p>Buio</p>"));
    await tab.locator("[data-editor=save]").click();
    await expectText(playersText).toBe("Lettini Un uovo Buio");
    await expectText(tab).toContain("Buio");

    await button(tab, "Nascondi").click();
    await expectText(playersText).toBe("Lettini Buio");
    expect(await notifications(at.master)).toEqual([]);
  });
});
