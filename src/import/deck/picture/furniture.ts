// Draws the props where they were placed. Each kind is drawn once, and stamped wherever it stands.

import type { PlacedProp } from "./furnish";
import type { Inks } from "./palette";
import { drawProp, LIGHTS } from "./props/prop";
import type { DressedRoom } from "./rooms";
import { boxPath, element, filled, glow, middleOf, SQUARE } from "./svg";

function transformOf({ prop, box, degrees }: PlacedProp): string {
  const toMiddle = `translate(${(-prop.width * SQUARE) / 2} ${(-prop.depth * SQUARE) / 2})`;
  return `translate(${middleOf(box).join(" ")}) rotate(${degrees}) ${toMiddle}`;
}

export function drawFurniture(rooms: DressedRoom[], inks: Inks): string {
  const kinds = [...new Set(rooms.flatMap(({ props }) => props.map(({ prop }) => prop)))];
  const lights = LIGHTS.map((ink) => glow(`${ink}-light`, inks[ink], 0.4));
  const drawings = kinds.map((prop, index) => drawProp(prop, inks, `prop-${index}`));
  const outlines = kinds.map(({ outline }, index) => filled(outline, inks.shadow, { id: `shadow-${index}` }));
  const stamps = (prefix: string, placed: PlacedProp[]) =>
    placed.map((place) =>
      element("use", { href: `#${prefix}-${kinds.indexOf(place.prop)}`, transform: transformOf(place) }),
    );

  // A fire's light stops at its room's walls, or it would tell of a hidden room to those next door.
  const furnishings = rooms.flatMap(({ room, props }, index) => [
    element("clipPath", { id: `room-${index}` }, element("path", { d: boxPath(room) })),
    element("g", { transform: "translate(5 7)", "fill-opacity": 0.45 }, ...stamps("shadow", props)),
    element("g", { "clip-path": `url(#room-${index})` }, ...stamps("prop", props)),
  ]);
  return element("defs", {}, ...lights, ...drawings, ...outlines) + furnishings.join("");
}
