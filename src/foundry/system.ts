export const SYSTEM_ID = "sid-scorte";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

export const assetPath = (name: string): string => `systems/${SYSTEM_ID}/assets/${name}.svg`;

/** Tells this tab from the others. One user can have two tabs, and both hear every hook. */
export const TAB_ID = foundry.utils.randomID(8);
