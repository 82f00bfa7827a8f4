import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const SMALLEST_REM = 0.75;

/** The least that a font size can come to, in rem. It is NaN for a size that ignores Foundry's font setting. */
function leastRem(size) {
  const floor = size.replace(/^(clamp|max)\(/, "");
  return Number(floor.match(/^([\d.]+)rem\b/)?.[1]);
}

const isReadable = (size) => size === "inherit" || (!size.includes("px") && leastRem(size) >= SMALLEST_REM);

const fontSizesIn = (text) => [...text.matchAll(/(?<![\w-])font(?:-size)?:\s*([^;"]+)/g)].map(([, size]) => size);

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);

test.each(["14px", "0.7rem", "0.85em", "smaller", "clamp(0.5rem, 2cqi, 1rem)", "clamp(1rem, 4vw, 52px)"])(
  "the font size %s is refused",
  (size) => expect(isReadable(size)).toBe(false),
);

test("every font size follows Foundry's setting, and is at least 12 px at the usual one", () => {
  const files = ["styles", "templates"].flatMap(filesIn).filter((file) => /\.(css|hbs)$/.test(file));
  const sizes = files.flatMap((file) => fontSizesIn(readFileSync(file, "utf8")).map((size) => ({ file, size })));
  expect(sizes).not.toEqual([]);
  expect(sizes.filter(({ size }) => !isReadable(size))).toEqual([]);
});
