export interface Status {
  id: string;
  name: string;
  img: string;
  modifiers: { target: string; value: number }[];
}

const STATUSES = {
  sickened: { "*": -2 },
  darkness: { "*": -2 },
  injured: { strength: -2, agility: -2 },
  shaken: { intellect: -2, insight: -2 },
  asleep: { "*": -10 },
  covered: { athletics: 2, endurance: 2 },
  inspired: { "*": 2 },
};

const iconOf = (name: string) => `systems/sid-scorte/assets/statuses/${name}.svg`;

export const defaultStatuses = (translate: (key: string) => string): Status[] =>
  Object.entries(STATUSES).map(([id, amounts]) => ({
    id,
    name: translate(`SID.Status.${id}`),
    img: iconOf(id),
    modifiers: Object.entries(amounts).map(([target, value]) => ({ target, value })),
  }));

/** v14 keys the statuses by id, in an object that is also an array. */
export const isStatusId = (id: string): boolean => /^[a-z][\w-]{0,49}$/i.test(id) && !(id in []);

export const blankStatus = (id: string, name: string): Status => ({ id, name, img: iconOf("other"), modifiers: [] });

/** A document's id, 16 letters and digits, that is the same for the same text on every client. */
export function fixedId(text: string): string {
  let hash = 1n;
  for (const byte of new TextEncoder().encode(text)) hash = (hash * 1099511628211n + BigInt(byte)) % 36n ** 13n;
  return `sid${hash.toString(36).padStart(13, "0")}`;
}
