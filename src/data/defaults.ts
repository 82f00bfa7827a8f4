import { assetPath, updateSourcePaths, valueAt } from "../foundry";

/** Sets each value that the creation data left out. */
export function fillDefaults(actor: Actor.Implementation, data: object, defaults: Actor.UpdateData): void {
  const entries = Object.entries(foundry.utils.flattenObject(defaults));
  const missing = entries.filter(([path]) => valueAt(data, path) === undefined);
  updateSourcePaths(actor, Object.fromEntries(missing));
}

/** Whether a picture is missing, or is Foundry's placeholder. */
export const isPlaceholder = (src: string | null | undefined): boolean =>
  !src || src === CONST.DEFAULT_TOKEN || src.startsWith("icons/svg/item-bag");

export const iconFor = (type: string): string => assetPath(`icons/${type}`);

/** Whether an actor was duplicated in the sidebar, or taken from a compendium. */
export const isCopy = ({ _stats }: Actor.Implementation): boolean =>
  !!_stats.duplicateSource || !!_stats.compendiumSource;
