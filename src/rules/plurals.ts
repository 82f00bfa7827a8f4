// The singular and the plural of one word, in Italian and in English. Words come folded: lower case, with no accents.

/** Shorter words are letters and prepositions, which have no plural. */
const SHORTEST_NOUN = 3;

/** The singular of each plural that no ending explains. Such a plural matches no other word. */
const IRREGULAR = new Map(
  Object.entries({
    ali: "ala",
    braccia: "braccio",
    buoi: "bue",
    corna: "corno",
    dita: "dito",
    lenzuola: "lenzuolo",
    ossa: "osso",
    paia: "paio",
    uomini: "uomo",
    uova: "uovo",
    feet: "foot",
    men: "man",
    mice: "mouse",
    teeth: "tooth",
  }),
);

/** Words that look like a singular in -e, but whose twin in -i is another thing: pale and pali, rame and rami. */
const NO_PLURAL_IN_I = new Set(
  "bolle cappe case file gambe mele pale pere piante pile porte punte rame scale spille tappe tele torte vele".split(
    " ",
  ),
);

/** The ending of a singular, and what its plural has in that place. Every rule that fits gives one plural. */
const ENDINGS: [singular: RegExp, plural: string][] = [
  [/(?<![cg])a$/, "e"], // benda, bende; camicia, camicie
  [/(?<=[cg])a$/, "he"], // pesca, pesche; but not pesce
  [/(?<=[^aeiou]c|g)ia$/, "e"], // freccia, frecce
  [/(?<=m|ist|pirat|pianet|pilot)a$/, "i"], // arma, armi; but not pala, pali
  [/(?<![cg])o$/, "i"], // chiodo, chiodi
  [/(?<=[cg])o$/, "hi"], // fungo, funghi
  [/(?<=[ai]c|porc|grec|log|parag)o$/, "i"], // medico, medici
  [/io$/, "i"], // foglio, fogli
  [/(?<![hi]|cc|zz)e$/, "i"], // chiave, chiavi; but foglie and mazze are plurals already
  [/(?<!s)$/, "s"], // bolt, bolts
  [/(?<=[osxz]|[cs]h)$/, "es"], // torch, torches
  [/y$/, "ies"], // berry, berries
  [/(?:ff?|fe)$/, "ves"], // knife, knives
];

function isPluralOf(plural: string, singular: string): boolean {
  if (IRREGULAR.has(plural)) return IRREGULAR.get(plural) === singular;
  if (IRREGULAR.has(singular) || singular.length < SHORTEST_NOUN) return false;
  if (NO_PLURAL_IN_I.has(singular) && plural.endsWith("i")) return false;
  return ENDINGS.some(
    ([ending, replacement]) => ending.test(singular) && singular.replace(ending, replacement) === plural,
  );
}

export const isSameWord = (a: string, b: string): boolean => a === b || isPluralOf(a, b) || isPluralOf(b, a);

/** A word without any of the letters that an ending can change, so a singular and its plural have the same stem. */
export const stemOf = (word: string): string => (IRREGULAR.get(word) ?? word).replace(/[aefhiosvy]+$/, "");
