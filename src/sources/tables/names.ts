import { termsOf } from "../terms.ts";

/** The terms by which a row or a column is known. */
export type Name = ReadonlySet<string>;

/** The name of a row that sums the others, whatever the table calls it. */
export const THE_TOTAL = "=total";
const TOTAL = /\b(?:total(?!l?ed)|overall|combined|altogether|in all)\b|[总合共]计|整体|总[体产销收额量数]/i;

const MONTHS = "January February March April May June July August September October November December".split(" ");
const MONTH = new RegExp(
  `\\b(?:${MONTHS.map((month) => `${month.slice(0, 3)}(?:${month.slice(3)})?`).join("|")})\\b`,
  "g",
);
const HAN_NUMBERS = "一 二 三 四 五 六 七 八 九 十 十一 十二".split(" ");
const ORDINALS = ["first", "second", "third", "fourth"];

const numberOf = (written: string) => Number(written) || HAN_NUMBERS.indexOf(written) + 1;

/** A table and a sentence spell the same thing differently. */
const SPELLINGS: [RegExp, (written: string, ...groups: string[]) => string][] = [
  [/\b((?:19|20)\d\d)[-/](0[1-9]|1[0-2])(?!\d)/g, (_, year, month) => `${year} month${Number(month)} `],
  [/(?<=(?:19|20)\d\d)(?=[QH][1-4])|(?<=\b[QH][1-4])(?=(?:19|20)\d\d)/g, () => " "],
  [/\bFY ?(?:20)?(\d\d)\b/gi, (_, year) => `20${year}`],
  [MONTH, (written) => `month${MONTHS.findIndex((month) => month.startsWith(written)) + 1}`],
  [/(\d\d?|十[一二]?|[一二三四五六七八九])\s?月份?/g, (_, month = "") => ` month${numberOf(month)} `],
  [/第?([1-4一二三四])季度?/g, (_, quarter = "") => ` q${numberOf(quarter)} `],
  [
    /\b(first|second|third|fourth)(?=[ -]quarter| (?:and|to) (?:the )?\w+ quarter|[\s.,]*$)/gi,
    (written) => `q${ORDINALS.indexOf(written.toLowerCase()) + 1}`,
  ],
  [/\b(?:final|last)[ -]quarter/gi, () => "q4"],
  [/\b(north|south|east|west)ern\b/gi, (_, point = "") => point],
  [/\b(north|south)(east|west)(?:ern)?\b/gi, (_, one, other) => `${one} ${other}`],
  [/\brevs?\b/gi, () => "revenue"],
  [/\b(?:qty|quantity|volumes?)\b/gi, () => "units"],
  [/\b(?:avg|mean)\b/gi, () => "average"],
];

/** What a text could name a row or column by: its terms, and the years, numbers and letters that `termsOf` leaves out. */
export function namesIn(text: string): Set<string> {
  const plain = SPELLINGS.reduce((spelt, [pattern, spell]) => spelt.replace(pattern, spell), text);
  const names = termsOf(plain);
  for (const number of plain.match(/(?<![\d.]|\d,|month|[qQH])\d{1,6}(?!\d|[.,]\d)/g) ?? []) names.add(`#${number}`);
  for (const letter of plain.match(/(?<=\S |^|\p{sc=Han})[A-Z](?![A-Za-z\d])/gu) ?? []) names.add(letter);
  for (const initials of plain.match(/\b[A-Z]{2,3}\b/g) ?? []) names.add(initials.toLowerCase());
  if (TOTAL.test(text)) names.add(THE_TOTAL);
  return names;
}

/** A Chinese name is known by its pairs of characters, since single ones turn up everywhere. */
export function nameOf(text: string): Name {
  const terms = [...namesIn(text.trim())];
  const hasPairs = terms.some((term) => /^\p{sc=Han}{2}$/u.test(term));
  return new Set(hasPairs ? terms.filter((term) => !/^\p{sc=Han}$/u.test(term)) : terms);
}

export function yearsIn(terms: Iterable<string>): number[] {
  return [...terms].filter((term) => /^#(19|20)\d\d$/.test(term)).map((term) => Number(term.slice(1)));
}

export function isPeriod(term: string): boolean {
  return /^(?:q[1-4]|h[12]|month\d+)$/.test(term);
}

export function withoutYears(name: Name): Name {
  return new Set([...name].filter((term) => !yearsIn([term]).length));
}
