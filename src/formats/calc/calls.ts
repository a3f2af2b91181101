import { type Book, sizeOf } from "./book.ts";
import { GIVES_ARRAY, parameterOf, TAKES_ARRAYS } from "./functions.ts";
import { asText, forEachOf, isMendable, MENDS, OF_ONE_ARRAY } from "./mends.ts";
import { engineRange, hasHiddenRows, subtotalled, withoutEmptyEnd } from "./ranges.ts";
import type { Written } from "./written.ts";

type Call = (Written & { doubt?: string }) | { unknown: string };
type Setting = { book: Book; inArray: boolean };

/** The place of the argument that turns a sorted search into an exact one. */
const EXACT_AT: Record<string, number> = { VLOOKUP: 3, HLOOKUP: 3, MATCH: 2, LOOKUP: Infinity };
const IS_OFF = /^(?:0|FALSE|\(?FALSE\(\)\)?|)$/;
const BY_CODE = ["AVERAGE", "COUNT", "COUNTA", "MAX", "MIN", "PRODUCT", "STDEV", "STDEVP", "SUM", "VAR", "VARP"];
/** A criterion such as ">50%" or "<1/2/2025", which each program reads in the computer's language. */
const LOCAL_CRITERION = /^"[<>=]*[^"]*\d(?:%|[/,:]\d)|^"[<>=]*\p{Sc}/u;

/** Writes a call for the engine, given its arguments. */
export function writeCall(name: string, given: Written[], setting: Setting): Call {
  const [first, second, third] = given;
  const hasArray = (index: number) => given[index]?.isMany && !given[index]?.range;
  if (name === "SUBTOTAL") return subtotal(given, setting.book);
  if ((name === "ROW" || name === "COLUMN") && first?.range && setting.inArray) return placesOf(name, first);
  // INDEX(array,0) is the usual way to have an array without an array formula.
  if (name === "INDEX" && first && hasArray(0) && given.slice(1).every(({ text }) => IS_OFF.test(text))) return first;
  if (/^(?:SUM|AVERAGE)IF$/.test(name) && first?.range && third?.range && sizeOf(first.range) !== sizeOf(third.range))
    return { unknown: `gives ${name} ranges of different sizes` };
  const ofArray = first && given.length === 1 && hasArray(0) && OF_ONE_ARRAY[name]?.(first.text);
  if (ofArray) return { text: ofArray, doubt: doubtOf(name, given, { isOnArrays: true }) };
  if (!TAKES_ARRAYS.has(name) && given.some((_, index) => hasArray(index) && "rsa".includes(parameterOf(name, index))))
    return { unknown: `gives ${name} an array, which Handover cannot compute` };

  const isSorted = name in EXACT_AT && !IS_OFF.test(given[EXACT_AT[name] ?? 0]?.text ?? "TRUE");
  const texts = given.map(({ text }) => text);
  if (name in EXACT_AT && second?.range) {
    const isRow = name !== "VLOOKUP" && second.range.top === second.range.bottom;
    texts[1] = engineRange(
      setting.book,
      withoutEmptyEnd(setting.book, second.range, name === "HLOOKUP" || isRow),
      false,
    );
  }
  const write = (written: string[]) => {
    const parts = written.map((text, index) =>
      parameterOf(name, index) === "t" && text && !given[index]?.isText ? asText(text) : text,
    );
    return (isMendable(name, parts.length) && MENDS[name]?.(parts)) || `${name}(${parts.join(",")})`;
  };
  const arrays = [...given.keys()].filter((index) => given[index]?.isMany && "vt".includes(parameterOf(name, index)));
  const passesOn = given.some(({ isMany }, index) => isMany && "cb".includes(parameterOf(name, index)));
  const isOnArrays = arrays.length > 0 || (name !== "SUMPRODUCT" && given.some((_, index) => hasArray(index)));
  return {
    text: arrays.length > 0 ? forEachOf(arrays, texts, write) : write(texts),
    isMany: arrays.length > 0 || (passesOn && setting.inArray) || GIVES_ARRAY.has(name),
    doubt: doubtOf(name, given, { isSorted, isOnArrays }),
  };
}

function doubtOf(
  name: string,
  given: Written[],
  { isSorted, isOnArrays }: Record<string, boolean>,
): string | undefined {
  if (isSorted) return `uses ${name} on a range that must be sorted, and programs differ if it is not`;
  if (isOnArrays) return `uses ${name} on arrays, where programs differ`;
  const isLocal =
    /IFS?$/.test(name) &&
    given.some(({ text }, index) => parameterOf(name, index) === "v" && LOCAL_CRITERION.test(text));
  return isLocal ? `gives ${name} a criterion that depends on the computer's language` : undefined;
}

function placesOf(name: "ROW" | "COLUMN", { text, range }: Written): Call {
  const [rows, columns] = range ? [range.bottom - range.top + 1, range.right - range.left + 1] : [1, 1];
  const isMany = (name === "ROW" ? rows : columns) > 1;
  return {
    text: isMany ? `SEQUENCE(${name === "ROW" ? `${rows},1` : `1,${columns}`},${name}(${text}))` : `${name}(${text})`,
    isMany,
  };
}

/** The engine holds values only, so it cannot tell which of them are subtotals or hidden. */
function subtotal([code, ...given]: Written[], book: Book): Call {
  const name = BY_CODE[(Number(code?.text) % 100) - 1];
  const ranges = given.flatMap(({ range }) => range ?? []);
  if (!name || ranges.length < given.length) return { unknown: "uses SUBTOTAL in a way that Handover cannot compute" };
  const skipsHidden = Number(code?.text) > 100;
  if (!skipsHidden && ranges.some((range) => hasHiddenRows(book, range)))
    return { unknown: "uses SUBTOTAL on rows that may have been filtered out" };
  const pieces = ranges.flatMap((range) => subtotalled(book, range, skipsHidden));
  if (pieces.length === 0) return { text: /^(?:AVERAGE|STDEV|VAR)/.test(name) ? "#DIV/0!" : "0" };
  return { text: `${name}(${pieces.map((piece) => engineRange(book, piece, false)).join(",")})` };
}
