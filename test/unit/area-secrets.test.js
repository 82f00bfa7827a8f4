// Pasted text is the Master's: players get only what is marked for them.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addCorrection } from "../../src/import/list/corrections.ts";
import { followEdit } from "../../src/import/follow-edit.ts";
import { readAreaList, readRows } from "../../src/import/list/read.ts";

/** The window's preview, with no window. */
class Preview {
  rows = new Map();
  entries = [];
  defaultDie = "";
  defaultUse = "join";
  sharesNotes = false;

  constructor(text, roles) {
    this.type(text, roles);
  }

  type(text, roles) {
    const { entries } = readAreaList(text, roles);
    this.rows = followEdit(this.rows, this.entries, entries);
    this.entries = entries;
  }

  correct(index, fields) {
    const { line } = this.entries[index];
    for (const [field, value] of Object.entries(fields)) addCorrection(this.entries, this, { line, field, value });
  }

  get areas() {
    return readRows(this.entries, this).filter(({ use }) => use === "area");
  }

  /** For each area, what players read and the Master's notes. */
  get texts() {
    return this.areas.map(({ description, masterNotes }) => [description, masterNotes]);
  }
}

const lastTexts = (text) => new Preview(text).texts.at(-1);

describe("a room's own line", () => {
  test.each([
    ["Stiva d10: casse. Segreto: un uovo", "", "casse. Segreto: un uovo"],
    [
      "Stiva d10: Leggi: casse. Trovi: bende; Segreto: un uovo. È vivo.",
      "casse.",
      "Trovi: bende; Segreto: un uovo. È vivo.",
    ],
    ["Stiva d10: Leggi: casse.", "casse.", ""],
    ["Stiva d10: un uovo. Descrizione: casse. Segreto: è vivo", "casse.", "un uovo.\nSegreto: è vivo"],
    ["Stiva d10. Segreto: un uovo. Descrizione: è verde", "", "Segreto: un uovo. Descrizione: è verde"],
    ["Stiva d10: sul diario, leggi: fuggite", "", "sul diario, leggi: fuggite"],
    ["Stiva d10\tLeggi: casse\tun uovo", "casse", "un uovo"],
    ["Stiva, d10, Leggi: casse, ricambi", "casse, ricambi", ""],
    ["> Stiva d10: un uovo\n> È vivo.", "", "un uovo\nÈ vivo."],
    ["## Passaggio segreto (d6)\n> Buio.", "Buio.", ""],
  ])("%j", (text, ...texts) => expect(lastTexts(text)).toEqual(texts));
});

describe.each([
  ["under a heading", "## Stiva (d10)\n"],
  ["joined to a line of notes", "Stiva d10\n"],
])("the lines of a room, %s", (_form, room) => {
  test.each([
    ["Una fossa coperta.\nLa parola è AMICO.", "", "Una fossa coperta.\nLa parola è AMICO."],
    ["Segreto: un uovo.\nSi schiude presto.", "", "Segreto: un uovo.\nSi schiude presto."],
    ["**Note del Master:**\n\nUn uovo.\n\n> È vivo.", "", "Note del Master:\nUn uovo.\nÈ vivo."],
    ["**Note del Master:**\nUn uovo.\nLeggi: Casse.", "Casse.", "Note del Master:\nUn uovo."],
    ["Note del Master:\n- Descrizione: verde", "", "Note del Master:\nDescrizione: verde"],
    ["> Casse.\n> Sul muro: FUGGITE.\nUn uovo.", "Casse.\nSul muro: FUGGITE.", "Un uovo."],
    ["> Vedete un passaggio segreto.", "Vedete un passaggio segreto.", ""],
    ["> Casse. Segreto: un uovo.\n>\n> È vivo.", "Casse.", "Segreto: un uovo.\nÈ vivo."],
    ["> Casse (GM: un uovo).", "Casse", "(GM: un uovo)."],
    ["> Casse. **Trappola.** Dardi.", "Casse.", "Trappola. Dardi."],
    ["> Casse. Segreto - un uovo", "Casse.", "Segreto - un uovo"],
    ["> [!secret]\n> Un uovo.", "", "[!secret]\nUn uovo."],
    ["> [!warning] Uovo\n> È vivo.", "", "[!warning] Uovo\nÈ vivo."],
    ["> Casse. %%un uovo%%", "Casse.", "%%un uovo%%"],
    ["> Casse. <!-- un uovo -->", "Casse.", "<!-- un uovo -->"],
    ["> Casse. ||un uovo||", "Casse.", "||un uovo||"],
    ["Leggi: Casse. N.B.: un uovo", "Casse.", "N.B.: un uovo"],
    ["Leggi: Casse. Da non leggere: un uovo", "Casse.", "Da non leggere: un uovo"],
    ["Leggi: Casse. Appunti: un uovo", "Casse.", "Appunti: un uovo"],
    ["Leggi: Casse. [Solo per me: un uovo]", "Casse.", "[Solo per me: un uovo]"],
    ["Non leggere:\n> Un uovo.", "", "Non leggere:\nUn uovo."],
    ["> 15: si apre", "", "> 15: si apre"],
    ["Segreto: una lettera.\n> Uccidi il re.", "", "Segreto: una lettera.\nUccidi il re."],
    ["Segreto: un uovo.\n\n> Casse.", "Casse.", "Segreto: un uovo."],
    ["- **Leggi:** Casse.\n- Un uovo.", "Casse.", "Un uovo."],
    ["LEGGI AD ALTA VOCE : Casse.\nUn uovo.", "Casse.", "Un uovo."],
    ["Read aloud: Crates. GM only: an egg", "Crates.", "GM only: an egg"],
    ["Leggi:\nCasse.\nUn uovo.", "Casse.", "Un uovo."],
    ["Leggi:\n- Casse.\n- Ricambi.\n\nUn uovo.", "Casse.\nRicambi.", "Un uovo."],
    ["Descrizione:\nOspiti: un uovo", "", "Ospiti: un uovo"],
    ["- Leggi:\n- Un uovo.", "", "Un uovo."],
  ])("%j", (text, ...texts) => expect(new Preview(room + text).texts).toEqual([texts]));
});

test.each(["", "6"])(
  "a line that says who reads it joins the room above by itself, with %j for a missing die",
  (die) => {
    const preview = new Preview("Stiva d10\nLeggi: Casse.\nSegreto: un uovo.\nPonte d6\n> Luci spente.");
    Object.assign(preview, { defaultUse: "", defaultDie: die });
    expect(preview.areas.map(({ name }) => name)).toEqual(["Stiva", "Ponte"]);
    expect(preview.texts).toEqual([
      ["Casse.", "Segreto: un uovo."],
      ["Luci spente.", ""],
    ]);
  },
);

describe("a room's subheadings", () => {
  test.each([
    ["### Descrizione\nCasse.\n\nRicambi.\n### Botola\nUn uovo.", "Casse.\nRicambi.", "Botola\nUn uovo."],
    ["### Descrizione\nCasse.\nSegreto: un uovo.\n\nÈ vivo.", "Casse.", "Segreto: un uovo.\nÈ vivo."],
    ["### Vano segreto\nLeggi: un uovo.\n### Botola\n> Chiusa.", "Chiusa.", "Vano segreto\nLeggi: un uovo.\nBotola"],
  ])("%j", (text, ...texts) => expect(lastTexts(`## Stiva (d10)\n${text}`)).toEqual(texts));

  test("a label ends with its room", () => {
    expect(new Preview("## Stiva d10\nLeggi:\n## Ponte d6\nUn uovo.\nSegreto:\n## Cella d4\n> Buia.").texts).toEqual([
      ["", ""],
      ["", "Un uovo.\nSegreto:"],
      ["Buia.", ""],
    ]);
  });
});

describe("a column", () => {
  test.each([
    ["Stiva;10;casse", "", "casse"],
    ["Nome;Dado;Note\nStiva;10;casse", "", "casse"],
    ["Nome;Dado;Da leggere\nStiva;10;casse", "casse", ""],
    ["Nome;Dado;Descrizione (nascosta)\nStiva;10;un uovo", "", "un uovo"],
    ["Nome;Dado;Segreto\nStiva;10;Descrizione: un uovo", "", "Segreto: Descrizione: un uovo"],
    ['Nome;Dado;Descrizione\nStiva;10;"casse\nSegreto: un uovo\nè vivo"', "casse", "Segreto: un uovo\nè vivo"],
    ["Nome\tDado\tDescrizione\nStiva\t10\tcasse\tun uovo", "casse", "un uovo"],
    ["Nome,Dado,Descrizione\nStiva,10,casse,un uovo", "casse", "un uovo"],
    ["Nome,Dado,Descrizione\nStiva,10,casse, ricambi", "casse, ricambi", ""],
    ['Nome, Dado, Descrizione, Note\nStiva, 10, casse,"""Il Gallo"" è una spia"', "casse", '"Il Gallo" è una spia'],
    ["Nome,Dado,Note,Descrizione\nStiva,10,un uovo, vivo,casse", "", "un uovo\nvivo\ncasse"],
    ['Nome\tDado\tDescrizione\tNote\nStiva\t10\tcasse\t"Il Gallo" è una spia', "casse", '"Il Gallo" è una spia'],
  ])("%j", (text, ...texts) => expect(lastTexts(text)).toEqual(texts));

  test("has one role in every row", () => {
    const text = 'Stiva\td10\tcasse\tun uovo\nOrto\td6\t\tLa pianta è viva\nBar\td4\ttavoli\t"Il Gallo" è una spia';
    const roles = new Map([[readAreaList(text).columns[2].id, "description"]]);
    expect(new Preview(text, roles).texts).toEqual([
      ["casse", "un uovo"],
      ["", "La pianta è viva"],
      ["tavoli", '"Il Gallo" è una spia'],
    ]);
  });

  test("of notes never gives a row its name", () => {
    const preview = Object.assign(new Preview("1\tStiva\td10\tun uovo\n2\t\td6\tLa pianta è viva"), { defaultUse: "" });
    const [, nameless] = preview.areas;
    expect(nameless).toMatchObject({ name: "", masterNotes: "La pianta è viva", problem: { cause: "noName" } });
  });
});

test("a text with no mark gives players nothing, whatever its form", () => {
  const parts = ["Stiva", "uovo", " d6", "8", "Nome", "Dado", "Note", "## ", "- ", "  ", ": ", ". ", '"', "|"];
  const text = fc.array(fc.constantFrom(...parts, ",", ";", "\t", "\n", "\n"), { maxLength: 40, size: "max" });
  const property = fc.property(text, (pieces) => {
    const preview = new Preview(pieces.join(""));
    for (const defaultUse of ["", "join"]) {
      const rows = readRows(preview.entries, { ...preview, defaultUse });
      expect(rows.map(({ description }) => description).join("")).toBe("");
    }
  });
  fc.assert(property, { seed: 18, numRuns: 300 });
});

describe("with the notes shared", () => {
  test.each([
    ["Stiva d10: casse. Segreto: un uovo", "casse.", "Segreto: un uovo"],
    ["Stiva d10\nCasse. Trovi: bende. È buio.", "Casse.\nÈ buio.", "Trovi: bende."],
    ["Stiva d10\nUscite: Ponte (segreta).\nPericolo: 1d4", "", "Uscite: Ponte (segreta).\nPericolo: 1d4"],
    ["Stiva d10\nNella cassa si trovano:\n- una chiave\nÈ buio.", "È buio.", "Nella cassa si trovano:\nuna chiave"],
    ["## Stiva d10\nCasse.\n### Per il Master\nUn uovo.", "Casse.", "Per il Master\nUn uovo."],
    ["## Stiva d10\nCasse.\n### Uscite\n- Ponte", "Casse.", "Uscite\nPonte"],
    ["## Stiva d10\nCasse.\nRatto: Salute 3", "Casse.", ""],
    ["Nome;Dado;Note;Note del Master\nStiva;10;casse;un uovo", "casse", "Note del Master: un uovo"],
  ])("%j", (text, ...texts) => {
    const preview = Object.assign(new Preview(text), { sharesNotes: true });
    expect(preview.texts).toEqual([texts]);
  });
});

describe("a correction in the preview", () => {
  const MOVED = { description: "Aiuole.", masterNotes: "È viva." };
  const orto = (head) => `${head}: Leggi: Aiuole. È viva.`;

  test.each([
    ["its die is retyped", [orto("Orto d"), orto("Orto d1"), orto("Orto d10")]],
    ["its name is retyped", [orto("Ort d6"), orto("Or d6"), orto(" d6"), orto("Serra d6")]],
    ["its die changes and a room is added above", [`Ponte d4\n${orto("Orto d8")}`]],
    ["it is cut and pasted below another", ["", "Ponte d4", `Ponte d4\n${orto("Orto d6")}`]],
  ])("stays when %s", (_edit, steps) => {
    const preview = new Preview(orto("Orto d6"));
    preview.correct(0, MOVED);
    for (const text of steps) preview.type(text);
    expect(preview.areas.at(-1)).toMatchObject(MOVED);
    expect(preview.texts.slice(0, -1).flat().join("")).toBe("");
  });

  test("stays with its own room among rooms that are written alike", () => {
    const preview = new Preview("Cabina d6\nCabina d6\nCabina d6");
    preview.correct(1, { masterNotes: "Un uovo." });
    preview.type("Cabina d8\nCabina d6\nCabina d6");
    preview.type("Ponte d4\nCabina d8\nCabina d6\nCabina d6");
    expect(preview.areas.map(({ masterNotes }) => masterNotes)).toEqual(["", "", "Un uovo.", ""]);
  });

  test("does not pass to another list", () => {
    const preview = new Preview(orto("Orto d6"));
    preview.correct(0, MOVED);
    preview.type("Ponte di comando d4");
    expect(preview.texts).toEqual([["", ""]]);
  });

  test("loses no text that is added later, and shows none of it to players", () => {
    const preview = new Preview("## Orto d6\n> Aiuole. È viva.");
    preview.correct(0, MOVED);
    preview.type("## Orto d6\n> Aiuole! È viva.\nMorde.");
    expect(preview.texts).toEqual([["Aiuole.", "È viva.\nAiuole! È viva.\nMorde."]]);
  });

  test("of a list stays, and takes what is added to that list in the text", () => {
    const preview = new Preview("Orto d6\nUscite: Pnte");
    preview.correct(0, { exits: "Ponte" });
    preview.type("Orto d8\nAiuole.\nUscite: Pnte, Stiva");
    expect(preview.areas[0].exits).toBe("Ponte, Stiva");
  });

  test("of the die gives way to a die that is typed afterwards", () => {
    const preview = new Preview("Orto d7");
    preview.correct(0, { die: "4" });
    preview.type("Orto d7: aiuole");
    expect(preview.areas[0].die).toBe(4);
    preview.type("Orto d8: aiuole");
    expect(preview.areas[0].die).toBe(8);
  });
});
