import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TEMPLATE_FILE, templateOf } from "../../tools/template.js";
import { VERSIONS } from "./support/table.js";

test.each(VERSIONS)("template.json lists the models' defaults on v%i", async (version) => {
  const listed = JSON.parse(readFileSync(TEMPLATE_FILE, "utf8"));
  expect(listed, "Run `npm run template`").toEqual(JSON.parse(await templateOf({ version })));
});
