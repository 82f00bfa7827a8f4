// Labels are read from a room's text, and stay in it.
import { describe, expect, test } from "vitest";
import { addCorrection, noCorrections } from "../../src/import/list/corrections.ts";
import { readAreaList, readRows } from "../../src/import/list/read.ts";

const rowsOf = (text) => readRows(readAreaList(text).entries, noCorrections());
const madeOf = (text) => rowsOf(text).filter(({ use }) => use !== "skip");

describe.each(["## Stiva (d8)\n", "Stiva d8\n"])("a label under %j", (room) => {
  test.each([
    ["Casse. Trovi: bende ×2, kit medico. È buio.", { finds: "bende ×2, kit medico" }],
    ["Trovi: 1d4 bende", { finds: "1d4 bende" }],
    ["Casse (Trovi: razioni (3), corda) e ricambi.", { finds: "razioni (3), corda" }],
    ["Bonus: Medicina +4. Uscite: Reattore (segreta).", { bonuses: "Medicina +4", exits: "Reattore (segreta)" }],
    ["bonus: Medicina +4, uscite: Lab. Chimico; PERICOLO : Buio", { exits: "Lab. Chimico", hazard: "Buio" }],
    ["Malus: Furtività 2, Medicina -1", { bonuses: "Furtività -2, Medicina -1" }],
    ["Exits: Hold. Hazard: 1d4 Cold. Finds: rope", { exits: "Hold", hazard: "1d4 Cold", finds: "rope" }],
    ["bonus: medicina +2 uscite: 5 (segreta) trovi: corda", { bonuses: "medicina +2", exits: "5 (segreta)" }],
    ["trovi: corda uscite: ponte", { finds: "corda", exits: "ponte" }],
    ["Non si vedono uscite: solo muri.", { exits: "" }],
    ["Trovi: trappola, corda; Segreto: un uovo", { finds: "trappola, corda" }],
    ["Uscite: Reattore (segreta). Trovi: corda", { finds: "corda" }],
    ["Pericolo: Buio. Trovi: corda", { hazard: "Buio", finds: "corda" }],
    ["Segreto: un uovo.\nTrovi: corda", { finds: "corda", secretFinds: "" }],
    ["Segreto: una botola. Trovi: pistola", { finds: "", secretFinds: "pistola" }],
    ["Note del Master:\nTrovi: pistola", { finds: "", secretFinds: "pistola" }],
  ])("%j is read, and the text stays whole", (text, expected) => {
    expect(madeOf(room + text)).toMatchObject([
      { ...expected, masterNotes: text, description: "", problem: undefined },
    ]);
  });

  test.each([
    ["Nella cassa si trovano:\n- una chiave", "una chiave", "Nella cassa si trovano:\nuna chiave"],
    ["**Trovi:**\n\n- bende\n- corda\n\nÈ buio.", "bende, corda", "Trovi:\nbende\ncorda\nÈ buio."],
    ["- Trovi:\n  - bende\n- Casse", "bende", "Trovi:\nbende\nCasse"],
    ["Trovi:\n1. bende\n2. corda", "bende, corda", "Trovi:\n1. bende\n2. corda"],
    ["Trovi:\nbende, corda", "bende, corda", "Trovi:\nbende, corda"],
  ])("%j takes the list below it", (text, finds, masterNotes) => {
    expect(madeOf(room + text)).toMatchObject([{ finds, masterNotes }]);
  });

  test("ends the players' text, unless it is part of a sentence", () => {
    expect(madeOf(`${room}> Casse. Uscite: Ponte (segreta)\n> Sul tavolo trovi: una chiave`)).toMatchObject([
      {
        description: "Casse.\nSul tavolo trovi: una chiave",
        masterNotes: "Uscite: Ponte (segreta)",
        finds: "una chiave",
      },
    ]);
  });
});

describe.each(["## Stiva (d8)\n", "Stiva d8\n"])("a wrapped text under %j", (room) => {
  const OPENING = "Due tavoli rovesciati e un braciere spento.";

  test.each([
    ["Trovi: una spada, un\nmazzo di chiavi.", { finds: "una spada, un mazzo di chiavi" }],
    ["Uscite: Cella, Trono\n(segreta), Orto.", { exits: "Cella, Trono (segreta), Orto" }],
    ["Uscite: Cella,\nTrono", { exits: "Cella, Trono" }],
    ["Bonus: Medicina\n+1.", { bonuses: "Medicina +1" }],
    ["Chi tocca le braci\nsubisce 1d6.", {}],
  ])("%j is one paragraph", (text, expected) => {
    const masterNotes = `${OPENING} ${text.replace("\n", " ")}`;
    expect(madeOf(`${room}${OPENING} ${text}`)).toMatchObject([{ ...expected, masterNotes, problem: undefined }]);
  });

  test.each(["Trovi: corda\nil mostro dorme.", `${OPENING} Trovi: corda\nil mostro dorme`])(
    "is not made of the jottings %j",
    (text) => expect(madeOf(room + text)).toMatchObject([{ finds: "corda", masterNotes: text }]),
  );

  test("is one paragraph for players if each line is marked", () => {
    expect(madeOf(`${room}> ${OPENING} Una\n> porta cigola.`)).toMatchObject([
      { description: `${OPENING} Una porta cigola.`, cutShort: "" },
    ]);
  });

  test.each(["> ", "Leggi: ", "Descrizione:\n"])("gives players no unmarked line after %j, and says so", (mark) => {
    expect(madeOf(`${room}${mark}${OPENING} Buio\nil mostro dorme.`)).toMatchObject([
      { description: `${OPENING} Buio`, masterNotes: "il mostro dorme.", cutShort: "il mostro dorme." },
    ]);
  });

  test("hides no secret's label", () => {
    expect(madeOf(`${room}> ${OPENING} Buio\n> trappola. Dardi.`)).toMatchObject([{ masterNotes: "trappola. Dardi." }]);
  });

  test("keeps the rest of a label from players, when they read the notes too", () => {
    const { entries } = readAreaList(`${room}${OPENING} Uscite: Trono\n(segreta), Orto.`);
    expect(readRows(entries, { ...noCorrections(), sharesNotes: true })).toMatchObject([{ description: OPENING }]);
  });
});

test.each(["subisce 1d6.", "1d6."])("a room's own line that wraps into %j starts no other", (rest) => {
  const text = "Chi scende nel pozzo senza una corda";
  expect(madeOf(`1. Pozzo (d4). ${text}\n${rest}`)).toMatchObject([{ masterNotes: `${text} ${rest}` }]);
});

test("long jottings in lower case are a room each", () => {
  const text = "cucina d8 - coltelli, pentole e molte scatolette\nbagno d6 - medicine scadute nell'armadietto.";
  expect(madeOf(text)).toMatchObject([{ name: "cucina" }, { name: "bagno" }]);
});

describe("an NPC", () => {
  const RAT = { use: "npc", name: "Ratto", figures: "Salute 3, Morso 1d4", where: "Stiva", description: "" };

  test.each([
    "## Stiva d8\n## PNG\nRatto: Salute 3, Morso 1d4. Dove: Stiva.",
    "## Stiva d8\n## Avversari\n- **Ratto** - Salute 3, Morso 1d4, dove: Stiva",
    "## Stiva d8\n## PNG\n### Ratto\nSalute 3, Morso 1d4.\nHa fame.\nDove: Stiva",
    "## Stiva d8\nRatto: Salute 3, Morso 1d4",
    "## Stiva d8\nRatto (Salute 3, Morso 1d4)",
    "## Stiva d8\n## PNG\n### Ratto\n- Salute 3\n- Morso 1d4\n- Dove: Stiva",
    "Stiva d8\n\nMostri\n\nRatto\nSalute 3\nMorso 1d4\nDove: Stiva",
    "## Stiva d8\n## PNG\nRatto, Salute 3, Morso 1d4. Dove: Stiva",
    "## Stiva d8\n## PNG\nRatto: magro e grigio. Salute 3, Morso 1d4. Dove: Stiva",
    "## Stiva d8\n## PNG\nRatto: Salute 3,\nMorso 1d4. Dove: Stiva",
    "## Stiva d8\n## PNG\n### Ratto\nMagro e grigio.\n\n- Salute 3\n- Morso 1d4\n- Dove: Stiva",
    "## Stiva d8\nRatto (Salute 3, Morso 1d4) sotto le casse",
    "Stiva d8\nPNG:\nRatto: Salute 3, Morso 1d4\nDove: Stiva",
    "Nome;Dado\nStiva;8\n\nNome;Salute;Attacchi;Dove\nRatto;3;Morso 1d4;Stiva",
    "Stiva d8\n| PNG | Salute | Morso | Dove |\n|-|-|-|-|\n| Ratto | 3 | 1d4 | Stiva |",
  ])("is read from %j", (text) => {
    expect(madeOf(text)).toMatchObject([
      { name: "Stiva", die: 8, problem: undefined },
      { ...RAT, problem: undefined },
    ]);
  });

  test("is not made of a sentence with figures in brackets", () => {
    const text = "Sotto le casse dorme un ratto (Salute 3, morso 1d4).";
    expect(madeOf(`## Stiva d8\n${text}`)).toMatchObject([{ masterNotes: text }]);
  });

  test.each([
    ["## Stiva d8\nRatto: Morso 1d4 + 1, Salute 3", "Morso 1d4 + 1, Salute 3"],
    ["## Stiva d8\n## PNG\n### Ratto\n- Forza 1\n- Salute 3", "Forza 1, Salute 3"],
    ["Stiva d8\nRatto pf 3 morso d4", "pf 3 morso d4"],
  ])("has its figures in any order: %j", (text, figures) => {
    expect(madeOf(text)).toMatchObject([{ name: "Stiva" }, { use: "npc", name: "Ratto", figures }]);
  });

  test.each(["## Stiva d8\n## PNG\n", "Stiva d8\nPNG\n", "Stiva d8\nOrco: Salute 9\n"])(
    "with a misspelt health after %j is for the Master to settle",
    (above) => {
      const { entries } = readAreaList(`${above}Ratto: Salue 3, Morso d4\nDove: Stiva`);
      const corrections = noCorrections();
      const rat = () => readRows(entries, corrections).at(-1);
      expect(rat()).toMatchObject({ use: "", name: "Ratto", problem: { cause: "noHealth" } });
      addCorrection(entries, corrections, { line: rat().entry.line, field: "use", value: "npc" });
      expect(rat()).toMatchObject({ use: "npc", figures: "Salue 3, Morso d4", where: "Stiva", problem: undefined });
    },
  );

  test("is not made of a room with figures, nor of a healing", () => {
    expect(madeOf("Ratto: Salute 3\nArmeria: spade 3, scudi 2. Dado d6\n  Effetto: salute 1d6.")).toMatchObject([
      { use: "npc" },
      { name: "Armeria", die: 6, masterNotes: "spade 3, scudi 2\nEffetto: salute 1d6." },
    ]);
  });

  test("that is written in another form in a room stays its text, and is pointed out", () => {
    const text = "Guardia: Salue 10, Lancia 1d6";
    expect(madeOf(`## Stiva d8\n${text}`)).toMatchObject([{ masterNotes: text, nearNpc: text }]);
    expect(madeOf("## Stiva d8\nBuia, umida. Bonus: Cercare +1, Agi +1")).toMatchObject([{ nearNpc: "" }]);
  });

  test("among a room's lines leaves the room its labels", () => {
    expect(madeOf("Stiva d8\nRatto: Salute 3\nTrovi: corda")).toMatchObject([{ finds: "corda" }, { use: "npc" }]);
    expect(madeOf("Stiva d8\nAbitanti:\nRatto: Salute 3\nTrovi: corda")).toMatchObject([
      { masterNotes: "Abitanti:\nTrovi: corda", finds: "corda" },
      { use: "npc" },
    ]);
  });
});

describe("a note from Obsidian", () => {
  test("has properties that make no room", () => {
    expect(madeOf("---\ntags: [gdr]\ndata: 2026-03-12\n---\n# Nave\n## Stiva d8")).toMatchObject([{ name: "Stiva" }]);
    expect(madeOf("---\nstiva: d8\n---\norto: d4")).toMatchObject([{ name: "stiva" }, { name: "orto" }]);
  });

  test.each([
    ["**Uscite:** [[Mensa]], [[Plancia|su]] (segreta), [[#3. Orto (d4)]]", { exits: "Mensa, Plancia (segreta), Orto" }],
    ["> [!quote] Da leggere\n> Una [[Cripta|porta]] ==rossa==.", { description: "Una porta rossa.", masterNotes: "" }],
    ["[[/prova forza 12]] o [[1d6]] ![[a.png]]", { masterNotes: "[[/prova forza 12]] o [[1d6]] ![[a.png]]" }],
  ])("%j", (text, expected) => expect(madeOf(`## Stiva d8\n${text}`)).toMatchObject([expected]));
});

// Each text below was written by LibreOffice 7.4: Writer's plain text, and Calc's CSV.
describe("what LibreOffice writes", () => {
  test("a document with headings and bullets", () => {
    const text = [
      "\uFEFFStazione Eridano",
      "Ambulatorio (d8)",
      "Lettini rovesciati.",
      "Trovi: bende",
      "Stiva (d10)",
      "Leggi: È buio, e c’è odore d’olio.",
      "Nella cassa si trovano:",
      "    • una chiave",
      "    • corda ×2",
      "Uscite: Ambulatorio, Reattore (chiusa a chiave).",
      "Reattore – d6",
      "    • Chi entra subisce 1d4 PF di danno.",
      "        ◦ Metà con la tuta",
      "Pericolo: 1d4 Radiazioni.",
      "Segreto: un uovo.",
      "PNG",
      "La Vedova: Salute 45, Forza 5. Dove: Reattore.",
      "",
    ].join("\n");
    expect(rowsOf(text)).toMatchObject([
      { use: "skip", name: "Stazione Eridano" },
      { name: "Ambulatorio", die: 8, masterNotes: "Lettini rovesciati.\nTrovi: bende", finds: "bende" },
      {
        name: "Stiva",
        die: 10,
        description: "È buio, e c’è odore d’olio.",
        finds: "una chiave, corda ×2",
        exits: "Ambulatorio, Reattore (chiusa a chiave)",
      },
      { name: "Reattore", die: 6, description: "", hazard: "1d4 Radiazioni" },
      { use: "skip", name: "PNG" },
      { use: "npc", name: "La Vedova", figures: "Salute 45, Forza 5", where: "Reattore" },
    ]);
  });

  test("a numbered list", () => {
    const text = [
      "\uFEFFLe stanze del relitto",
      "    1. Stiva (d10)",
      "        ◦ Casse e ricambi",
      "        ◦ Uscite: 2",
      "    2. Ponte di comando (d6)",
      "        ◦ Schermi spenti",
      "    3. Corridoio (senza scorte)",
      "",
    ].join("\n");
    expect(madeOf(text)).toMatchObject([
      { name: "Stiva", die: 10, masterNotes: "Casse e ricambi\nUscite: 2", exits: "2" },
      { name: "Ponte di comando", die: 6, masterNotes: "Schermi spenti", entry: { key: "2" } },
      { name: "Corridoio", die: null },
    ]);
  });

  test.each([
    [
      "Valsalice\t\t\t\t\t\t\t",
      "\t\t\t\t\t\t\t",
      "N.\tStanza\tDado\tDescrizione\tNote del Master\tTrovi\tUscite\tPericolo",
      '1\tTempio\t6\t"""Il Gallo Nero"" è chiuso"\tUna botola; sotto, l\'oro\tbende ×2, corda\tCripta (segreta)\t',
      "2\tCripta\td8\tÈ buio.\t\t\t\t1d4 Freddo",
      "\t\t\tFa freddo.\t\t\t\t",
      "3\tScala\tsenza scorte\t\tCigola\t\tTempio\t",
      "",
    ].join("\n"),
    [
      "Valsalice;;;;;;;",
      ";;;;;;;",
      "N.;Stanza;Dado;Descrizione;Note del Master;Trovi;Uscite;Pericolo",
      '1;Tempio;6;"""Il Gallo Nero"" è chiuso";"Una botola; sotto, l\'oro";bende ×2, corda;Cripta (segreta);',
      "2;Cripta;d8;È buio.;;;;1d4 Freddo",
      ";;;Fa freddo.;;;;",
      "3;Scala;senza scorte;;Cigola;;Tempio;",
      "",
    ].join("\n"),
    [
      "Valsalice,,,,,,,",
      ",,,,,,,",
      "N.,Stanza,Dado,Descrizione,Note del Master,Trovi,Uscite,Pericolo",
      '1,Tempio,6,"""Il Gallo Nero"" è chiuso","Una botola; sotto, l\'oro","bende ×2, corda",Cripta (segreta),',
      "2,Cripta,d8,È buio.,,,,1d4 Freddo",
      ",,,Fa freddo.,,,,",
      "3,Scala,senza scorte,,Cigola,,Tempio,",
      "",
    ].join("\n"),
  ])("a sheet with a title and merged cells, delimiter %#", (text) => {
    expect(rowsOf(text)).toMatchObject([
      { use: "skip", name: "Valsalice" },
      { use: "skip" },
      {
        name: "Tempio",
        die: 6,
        description: '"Il Gallo Nero" è chiuso',
        finds: "bende ×2, corda",
        exits: "Cripta (segreta)",
      },
      { name: "Cripta", die: 8, description: "È buio.\nFa freddo.", hazard: "1d4 Freddo" },
      { name: "Scala", die: null, masterNotes: "Note del Master: Cigola\nUscite: Tempio", exits: "Tempio" },
    ]);
  });
});

test("a link is read as its words, and its web address is kept for the Master alone", () => {
  const notes = [
    "## [Stiva](https://example.org/stiva) (d8)",
    "> Una **[mappa](https://example.org/a_b_c.png)** sul muro.",
    "Uscite: [Ponte](#ponte). Trovi: [corda](https://example.org/corda)",
    "## PNG",
    "Topo: Salute 3, Morso 1d4. Vedi la [scheda](https://example.org/topo).",
  ];
  const [room, npc] = madeOf(notes.join("\n"));
  expect(room).toMatchObject({ name: "Stiva", description: "Una mappa sul muro.", exits: "Ponte", finds: "corda" });
  expect(room.masterNotes.split("\n")).toEqual([
    "Uscite: Ponte. Trovi: corda",
    "https://example.org/stiva",
    "https://example.org/a_b_c.png",
    "https://example.org/corda",
  ]);
  expect(npc.figures).toBe("Salute 3, Morso 1d4");
  expect(npc.masterNotes).toContain("https://example.org/topo");
});
