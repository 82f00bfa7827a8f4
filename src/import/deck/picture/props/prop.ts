// A prop is seen from above, with its back to a wall along the top. A square is 100 wide.

import type { Ink, Inks } from "../palette";
import { element, filled, oval, stroked } from "../svg";

type Layer = (inks: Inks) => string;

export interface Prop {
  /** Squares along the wall. */
  width: number;
  /** Squares away from the wall. */
  depth: number;
  /** The path data of what casts a shadow. It is empty for something flat. */
  outline: string;
  layers: Layer[];
}

export function fill(ink: Ink, d: string, opacity = 1): Layer {
  return (inks) => filled(d, inks[ink], { opacity });
}

export function line(ink: Ink, width: number, d: string, opacity = 1): Layer {
  return (inks) => stroked(d, inks[ink], width, { opacity });
}

/** A filled figure with a dark edge, which lifts it from what is under it. */
export function solid(ink: Ink, d: string): Layer {
  return (inks) => filled(d, inks[ink], { stroke: inks.dark, "stroke-width": 2.5 });
}

export const LIGHTS = ["flame", "screen"] as const;

export function light(ink: (typeof LIGHTS)[number], x: number, y: number, radius: number): Layer {
  return () => filled(oval(x, y, radius), `url(#${ink}-light)`);
}

type Size = [width: number, depth: number];

/** A prop that stands on the floor. Its body is `outline`, filled with `ink`. */
export function standing([width, depth]: Size, ink: Ink, outline: string, ...details: Layer[]): Prop {
  return { width, depth, outline, layers: [solid(ink, outline), ...details] };
}

export function flat([width, depth]: Size, ...layers: Layer[]): Prop {
  return { width, depth, outline: "", layers };
}

export const drawProp = ({ layers }: Prop, inks: Inks, id: string): string =>
  element("g", { id }, ...layers.map((layer) => layer(inks)));
