// What each kind of room looks like: its floor and its props.

import type { Floor } from "./floor-patterns";
import type { Inlay } from "./inlays";
import type { Palette } from "./palette";
import * as common from "./props/common";
import * as fantasy from "./props/fantasy";
import type { Prop } from "./props/prop";
import * as ship from "./props/ship";

export interface Theme {
  floor: Floor;
  tint: string;
  inlay?: Inlay;
  /** What lines the walls of a place that nobody built. */
  fringe?: "boulders" | "thicket";
  /** Stands once, in the middle of a wall, if the room has space for it. */
  centrepiece?: Prop;
  /** Each stands in a row along a wall. One is a single square, so that the smallest room gets a prop too. */
  props: Prop[];
}

/** Props that look wrong in a row, and so stand one at a time. */
export const LONE_PROPS = new Set([
  common.bones,
  common.sacks,
  fantasy.anvil,
  fantasy.brazier,
  fantasy.cauldron,
  fantasy.rubble,
  ship.chartTable,
  ship.vent,
]);

/** By the keys of packs/places.yml. */
export const PLACES: Record<string, Theme> = {
  bridge: {
    floor: "hexagons",
    tint: "#344658",
    inlay: "ring",
    centrepiece: ship.helm,
    props: [ship.terminal, ship.chartTable, ship.lockers],
  },
  sickbay: { floor: "tiles", tint: "#4c626a", inlay: "cross", props: [ship.cot, ship.medicineChest, common.bottles] },
  workshop: {
    floor: "tread",
    tint: "#4a4940",
    inlay: "bay",
    centrepiece: ship.workbench,
    props: [ship.lockers, ship.toolCart, ship.canisters, common.stores],
  },
  engines: {
    floor: "grating",
    tint: "#503f3b",
    inlay: "ring",
    centrepiece: ship.reactor,
    props: [ship.turbine, ship.pipes, ship.terminal],
  },
  hold: {
    floor: "plates",
    tint: "#38484f",
    inlay: "bay",
    props: [common.cratePile, ship.container, common.crate, ship.canisters],
  },
  galley: {
    floor: "checks",
    tint: "#565244",
    centrepiece: common.longTable,
    props: [ship.stove, common.stores, common.roundTable, common.sacks],
  },
  armory: { floor: "tread", tint: "#4a3f45", inlay: "bay", props: [ship.gunRack, ship.lockers, common.chest] },
  quarters: { floor: "plates", tint: "#48445a", inlay: "rug", props: [common.bed, common.chest, ship.lockers] },
  airlock: {
    floor: "tread",
    tint: "#3c4854",
    inlay: "bay",
    centrepiece: ship.hatch,
    props: [ship.spaceSuit, ship.canisters, ship.lockers],
  },
  lab: {
    floor: "tiles",
    tint: "#465868",
    inlay: "ring",
    centrepiece: ship.labBench,
    props: [ship.specimenTank, common.bottles, ship.terminal],
  },
  greenhouse: { floor: "grating", tint: "#3b5243", props: [ship.planter, ship.pottedPlant, ship.planter] },
  cryo: { floor: "hexagons", tint: "#35535a", inlay: "ring", props: [ship.cryoPod, ship.coolantTank, ship.terminal] },

  laboratory: {
    floor: "flagstones",
    tint: "#5d5761",
    inlay: "sigil",
    centrepiece: fantasy.alchemyBench,
    props: [common.bottles, fantasy.cauldron, fantasy.bookcase],
  },
  wood: {
    floor: "grass",
    tint: "#465836",
    fringe: "thicket",
    props: [fantasy.tree, fantasy.bush, fantasy.tree, fantasy.rubble],
  },
  forge: {
    floor: "cobbles",
    tint: "#574a41",
    centrepiece: fantasy.furnace,
    props: [common.armsRack, fantasy.anvil, fantasy.barrels],
  },
  inn: {
    floor: "planks",
    tint: "#785634",
    centrepiece: fantasy.counter,
    props: [common.roundTable, fantasy.barrels, common.longTable],
  },
  temple: {
    floor: "checks",
    tint: "#787160",
    inlay: "sigil",
    centrepiece: fantasy.altar,
    props: [fantasy.brazier, fantasy.column],
  },
  library: {
    floor: "planks",
    tint: "#5e4532",
    inlay: "rug",
    centrepiece: fantasy.desk,
    props: [fantasy.bookcase, fantasy.bookcase, common.chest],
  },
  market: { floor: "cobbles", tint: "#75674f", props: [fantasy.stall, common.sacks, fantasy.barrels, common.crate] },
  cave: {
    floor: "earth",
    tint: "#48433f",
    fringe: "boulders",
    props: [fantasy.crystals, fantasy.stalagmites, common.bones, fantasy.rubble],
  },
  crypt: {
    floor: "flagstones",
    tint: "#4a4f4e",
    inlay: "sigil",
    props: [fantasy.sarcophagus, common.bones, fantasy.brazier],
  },
  camp: {
    floor: "earth",
    tint: "#665a3b",
    fringe: "thicket",
    centrepiece: fantasy.campfire,
    props: [fantasy.tent, common.sacks, fantasy.barrels],
  },
  swamp: {
    floor: "grass",
    tint: "#434d36",
    fringe: "thicket",
    centrepiece: fantasy.pool,
    props: [fantasy.reeds, fantasy.bush, fantasy.pool],
  },
  guardhouse: {
    floor: "flagstones",
    tint: "#655d50",
    centrepiece: common.longTable,
    props: [common.armsRack, fantasy.shields, common.bed],
  },
};

/** For rooms of no known kind. Their props say nothing about what the room is for. */
export const PLAIN_ROOMS: Record<Palette, Theme[]> = {
  ship: [
    { floor: "plates", tint: "#3d4a56", inlay: "bay", props: [ship.lockers, ship.vent, ship.terminal] },
    { floor: "tread", tint: "#484842", props: [ship.pipes, ship.canisters, ship.vent] },
    { floor: "hexagons", tint: "#424459", inlay: "ring", props: [ship.terminal, ship.seats, ship.vent] },
    { floor: "tiles", tint: "#394e4e", props: [common.stores, ship.vent, common.crate] },
    { floor: "plates", tint: "#4d4446", inlay: "ring", props: [ship.seats, ship.pipes, ship.canisters, ship.terminal] },
  ],
  fantasy: [
    { floor: "flagstones", tint: "#655e52", inlay: "rug", props: [fantasy.brazier, fantasy.column, fantasy.rubble] },
    { floor: "planks", tint: "#664d33", props: [fantasy.barrels, common.stores, common.sacks] },
    { floor: "cobbles", tint: "#56564c", props: [fantasy.rubble, fantasy.brazier, common.crate] },
    { floor: "checks", tint: "#60564f", inlay: "ring", props: [fantasy.column, fantasy.brazier] },
    { floor: "flagstones", tint: "#53585a", props: [fantasy.column, common.crate, fantasy.brazier] },
  ],
};

export const CORRIDORS: Record<Palette, Theme> = {
  ship: { floor: "grating", tint: "#35414c", props: [ship.pipes, ship.vent] },
  fantasy: { floor: "cobbles", tint: "#524a3f", props: [fantasy.brazier, fantasy.rubble] },
};
