import { listOfFirst } from "../words.ts";
import { badChart } from "./model.ts";

const MOST_LISTED = 24;
/** The most commas that a name may hold. */
const MOST_PARTS = 8;
const BRACKETED_END = /\s*[(（]([^()（）]+)[)）]$/;

/** "EUR thousand" of "Revenue (EUR thousand)". */
export const unitInName = (name: string) => BRACKETED_END.exec(name)?.[1]?.trim() ?? "";
export const withoutUnit = (name: string) => name.replace(BRACKETED_END, "") || name;

const keyOf = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s"'“”‘’*[\]、]/g, (sign) => (sign === "、" ? "," : ""));

/** The places in `names` of those that a list gives, or else the first that is unknown. A name may hold commas. */
export function lookUp(list: string, names: string[]): number[] | { unknown: string } {
  const [keys, bare] = [names.map(keyOf), names.map((name) => keyOf(withoutUnit(name)))];
  const placeOf = (parts: string[]) => {
    const key = keyOf(parts.join(","));
    return [keys.indexOf(key), bare.indexOf(key), keys.indexOf(withoutUnit(key))].find((at) => key && at >= 0);
  };
  const parts = list.split(/[,，、]/).filter((part) => part.trim());
  const found: number[] = [];
  for (let start = 0; start < parts.length; ) {
    let end = Math.min(parts.length, start + MOST_PARTS);
    while (end > start && placeOf(parts.slice(start, end)) === undefined) end--;
    if (end === start) return { unknown: parts[start]?.trim() ?? "" };
    found.push(placeOf(parts.slice(start, end)) ?? 0);
    start = end;
  }
  return found;
}

export function placesOf(setting: string, list: string, names: string[]): number[] {
  const found = lookUp(list, names);
  if (Array.isArray(found)) return found;
  if (setting !== "note" && keyOf(list) === "none") return [];
  const valid = [...new Set(names)].filter(Boolean).map((name) => `"${name}"`);
  throw badChart(
    `has no "${found.unknown}", which its \`${setting}:\` names`,
    `${setting === "note" ? "Write `note: name: words`. " : ""}The names are ${listOfFirst(valid, MOST_LISTED) || "missing from its table"}.`,
  );
}

/** Where the colon of "Q3: The plant was closed" stands. A name such as 10:00 may hold one too. -1 without a name. */
export function endOfNames(note: string, names: string[]): number {
  const colons = [...note.matchAll(/[:：]/g)].slice(0, MOST_PARTS).map(({ index }) => index);
  return colons.findLast((at) => Array.isArray(lookUp(note.slice(0, at), names))) ?? colons[0] ?? -1;
}
