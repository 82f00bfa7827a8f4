import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { readAreaList } from "../../src/import/list/read.ts";
import { readRoomText } from "../../src/import/list/labels/room-text.ts";

/** Each area as its name, its die, the Master's notes and what players read; then each problem. */
function read(text, roles) {
  const rooms = readAreaList(text, roles).entries.filter(({ kind }) => kind === "room");
  const areas = rooms.filter(({ problem }) => !problem);
  const faulty = rooms.filter(({ problem }) => problem);
  return [...areas.map(summaryOf), ...faulty.map(({ line, problem }) => `${line} ${problem.cause}`)];
}

function summaryOf({ name, die, passages }) {
  const { description, masterNotes } = readRoomText(passages);
  if (description) return [name, die, masterNotes, description];
  return masterNotes ? [name, die, masterNotes] : [name, die];
}

describe("one line", () => {
  test.each([
    ...["Stiva d10", "Stiva 1d10", "Stiva D10", "Stiva (d10)", "Stiva [1D10]", "Stiva: d10", "Stiva – d10."],
    ...["d10 Stiva", "Stiva d 10", "Stiva -> d10", "Stiva, dado 10", "Stiva (dado scorte: d10)", "Stiva\u00a0d10"],
    ...[
      "- Stiva d10",
      "• Stiva d10",
      "3) Stiva d10",
      "3.Stiva d10",
      "a) Stiva d10",
      "1.\tStiva d10",
      "- [ ] Stiva d10",
    ],
    ...["## Stiva (d10)", "* **Stiva**: `d10`", "**3. Stiva** d10", '"Stiva" d10', '"Stiva d10"', "Stiva d10;;"],
    ...["Stiva;10", "Stiva,10", "Stiva\t10", "10\tStiva", "Stiva, 10", "| Stiva | d10 |", "Stiva;10,0", "1;Stiva;10"],
    ...["7\tStiva\td10", "- Stiva, d10", "Stiva: 1 d10"],
  ])("%j is the Stiva, d10", (line) => {
    expect(read(line)).toEqual([["Stiva", 10]]);
  });

  test.each([
    ["3. Stiva: casse e ricambi. Dado 1d10", ["Stiva", 10, "casse e ricambi"]],
    ["Stiva - d10 - casse", ["Stiva", 10, "casse"]],
    ["Stiva d10 casse e ricambi", ["Stiva", 10, "casse e ricambi"]],
    ["Stiva (d10, casse)", ["Stiva", 10, "casse"]],
    ["Stiva: casse, ricambi, d10", ["Stiva", 10, "casse, ricambi"]],
    ["Stiva: casse; ricambi; d10", ["Stiva", 10, "casse; ricambi"]],
    ["Stiva, d10, casse, ricambi", ["Stiva", 10, "casse, ricambi"]],
    ["Stiva d10, 4, forse 5 casse", ["Stiva", 10, "4, forse 5 casse"]],
    ["Stiva d10 - 3 casse", ["Stiva", 10, "3 casse"]],
    ["Stiva. Casse e ricambi. Dado d10. Buia.", ["Stiva", 10, "Casse e ricambi. Buia."]],
    ["Stiva: 2d6 topi. Dado d10", ["Stiva", 10, "2d6 topi"]],
    ["Stiva (d10): 1d6 razioni", ["Stiva", 10, "1d6 razioni"]],
    ["Stiva;8;trappola da 1d6 danni", ["Stiva", 8, "trappola da 1d6 danni"]],
    ["Ponte 2 d6", ["Ponte 2", 6]],
    ["Ponte 2;6", ["Ponte 2", 6]],
    ["101;d6", ["101", 6]],
    ["Corridoio D4;6", ["Corridoio D4", 6]],
    ["Lab. Chimico (lato nord) d6", ["Lab. Chimico (lato nord)", 6]],
    ["Magazzino scorte d8", ["Magazzino scorte", 8]],
    ["Sala d'armi d4", ["Sala d'armi", 4]],
    ["Caffe\u0300 d4", ["Caffè", 4]],
    ["<b>Stiva</b> & co d4", ["<b>Stiva</b> & co", 4]],
  ])("%j", (line, area) => {
    expect(read(line)).toEqual([area]);
  });

  test.each([
    ["Stiva d7", "badDie"],
    ["Stiva d100", "badDie"],
    ["Stiva;7", "badDie"],
    ["Stiva;8,5", "badDie"],
    ["Stiva;-8", "noDie"],
    ["Stiva 2d6", "manyDice"],
    ["Stiva: 2 d6", "manyDice"],
    ["Stiva\t2d6", "manyDice"],
    ["Stiva d6+1", "addedDie"],
    ["Stiva d6 - 1", "addedDie"],
    ["Stiva d8 o d10", "twoDice"],
    ["Stiva d10, Ponte d6", "twoDice"],
    ["Stiva d10: trappola (1d6)", "twoDice"],
    ["Stiva d10: topi, 1d6", "twoDice"],
    ["Stiva d10, d6", "twoDice"],
    ["Stiva;8;6", "twoDice"],
    ["8;Stiva;6", "twoDice"],
    ["Totale;20", "total"],
    ["Stiva: contiene 1d6 razioni", "dieInProse"],
    ["Stiva 10", "noDie"],
    ["Stiva", "noDie"],
    ["d10", "noName"],
    [";d10", "noName"],
    [";d10;casse", "noName"],
    ['"Stiva;d10', "quote"],
    [`${"a".repeat(81)} d6`, "longName"],
  ])("%j is refused: %s", (line, cause) => {
    expect(read(line)).toEqual([`1 ${cause}`]);
  });
});

describe("a whole list", () => {
  test.each([
    "Stiva d10\nPonte d6",
    "\uFEFFStiva d10\r\n\r\nPonte d6\r\n",
    "Stiva d10\rPonte d6",
    "Aree della nave\nStiva d10\nPonte d6",
    "Baltimora\n\nStiva d10\nPonte d6",
    "Baltimora\n1. Stiva d10\n2. Ponte d6",
    "Baltimora\nStiva\t10\nPonte\t6",
    "# Baltimora\n## Sotto\n- Stiva d10\n---\nSopra:\n- Ponte d6",
    "sep=;\r\nNome;Dado\r\nStiva;10\r\n;\r\nPonte;6",
    "Baltimora,,\nStampato il 3 maggio,,\n,,\nN.,Dado scorte,Area\n4,10,Stiva\n6,6,Ponte",
    '"Die","Name"\n"d10","Stiva"\n"d6","Ponte"',
    "| Area | Dado |\n|:--|--:|\n| **Stiva** | d10 |\n| Ponte | 6 |",
    "Nome\tDado\nStiva\t10\nNome\tDado\nPonte\t6",
    "Stiva;10\nPonte,6",
    "Stiva d10\n---\nPonte d6\n---",
    "Stiva d10\n---\n\nPonte d6\n---\n",
    "Baltimora\n---\nStiva d10\nPonte d6",
    "```csv\nStiva\0,10\nPonte\u200B,6\n```",
    '"Stiva" d10\n"Ponte" d6',
  ])("%j", (text) => {
    expect(read(text)).toEqual([
      ["Stiva", 10],
      ["Ponte", 6],
    ]);
  });

  test("a row number is not taken for the die", () => {
    const text = "1;A;8\n2;B;8\n3;C;8\n4;D;12\n5;E;8\n6;F;";
    expect(read(text).slice(3)).toEqual([["D", 12], ["E", 8], "6 noDie"]);
  });

  test("a forgotten die is never taken for a title", () => {
    expect(read("Stiva\nPonte d6\nCambusa")).toEqual([["Ponte", 6], "1 noDie", "3 noDie"]);
    expect(read("Prua della nave\nPonte d6")).toEqual([["Ponte", 6], "1 noDie"]);
    expect(read("Stiva\nScorte d6")).toEqual([["Scorte", 6], "1 noDie"]);
    expect(read("- Stiva\n- Ponte d6")).toEqual([["Ponte", 6], "1 noDie"]);
    expect(read("Stiva;\nPonte;6")).toEqual([["Ponte", 6], "1 noDie"]);
    expect(read("## Stiva\n## Ponte d6")).toEqual([["Ponte", 6], "1 noDie"]);
    expect(read("Nome;Dado\nStiva;\nPonte;sei")).toEqual(["2 noDie", "3 badDie"]);
  });

  test("lines are counted through blank rows and cells of several lines", () => {
    const text = 'Nome;Note;Dado\r\n\r\nStiva;"casse;\r\n""ricambi""";10\r\nPonte;;d7';
    expect(read(text)).toEqual([["Stiva", 10, 'casse;\n"ricambi"'], "5 badDie"]);
  });

  test("unknown columns and the lines under an area join its notes", () => {
    expect(read("Area,Ponte,Dado,Note\nStiva,2,10,casse, ricambi")).toEqual([
      ["Stiva", 10, "Ponte: 2\ncasse, ricambi"],
    ]);
    expect(read("## Stiva d10\nCasse.\n\nBuia.")).toEqual([["Stiva", 10, "Casse.\nBuia."]]);
    expect(read("- Stiva d10\n  casse")).toEqual([["Stiva", 10, "casse"]]);
  });

  test("an overlong line is refused before anything is read", () => {
    expect(read(`Ponte d7\n${"a\td6\t".repeat(80_000)}`)).toEqual(["2 longLine"]);
  });

  test("the limits are 1,000 areas and 1 MB", () => {
    expect(read(`Nome;Dado\n${"Stiva;10\n".repeat(1000)}`)).toHaveLength(1000);
    expect(readAreaList("Stiva d10\n".repeat(1001))).toBe("listTooLong");
    expect(readAreaList("Stiva d10\n".repeat(50_000))).toBe("listTooLong");
    expect(readAreaList(`Stiva d10 ${"è".repeat(500_000)}`)).toBe("listTooLarge");
  });
});

describe("names and dice that are easily misread", () => {
  test.each([
    ["Poligono di tiro d8", [["Poligono di tiro", 8]]],
    ["Sala del dado d8", [["Sala del dado", 8]]],
    ["Stiva (prua, d8)", [["Stiva (prua)", 8]]],
    ["Stiva (ampie casse d8): buia", [["Stiva (ampie casse)", 8, "buia"]]],
    ["Stiva (tiro d8)", [["Stiva", 8]]],
    ["Scorte d8", [["Scorte", 8]]],
    [
      "\uF0B7\tStiva d10\no\tPonte d6",
      [
        ["Stiva", 10],
        ["Ponte", 6],
      ],
    ],
    ["[Stiva](mappa.md) d10", [["Stiva", 10]]],
    ["Stiva d10: 1d6 razioni", [["Stiva", 10, "1d6 razioni"]]],
    ["Infermeria: bende, 1d4 medikit", ["1 dieInProse"]],
    ["Stiva: i topi sono 1d6.", ["1 dieInProse"]],
    ["Ci sono 1d6 casse.", ["1 dieInProse"]],
  ])("%j", (text, expected) => expect(read(text)).toEqual(expected));

  test("a line with a problem keeps what was understood", () => {
    const [entry] = readAreaList("Infermeria: bende, 1d4 medikit").entries;
    expect(summaryOf(entry)).toEqual(["Infermeria", 0, "bende, 1d4 medikit"]);
  });
});

describe("headings and lists", () => {
  test.each([
    "Stiva (d10)\n---\nCasse e ricambi.\n\nPonte (d6)\n-----------\n\nComandi.",
    "La nave\n=======\n\n1. Stiva d10\n---\nCasse e ricambi.\n\n2. Ponte d6\n---\nComandi.",
    "## Stiva d10\n\nCasse e ricambi.\n---\n## Ponte d6\n\nComandi.\n---",
  ])("dashes underline a heading, or part two areas: %j", (text) => {
    expect(read(text)).toEqual([
      ["Stiva", 10, "Casse e ricambi."],
      ["Ponte", 6, "Comandi."],
    ]);
  });

  test.each([
    ["## 1: Stiva (d8)", [["Stiva", 8]]],
    ["## 1. Stiva (d8)\n### Pugnale (d6)", [["Stiva", 8], "2 nested"]],
    ["## Stiva (d10)\nCi sono 1d6 casse.", [["Stiva", 10, "Ci sono 1d6 casse."]]],
    ["## Stiva\nCasse e ricambi. Dado 1d10", [["Stiva", 10, "Casse e ricambi. Dado 1d10"]]],
    ["Stiva\n-----\nCasse.\nDado d10", [["Stiva", 10, "Casse.\nDado d10"]]],
    ["Stiva\nDado: d10\nCasse.", [["Stiva", 10, "Dado: d10\nCasse."]]],
    ["## Stiva\n- Casse.\n- **Dado:** d10", [["Stiva", 10, "Casse.\nDado: d10"]]],
    ["## Stiva (d8)\n- Casse.\n- Un portello.", [["Stiva", 8, "Casse.\nUn portello."]]],
    ["Stiva (d8)\n=====\nCasse.", [["Stiva", 8, "Casse."]]],
    [
      "Stiva d8:\n- Casse.\nPonte d6",
      [
        ["Stiva", 8, "Casse."],
        ["Ponte", 6],
      ],
    ],
    ["1. Stiva\n   Casse. Dado d10", [["Stiva", 10, "Casse. Dado d10"]]],
    [
      "## Stiva d8\n### Botola\nChiusa.\n### Cella d4",
      [
        ["Stiva", 8, "Botola\nChiusa."],
        ["Cella", 4],
      ],
    ],
    [
      "Stiva d8\n Ponte d6",
      [
        ["Stiva", 8],
        ["Ponte", 6],
      ],
    ],
    [
      "- Ponte A\n  - Stiva d8\n  - Cella d4",
      [
        ["Stiva", 8],
        ["Cella", 4],
      ],
    ],
  ])("%j", (text, expected) => expect(read(text)).toEqual(expected));

  test.each([
    "Ecco che cosa trovano a bordo, dopo l'attracco:",
    "# Baltimora\nI personaggi possono cercare in questi posti:",
    "Ogni stanza ha un dado, da d4 a d20:",
    "Tira 1d6 per sapere dove si svegliano:\n",
  ])("a sentence that ends in a colon is the title of the list below it: %j", (sentence) => {
    expect(read(`${sentence}\n1. Stiva d10\n2. Ponte d6`)).toEqual([
      ["Stiva", 10],
      ["Ponte", 6],
    ]);
  });

  test("a line that could be an area or a part of the one above is reported", () => {
    expect(read("## Stiva d8\n- Pugnale (d6)")).toEqual([["Stiva", 8], "2 nested"]);
    expect(read("## Ponte A\nStiva: casse. Dado d10")).toEqual(["1 twoNames"]);
  });

  test("a room key with no dice gives one problem for each room, with its text", () => {
    const { entries } = readAreaList("# Nave\n## 1. Stiva\nCasse.\n### Ratto\n3 PF, morso (d6)\n## 2. Ponte\nBuio.");
    expect(entries.slice(1).map((entry) => [...summaryOf(entry), entry.problem.cause])).toEqual([
      ["Stiva", 0, "Casse.\nRatto\n3 PF, morso (d6)", "noDie"],
      ["Ponte", 0, "Buio.", "noDie"],
    ]);
  });

  test("a die in a secret makes no area", () => {
    expect(read("## Stiva d8\nCasse.\nSegreto: un uovo.\n### Per il Master\n- Trappola (d6)")).toEqual([
      ["Stiva", 8, "Casse.\nSegreto: un uovo.\nPer il Master\nTrappola (d6)"],
    ]);
  });
});

describe("notes as people keep them", () => {
  test.each([
    ["## Area 1: Cripta (d8)", [["Cripta", 8]]],
    ["Stanza 3: Casse e ricambi. Dado d6", [["Stanza 3", 6, "Casse e ricambi"]]],
    ["Area 51: hangar d8", [["Area 51", 8, "hangar"]]],
    ["## Cripta (d8)\n- Chi entra subisce 1d4 PF di danno.", [["Cripta", 8, "Chi entra subisce 1d4 PF di danno."]]],
    ["Cripta (d8)\nChi entra subisce 1d4 PF di danno.", [["Cripta", 8, "Chi entra subisce 1d4 PF di danno."]]],
    ["Cripta (d8)\nTira un d6 per gli incontri.", [["Cripta", 8, "Tira un d6 per gli incontri."]]],
    ["Cripta (d8)\nLa trappola infligge 2d6.", [["Cripta", 8, "La trappola infligge 2d6."]]],
    ["Cripta (d8)\nArriva un lupo (morso d8).", [["Cripta", 8, "Arriva un lupo (morso d8)."]]],
    ["Cripta (d8)\nHa 1d6*10 monete e 2d4*5 gemme.", [["Cripta", 8, "Ha 1d6*10 monete e 2d4*5 gemme."]]],
    ["## Cripta d8\n10: una chiave\n15 - un diario", [["Cripta", 8, "10: una chiave\n15 - un diario"]]],
    ["## Cripta d8\n> 1. Non correre.\nA. Rossi è qui.", [["Cripta", 8, "A. Rossi è qui.", "1. Non correre."]]],
    ["## Cripta d8\n# Incontri\n1. Un gatto\n2. Un monaco\n3. 1d4 ratti", [["Cripta", 8]]],
    [
      "Stiva\nÈ buia.\nScorte: d8\n\nOrto\nÈ secco.\nDado: d4",
      [
        ["Stiva", 8, "È buia.\nScorte: d8"],
        ["Orto", 4, "È secco.\nDado: d4"],
      ],
    ],
    [
      "Il mulino\n\nAia (d4). Fango.\n\nSolaio (d6). Piccioni.",
      [
        ["Aia", 4, "Fango."],
        ["Solaio", 6, "Piccioni."],
      ],
    ],
    ["Cripta (d8)\nSono rimasti senza scorte.", [["Cripta", 8, "Sono rimasti senza scorte."]]],
    ["Cripta (d8)\nPericolo: 1d4\nOdore: muffa", [["Cripta", 8, "Pericolo: 1d4\nOdore: muffa"]]],
    ["Cripta (d8)\nTrovi:\n- Pugnale (d6)", [["Cripta", 8, "Trovi:"], "3 nested"]],
    ["Cripta (d8). Pericolo: 1d6", [["Cripta", 8, "Pericolo: 1d6"]]],
    ["Stiva: casse. Dado d10\nCambusa: poche razioni.", [["Stiva", 10, "casse"], "2 noDie"]],
    ["# Nave\nUn relitto alla deriva.\n## Stiva d8", [["Stiva", 8]]],
    ["```markdown\n#Nave\n    ##Stiva d8\n```", [["Stiva", 8]]],
    ["# Nave\n## Introduzione\nSiete alla deriva.\n## Stiva d8", [["Stiva", 8]]],
    ["Stiva d8\nCasse ovunque\n\nCella\n\nOrto d4", [["Stiva", 8, "Casse ovunque"], ["Orto", 4], "4 noDie"]],
    ["Stiva: d8\nCella:\nOrto: d4", [["Stiva", 8], ["Orto", 4], "2 noDie"]],
    [
      "Stiva d8\nUscita: portello. Dado d6",
      [
        ["Stiva", 8],
        ["Uscita", 6, "portello"],
      ],
    ],
    ["## Stiva d8\n| d6 | Incontro |\n|-|-|\n| 4 | Ratti |", [["Stiva", 8, "| d6 | Incontro |\n| 4 | Ratti |"]]],
    ["Stanza, Dado\nStiva, d8\nRatto: Salute 3, Forza 1", [["Stiva", 8]]],
    [
      "Nome;Dado;Descrizione\nStiva;8;\nOrto d6: un uovo; vivo; verde",
      [
        ["Stiva", 8],
        ["Orto", 6, "un uovo; vivo; verde"],
      ],
    ],
    ["d6, Stanza, Dado\n1, Stiva, d8", [["Stiva", 8]]],
    ["## Stiva d8\n| Arma | Danno |\n|-|-|\n| Spada | d8 |", [["Stiva", 8], "4 nested"]],
    ["## Stiva d8\nCasse, 4, forse 5", [["Stiva", 8], "2 nested"]],
  ])("%j", (text, expected) => expect(read(text)).toEqual(expected));

  test.each([
    "## Corridoio (senza scorte)",
    "Corridoio senza scorte",
    "Corridoio - No supplies",
    "Corridoio;senza scorte",
    "Nome;Dado\nCorridoio;nessuno",
    "Nome;Dado\nCorridoio;-",
  ])("%j has no supplies", (text) => expect(read(text)).toEqual([["Corridoio", null]]));

  const namesIn = (text) => read(text).map((area) => (Array.isArray(area) ? area[0] : area));

  test.each([
    ["## A1 (d4)\nBuio.\n## B1 (d6)\nBuio.\nStiva\td8\nPonte\t6\nOrto\td4", ["A1", "B1", "Stiva", "Ponte", "Orto"]],
    ["A\tStiva\td8\nB\tPonte\td6", ["Stiva", "Ponte"]],
    ["a;Stiva;8\nb;Ponte;6", ["Stiva", "Ponte"]],
    ['Tempio\td6\t"Il Gallo Nero" è chiuso\tun uovo\nOrto\td4\tdice "ciao"\nPonte\td8', ["Tempio", "Orto", "Ponte"]],
    ['Tempio;d6;"Il Gallo Nero" è chiuso;un uovo\nOrto;d4;dice "ciao"\nPonte;d8', ["Tempio", "Orto", "Ponte"]],
  ])("%j has the rooms %j", (text, names) => expect(namesIn(text)).toEqual(names));

  test("a heading over numbered rooms with no dice is their title", () => {
    const rooms = Array.from({ length: 20 }, (_, index) => `${index + 1}. Cabina ${index + 1}`);
    expect(read(`# Nave\n${rooms.join("\n")}`)).toEqual(rooms.map((_, index) => `${index + 2} noDie`));
  });

  test("the example of docs/formats.md is a title and two areas", () => {
    const text =
      "# La nave\n\n## Stiva (d10)\n\nCi sono 1d6 casse.\n\n- Un portello.\n- Segreto: un uovo.\n\n" +
      "## Officina\n\nAttrezzi e ricambi. Dado 1d6";
    expect(read(text)).toEqual([
      ["Stiva", 10, "Ci sono 1d6 casse.\nUn portello.\nSegreto: un uovo."],
      ["Officina", 6, "Attrezzi e ricambi. Dado 1d6"],
    ]);
  });
});

describe("a line with no die and no full stop", () => {
  test.each([
    ["Ambulatorio (d8)\nLettini rovesciati", [["Ambulatorio", 8, "Lettini rovesciati"]]],
    ["Stiva d8\nBuio\nTrovi: corda", [["Stiva", 8, "Buio\nTrovi: corda"]]],
    [
      "Stiva d8\n\nCasse ovunque\n\nTrovi: corda\n\nOrto d4",
      [
        ["Stiva", 8, "Casse ovunque\nTrovi: corda"],
        ["Orto", 4],
      ],
    ],
    [
      "Stiva d8\nCasse ovunque\nOrto d4\nPiante morte",
      [
        ["Stiva", 8, "Casse ovunque"],
        ["Orto", 4, "Piante morte"],
      ],
    ],
    ["LA MINIERA\nAvventura per 4 personaggi\nPozzo d6\nÈ buio.", [["Pozzo", 6, "È buio."]]],
    ["# Nave\nRicordare: musica bassa!\n- trovare il capitano\n## Stiva d8", [["Stiva", 8]]],
    ["Stiva d8\nÈ buio.\n\nFinale\nLa nave riparte.", [["Stiva", 8, "È buio."]]],
  ])("is text where rooms have text: %j", (text, expected) => expect(read(text)).toEqual(expected));

  test.each([
    ["Stiva d8\nCambusa", 2],
    ["Stiva d8\nSala macchine\nOrto d4", 2],
    ["Stiva d8\nÈ buio.\nCambusa 10", 3],
    ["Stiva d8\nÈ buio.\n\nSala macchine\nÈ calda.\n\nOrto d4", 4],
    ["Cambusa\nTrovi: pane\nStiva d8\nÈ buio.", 1],
    ["# Nave\nSala macchine\nÈ calda.\nStiva d8\nÈ buio.", 2],
  ])("is a forgotten die where it is written as the rooms are: %j", (text, line) => {
    expect(read(text).filter((each) => typeof each === "string")).toEqual([`${line} noDie`]);
  });

  test("is noted as a doubt if it could be a name", () => {
    const { entries } = readAreaList("Stiva d8\nÈ buio.\nSala macchine\nOrto d4\nPiante morte e vasi rotti");
    expect(entries.map(({ doubt }) => doubt)).toEqual(["Sala macchine", undefined]);
    expect(readAreaList("Stiva\nDado: d10\nCasse.").entries.map(({ doubt }) => doubt)).toEqual([undefined]);
  });
});

describe("columns", () => {
  test.each([
    "Zona, Stanza, Dado\nPrua, Stiva, d10",
    "Area;Stanza;Dado\nPrua;Stiva;10",
    "Luogo, Tipo di dado\nStiva, d10",
    "| Posto | Valore |\n|---|---|\n| Stiva | d10 |",
  ])("%j names the Stiva, d10", (text) => {
    expect(read(text).map((area) => area.slice(0, 2))).toEqual([["Stiva", 10]]);
  });

  test("a table keeps an escaped bar, and the cells past its header", () => {
    expect(read("| Nome | Dado |\n|-|-|\n| A \\| B | d6 | casse |")).toEqual([["A | B", 6, "casse"]]);
  });

  const SHEET = "Nome;Dado;Descrizione;Note del Master;Segreto;Ponte\nStiva;10;casse;un uovo;una botola;2";
  const SECRETS = "Note del Master: un uovo\nSegreto: una botola";

  test("only the description's column is the players'", () => {
    expect(read(SHEET)).toEqual([["Stiva", 10, `${SECRETS}\nPonte: 2`, "casse"]]);
    expect(read("Name,Die,Notes (GM)\nHold,10,an egg")).toEqual([["Hold", 10, "an egg"]]);
  });

  test.each(["Nome;Dado;Sigla\nStiva;10;S1", "Stiva;10;S1"])("another column of %j can be made the name", (text) => {
    const { id } = readAreaList(text).columns.at(-1);
    expect(read(text, new Map([[id, "name"]]))).toEqual([["S1", 10, expect.stringContaining("Stiva")]]);
  });
});

describe("properties", () => {
  const words = (...parts) => fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 5 });
  const name = words("Stiva", "è", "2", ",", ";", '"', "d6", ":", "<b>").map((parts) => `Sala ${parts.join(" ")}`);
  const description = words("casse", ",", ";", "\t", '"', "\n", "2d6", "8").map((parts) => `a${parts.join("")}z`);
  const area = fc.record({ name, die: fc.constantFrom(4, 6, 8, 10, 12, 20), description });

  test("what a spreadsheet writes under a header comes back whole", () => {
    const columns = fc.shuffledSubarray(["name", "die", "description"], { minLength: 3 });
    const sheet = [fc.array(area, { minLength: 1 }), columns, fc.constantFrom("\t", ";", ","), fc.boolean()];
    const property = fc.property(...sheet, (areas, columns, delimiter, quotes) => {
      const text = Papa.unparse(areas, { columns, delimiter, quotes });
      expect(read(text)).toEqual(areas.map(({ name, die, description }) => [name, die, "", description]));
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });

  test("no line of notes goes unaccounted for", () => {
    const line = words("Stiva", " d6", " 2d6", ",", ";", " 8", ": ", "\t", "(", '" ').map(
      (parts) => `X${parts.join("")}`,
    );
    const property = fc.property(fc.array(line), (lines) => {
      fc.pre(!lines.some((text) => /[,;\t] ?"/.test(text)));
      const { entries } = readAreaList(lines.join("\n"));
      const seen = new Set(entries.flatMap(({ wholeText }) => wholeText.map((passage) => passage.line)));
      expect([...seen].sort((a, b) => a - b)).toEqual(lines.map((_, index) => index + 1));
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

test.each([
  'Nome,Dado,Trovi\nInfermeria,d8, "bende ×2, kit"',
  'Nome;Dado;Trovi\nInfermeria;d8; "bende ×2; kit"',
  'Nome, Dado, Trovi\nInfermeria, d8,"bende ×2, kit"',
])("a quoted cell is one cell, with or without a space before it: %j", (text) => {
  const { name, passages } = readAreaList(text).entries.at(-1);
  expect([name, readRoomText(passages).finds.replace(";", ",")]).toEqual(["Infermeria", "bende ×2, kit"]);
});
