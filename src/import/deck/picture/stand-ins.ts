// A dungeon can have an armoury and a ship a chapel. What would be out of place there gets a stand-in.

import type { Floor } from "./floor-patterns";
import type { Palette } from "./palette";
import * as common from "./props/common";
import * as fantasy from "./props/fantasy";
import type { Prop } from "./props/prop";
import * as ship from "./props/ship";
import type { Theme } from "./themes";

const FLOORS: Record<Palette, Partial<Record<Floor, Partial<Theme>>>> = {
  ship: {
    flagstones: { floor: "plates", tint: "#474d57" },
    cobbles: { floor: "tread", tint: "#4b4a45" },
    planks: { floor: "tiles", tint: "#54483f" },
  },
  fantasy: {
    plates: { floor: "planks", tint: "#634b36", inlay: "rug" },
    tread: { floor: "flagstones", tint: "#5c544c", inlay: undefined },
    grating: { floor: "cobbles", tint: "#55503f" },
    hexagons: { floor: "flagstones", tint: "#535a5c" },
    tiles: { tint: "#66645a", inlay: "sigil" },
  },
};

const PROPS: Record<Palette, Map<Prop, Prop>> = {
  ship: new Map([
    [common.armsRack, ship.gunRack],
    [fantasy.alchemyBench, ship.labBench],
    [fantasy.anvil, ship.toolCart],
    [fantasy.barrels, ship.canisters],
    [fantasy.brazier, ship.pottedPlant],
    [fantasy.cauldron, ship.specimenTank],
    [fantasy.shields, ship.lockers],
  ]),
  fantasy: new Map([
    [ship.canisters, fantasy.barrels],
    [ship.chartTable, common.roundTable],
    [ship.container, common.stores],
    [ship.coolantTank, fantasy.crystals],
    [ship.cot, common.bed],
    [ship.cryoPod, fantasy.sarcophagus],
    [ship.gunRack, common.armsRack],
    [ship.helm, fantasy.desk],
    [ship.labBench, fantasy.alchemyBench],
    [ship.lockers, common.chest],
    [ship.medicineChest, fantasy.cauldron],
    [ship.pipes, common.stores],
    [ship.reactor, fantasy.furnace],
    [ship.spaceSuit, fantasy.shields],
    [ship.specimenTank, fantasy.cauldron],
    [ship.terminal, fantasy.brazier],
    [ship.toolCart, fantasy.anvil],
  ]),
};

export function suitedTo(palette: Palette, theme: Theme): Theme {
  const standIn = (prop: Prop) => PROPS[palette].get(prop) ?? prop;
  return {
    ...theme,
    ...FLOORS[palette][theme.floor],
    centrepiece: theme.centrepiece && standIn(theme.centrepiece),
    props: theme.props.map(standIn),
  };
}
