export type Words = Record<string, string | number>;

/** Translates a key, and fills its placeholders with `words`. */
export function t(key: string, words?: Words): string {
  if (!words) return game.i18n.localize(key);
  const texts = Object.entries(words).map(([name, word]) => [name, String(word)] as const);
  return game.i18n.format(key, Object.fromEntries(texts));
}

/** A format is slow to make, and the language changes only with a reload. */
let percentFormat: Intl.NumberFormat | undefined;

export function percent(fraction: number): string {
  percentFormat ??= new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
  return percentFormat.format(fraction);
}
