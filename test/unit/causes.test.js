import { describe, expect, it } from "vitest";
import en from "../../lang/en.json";
import italian from "../../lang/it.json";
import {
  causeOfStatus,
  harmWithCause,
  isSameCause,
  parseCause,
  READY_CAUSES,
  readyCause,
  sheltersFrom,
  splitCauses,
} from "../../src/rules";

describe("causes", () => {
  it.each([
    ["Senz'aria", "senz’aria"],
    ["Senz'aria", " SENZA  ARIA "],
    ["Senz'aria", "senz' aria"],
    ["Senz'aria", "senz aria"],
    ["Senz'aria", "No air"],
    ["Freddo", "il freddo"],
    ["Freddo", "cold"],
    ["Buio", "Darkness"],
    ["Radiazioni", "radiazione"],
    ["Spore", "la spora"],
    ["L'acido", "acidi"],
  ])("%s and %s are one cause", (a, b) => {
    expect([isSameCause(a, b), isSameCause(b, a)]).toEqual([true, true]);
  });

  it.each([
    ["Freddo", "Fuoco"],
    ["Freddo", "Freddo magico"],
    ["Senz'aria", "Aria"],
    ["Spore", "Buio"],
    ["", ""],
  ])("%s and %s are not", (a, b) => {
    expect([isSameCause(a, b), isSameCause(b, a)]).toEqual([false, false]);
  });

  it("knows each cause of the menu by its label in both languages", () => {
    for (const { SID } of [en, italian]) {
      expect(Object.values(SID.Cause.Name).map(readyCause)).toEqual(READY_CAUSES);
    }
  });

  it("gives a cause to the status darkness alone", () => {
    expect(sheltersFrom(["Darkness"], causeOfStatus("darkness"))).toBe(true);
    expect(sheltersFrom(["Darkness", ""], causeOfStatus("asleep"))).toBe(false);
  });

  it("tidies a typed cause, and rejects what is not one name", () => {
    expect(["  Gas   tossico ", "", "CO2"].map(parseCause)).toEqual(["Gas tossico", "", "CO2"]);
    for (const broken of ["1d4 Freddo", "Freddo d6", "Freddo, Buio", "freddo e buio", "12", "x".repeat(41)]) {
      expect(parseCause(broken), broken).toBeUndefined();
    }
  });
});

it("splits a typed list of shelters, and keeps a name that has an «e» in it", () => {
  expect(splitCauses("Freddo e buio; Fumo e cenere, spore.,")).toEqual(["Freddo", "buio", "Fumo e cenere", "spore"]);
});

describe("what a cause fills in", () => {
  const blank = { hazard: { formula: "", protection: "none", cause: "" }, modifiers: [] };
  const after = (harm, ...causes) => causes.reduce(harmWithCause, harm);

  it("is its hazard or its malus, once", () => {
    expect(after(blank, "Fuoco").hazard).toEqual({ formula: "1d6", protection: "physical", cause: "Fuoco" });
    expect(after(blank, "Buio", "Buio").modifiers).toEqual([{ target: "*", value: -2 }]);
  });

  it("goes with the cause, but stays when the cause is only renamed", () => {
    expect(after(blank, "Fuoco", "Buio", "Freddo")).toEqual(after(blank, "Freddo"));
    expect(after(blank, "Buio", "")).toEqual(blank);
    expect(after(blank, "Freddo", "Gelo").hazard).toEqual({ formula: "1d4", protection: "none", cause: "Gelo" });
  });

  it("never replaces the Master's own figures", () => {
    const own = { hazard: { formula: "2d8", protection: "magic", cause: "" }, modifiers: [{ target: "*", value: -4 }] };
    expect(after(own, "Fuoco", "Buio", "")).toEqual(own);
  });
});
