import { updateSource, valueAt } from "../foundry/documents";
import { assetPath } from "../foundry/system";

/** Sets each path that the creation data left out. */
export function fillDefaults(document: foundry.abstract.Document.Any, data: object, defaults: object): void {
  updateSource(
    document,
    Object.fromEntries(Object.entries(defaults).filter(([path]) => valueAt(data, path) === undefined)),
  );
}

/** Foundry's placeholder, or no picture at all. */
export const isPlaceholder = (src: string | null | undefined): boolean => !src || src === CONST.DEFAULT_TOKEN;

export const iconFor = (type: string): string => assetPath(`icons/${type}`);
