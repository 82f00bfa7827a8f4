export type Words = Record<string, string | number>;

export function t(key: string, words?: Words): string {
  if (!words) return game.i18n.localize(key);
  return game.i18n.format(key, Object.fromEntries(Object.entries(words).map(([name, word]) => [name, String(word)])));
}

export function percent(fraction: number): string {
  return fraction.toLocaleString(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
}
