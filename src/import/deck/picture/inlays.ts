// What is painted or laid on the floor around a room's die.

import type { Inks } from "./palette";
import { filled, oval, rect, stroked } from "./svg";

/** Each is drawn around the origin, and stays within the eight squares that touch the die's. */
export const INLAYS = {
  ring: (inks: Inks) =>
    stroked(oval(0, 0, 78), inks.lamp, 3, { opacity: 0.16 }) +
    stroked(oval(0, 0, 92), inks.lamp, 9, { opacity: 0.1, "stroke-dasharray": "50 22.2", "stroke-linecap": "butt" }),
  bay: (inks: Inks) =>
    stroked("M-88-48v-40h40M48-88h40v40M88 48v40H48M-48 88h-40V48M-14-88h28M-14 88h28", inks.amber, 6, {
      opacity: 0.35,
    }),
  cross: (inks: Inks) => filled("M-32-92h64v60h60v64H32v60h-64V32h-60v-64h60z", inks.screen, { opacity: 0.14 }),
  rug: (inks: Inks) =>
    filled(rect(-98, -72, 196, 144, 4), inks.cloth, { opacity: 0.8 }) +
    stroked(`${rect(-86, -60, 172, 120)}M-74 0 0-50 74 0 0 50z`, inks.amber, 4, { opacity: 0.35 }),
  sigil: (inks: Inks) =>
    stroked(`${oval(0, 0, 94)}${oval(0, 0, 82)}M-58-58H58V58H-58zM0-82 82 0 0 82-82 0z`, inks.amber, 3, {
      opacity: 0.3,
    }),
};

export type Inlay = keyof typeof INLAYS;
