import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isSameThing, NameIndex } from "../../src/rules/names.ts";

/** Each is one thing, in the singular and the plural, and no two of them are the same thing. */
const NOUNS = [
  "pesce pesci, pesca pesche, mazza mazze, mazzo mazzi, foglia foglie, foglio fogli, camicia camicie, camice camici",
  "freccia frecce, fungo funghi, medico medici, arco archi, arca arche, arma armi, ala ali, chiave chiavi",
  "benda bende, pozione pozioni, valigia valigie, uovo uova, osso ossa, uomo uomini",
  "bolt bolts, torch torches, berry berries, knife knives, glass glasses, tooth teeth",
].flatMap((line) => line.split(", ").map((pair) => pair.split(" ")));

const ARTICLES = ["", "il ", "la ", "l'", "l’", "gli ", "un ", "un'", "una ", "delle ", "dei ", "the ", "some "];

const STYLES = [
  (name) => name,
  (name) => name.toUpperCase(),
  (name) => name.replace("a", "à"),
  (name) => ` ${name.replaceAll(" ", "  ")} `,
];

/** A thing of one or two nouns, as someone might write it. */
const written = (nouns) =>
  fc
    .record({ number: fc.nat(1), article: fc.constantFrom(...ARTICLES), style: fc.constantFrom(...STYLES) })
    .map(({ number, article, style }) => style(article + nouns.map((forms) => forms[number]).join(" di ")));

const things = fc.array(fc.constantFrom(...NOUNS), { minLength: 1, maxLength: 2 });

/** Words that differ mostly in their endings, so that many of them match. */
const lookalikes = fc
  .tuple(
    fc.constantFrom("", "le "),
    fc.constantFrom("pesc", "frecc", "uov", "uom", "uomin", "kni", "al", "m"),
    fc.constantFrom("", "a", "e", "i", "o", "he", "hi", "ia", "io", "s", "es", "y", "ies", "fe", "ves", "an", "en"),
  )
  .map((pieces) => pieces.join(""));

describe("two names", () => {
  test.each([
    ["Pozione di guarigione", "pozioni di  guarigione"],
    ["Kit medico", "i kit medici"],
    ["Moneta d'oro", "monete d’oro"],
    ["Freccia (rotta)", "Frecce (rotte)"],
    ["Caffè", "del caffe"],
  ])("%j and %j are one thing", (a, b) => expect(isSameThing(a, b)).toBe(true));

  test.each([
    ["Pesce", "Pesche"],
    ["Pala", "Pali"],
    ["Pale", "Pali"],
    ["Rami", "Rame"],
    ["Cella A", "Cella E"],
    ["Arco", "Arco lungo"],
    ["Scanner 2", "Scanner 3"],
    ["Kit medico", "kit da scasso"],
    ["La", "Le"],
  ])("%j and %j are two things", (a, b) => expect(isSameThing(a, b)).toBe(false));

  test("are one thing in any case, with any accents or article, and in either number", () => {
    const twice = things.chain((nouns) => fc.tuple(written(nouns), written(nouns)));
    fc.assert(
      fc.property(twice, ([a, b]) => isSameThing(a, b)),
      { seed: 1, numRuns: 1000 },
    );
  });

  test("of different nouns are never one thing", () => {
    const forms = NOUNS.flatMap((noun) => noun.map((word) => ({ noun, word })));
    const confused = forms.flatMap((a) => forms.filter((b) => a.noun !== b.noun && isSameThing(a.word, b.word)));
    expect(confused).toEqual([]);
  });

  test("in -o never match -a or -e, but for the irregular plurals", () => {
    const stems = fc.stringMatching(/^[b-z]{2,6}$/).filter((stem) => !["uov", "oss", "dit", "corn"].includes(stem));
    const differ = (stem, ending) => !isSameThing(`${stem}o`, stem + ending);
    fc.assert(fc.property(stems, fc.constantFrom("a", "e", "he"), differ), { seed: 1, numRuns: 1000 });
  });
});

describe("an index of names", () => {
  test("finds exactly what comparing with every name finds, from either side", () => {
    function agrees(names, wanted) {
      const found = new NameIndex(names, String).all(wanted).toSorted();
      expect(found).toEqual(names.filter((name) => isSameThing(wanted, name)).toSorted());
    }
    fc.assert(fc.property(fc.array(lookalikes, { minLength: 60, maxLength: 80 }), lookalikes, agrees), {
      seed: 1,
      numRuns: 300,
    });
  });

  test("puts the very name before a plural", () => {
    const index = new NameIndex(["Bende", "La benda", "Benda", "bende"], String);
    expect(index.all("benda")).toEqual(["Benda", "La benda", "Bende", "bende"]);
    expect(index.first("delle bende")).toBe("Bende");
  });
});

test.each([
  ["un kit medico", ["Kit medico"]],
  ["FUSIBILI", ["Fusibile"]],
  ["una tuta", ["Tuta spaziale"]],
  ["delle celle", ["Cella di energia"]],
  ["kit", ["Kit medico", "Kit da scasso"]],
  ["del cibo", []],
  ["", []],
])("%j is near to %j", (typed, names) => {
  const shelf = [
    "Kit medico",
    "Kit da scasso",
    "Fusibile",
    "Tuta spaziale",
    "Cella di energia",
    "Maschera del saldatore",
  ];
  expect(new NameIndex(shelf, String).near(typed)).toEqual(names);
});
