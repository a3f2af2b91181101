/** Each is listed as often as it is missing, in the order of the expected text. Words are in lower case. */
export type Missing = { numbers: string[]; words: string[] };

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
/** Raised and lowered digits are numbers of their own. In scripts without spaces, each letter counts as a word. */
const TOKEN = new RegExp(
  String.raw`\p{Nd}+(?:[.,]\p{Nd}+)*|[⁰¹²³⁴-⁹]+|[₀-₉]+|(?=\p{L})[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`,
  "gu",
);
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u0640]/gu;

export function* tokensOf(text: string): Generator<string> {
  for (const [token] of text.replace(UNSEEN, "").matchAll(TOKEN)) yield token.normalize("NFKC").toLowerCase();
}

/** How often a text has each number and word. */
export class Tally {
  readonly #counts = new Map<string, number>();

  constructor(text = "") {
    this.add(text);
  }

  add(text: string): void {
    for (const token of tokensOf(text)) this.count(token);
  }

  count(token: string): void {
    this.#counts.set(token, (this.#counts.get(token) ?? 0) + 1);
  }

  /** Counts one off, if any is left. */
  take(token: string): boolean {
    const left = this.#counts.get(token) ?? 0;
    if (left > 0) this.#counts.set(token, left - 1);
    return left > 0;
  }

  /** Counts them all off, or none. */
  takeAll(tokens: string[]): boolean {
    const absent = tokens.findIndex((token) => !this.take(token));
    for (const token of tokens.slice(0, Math.max(0, absent))) this.count(token);
    return absent < 0;
  }

  *left(): Generator<string> {
    for (const [token, count] of this.#counts) for (let each = 0; each < count; each++) yield token;
  }
}

export function isNumber(token: string): boolean {
  return /^\p{Nd}/u.test(token);
}

/** The numbers and words that `found` has less often than `expected`, in whatever order. */
export function missingFrom(expected: string, found: string): Missing {
  const tally = new Tally(found);
  const missing: Missing = { numbers: [], words: [] };
  for (const token of tokensOf(expected))
    if (!tally.take(token)) missing[isNumber(token) ? "numbers" : "words"].push(token);
  return missing;
}
