import { plain, type Words } from "../drawing/drawing.ts";
import { plural, truncate } from "../words.ts";
import { badComponent, type Content, type Entry } from "./component.ts";

/** How a message names an item or a cell. */
export function quoted(words: Words): string {
  return `"${truncate(plain(words), 50)}"`;
}

/** Throws unless a list has one level below its items at most, and an icon on each of them or on none. */
export function refuseUnplacedEntries(content: Content<unknown>): void {
  const { entries } = content;
  if (entries.some(({ head }) => !plain(head)))
    throw badComponent(content, "has an item with no words", "Write it, or cut it.");
  const below = entries.flatMap((entry) => entry.entries);
  const [deep] = below.flatMap((entry) => entry.entries);
  if (deep)
    throw badComponent(content, `has no place for ${quoted(deep.head)}, two levels down`, "Move it up a level.");
  const adorned = below.find(hasIcon);
  if (adorned)
    throw badComponent(content, `has no place for the icon of ${quoted(adorned.head)}`, "Take that icon out.");
  const bare = entries.some(hasIcon) && entries.find((entry) => !hasIcon(entry));
  if (bare) throw badComponent(content, `has no icon for ${quoted(bare.head)}`, "Give one to all items or to none.");
}

const hasIcon = ({ icon }: Entry<unknown>) => icon !== undefined;

/** A table's header and its rows, each as long as the header. Throws if it has too few or too many columns. */
export function tableOf(
  content: Content<unknown>,
  columns: { least: number; most: number },
): { header: Words[]; rows: Words[][] } {
  const [header = [], ...rows] = content.rows;
  if (header.length < columns.least || header.length > columns.most) {
    const has = `has ${plural(header.length, "column")}; it shows ${columns.least} to ${columns.most}`;
    throw badComponent(content, has, header.length > columns.most ? "Cut or merge columns." : "Add a column.");
  }
  return { header, rows: rows.map((row) => header.map((_, column) => row[column] ?? [])) };
}
