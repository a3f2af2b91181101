const SCALES: [RegExp, number][] = [
  [/^(trillions?|tn|trn|万亿|萬億|兆)$/i, 1e12],
  [/^(千亿|千億)$/, 1e11],
  [/^(百亿|百億)$/, 1e10],
  [/^(billions?|bn|bln|b|mrd|milliarden?|milliards?|十亿|十億)$/i, 1e9],
  [/^(亿|億)$/, 1e8],
  [/^(crores?|千万|千萬)$/i, 1e7],
  [/^(millions?|millionen|millones|mn|mln|mm|m|mio|百万|百萬)$/i, 1e6],
  [/^lakhs?$/i, 1e5],
  [/^(万|萬)$/, 1e4],
  [/^(thousands?|tausend|tsd|t|k|000s?|千)$/i, 1e3],
  [/^(hundred|百)$/i, 100],
];

export function scaleOf(word: string): number {
  return SCALES.find(([pattern]) => pattern.test(word))?.[1] ?? 1;
}
