import { assetPath, updateSourcePaths, valueAt } from "../foundry";

/** Sets each value that the creation data left out. */
export function fillDefaults(actor: Actor.Implementation, data: object, defaults: Actor.UpdateData): void {
  const paths = Object.entries(foundry.utils.flattenObject(defaults));
  updateSourcePaths(actor, Object.fromEntries(paths.filter(([path]) => valueAt(data, path) === undefined)));
}

/** Foundry's placeholder, or no picture at all. */
export const isPlaceholder = (src: string | null | undefined): boolean =>
  !src || src === CONST.DEFAULT_TOKEN || src.startsWith("icons/svg/item-bag");

export const iconFor = (type: string): string => assetPath(`icons/${type}`);

/** Whether an actor was duplicated in the sidebar, or taken from a compendium. */
export const isCopy = ({ _stats }: Actor.Implementation): boolean =>
  !!_stats.duplicateSource || !!_stats.compendiumSource;
