import { knownError } from "../../../core/errors.ts";
import { type Book, type Cell, cellAt, keyOf } from "../../../formats/calc/book.ts";
import { readBook } from "../../../formats/calc/read.ts";
import { normalizeMarkdown } from "../../../formats/markdown.ts";
import { numberFormat } from "../../../formats/ooxml/number-format.ts";
import type { Carried, FileEdit } from "../../deriving.ts";
import { Faults } from "../source/faults.ts";
import type { Input } from "../source/model.ts";
import { parseWorkbook } from "../source/parse.ts";
import { type Slot, slotsIn } from "./layout/grid.ts";
import { layOut } from "./layout/index.ts";

type Change = { key: string; before?: Cell; after?: Cell };
type Retyped = { key: string; slot: Slot; value: string | number | boolean };

/**
 * Carries the inputs that a user retyped in a built workbook into its Markdown. Results that follow from them are no
 * edit. Any other change, such as a formula's, is left.
 */
export async function carryInputs({ path, source, built, edited }: FileEdit): Promise<Carried> {
  const changes = changesBetween(await readBook(path, built), await readBook(path, edited));
  if (changes.length === 0) return { source, left: [] };
  const markdown = normalizeMarkdown(source);
  const slots = slotsOfSource(markdown);
  const retyped = changes.flatMap((change) => asRetyped(change, slots?.get(change.key)) ?? []);
  const wanted = new Map<string, Pick<Slot, "value">>([
    ...(slots ?? []),
    ...retyped.map((each) => [each.key, each] as const),
  ]);
  const carriesAll = (text: string) => {
    const now = slotsOfSource(text);
    return [...wanted].every(([key, { value }]) => isSame(now?.get(key)?.value, value));
  };
  // The Markdown may write its decimals with either mark, and the wrong one would change how its other numbers are read.
  const text = [false, true].map((hasCommas) => withRetyped(markdown, retyped, hasCommas)).find(carriesAll);
  const carried = new Set(text ? retyped.map(({ key }) => key) : []);
  const left = changes.filter(({ key }) => !carried.has(key)).map(({ key }) => `the change to ${key}`);
  return { source: text && carried.size > 0 ? text : source, left };
}

/** Undefined for Markdown that cannot be built. */
function slotsOfSource(markdown: string): Map<string, Slot> | undefined {
  try {
    const { grids } = layOut(parseWorkbook("", markdown, []), new Faults(""));
    return new Map([...slotsIn(grids)].map((placed) => [keyOf(placed), placed.slot]));
  } catch (error) {
    if (knownError(error)) return undefined;
    throw error;
  }
}

function changesBetween(built: Book, edited: Book): Change[] {
  const places = [built, edited].flatMap(({ sheets }) =>
    sheets.flatMap(({ name, cells }) => [...cells.values()].map(({ row, column }) => ({ sheet: name, row, column }))),
  );
  // Each program spells a formula in its own way.
  const spelling = (cell?: Cell) =>
    cell?.formula?.replace(/"[^"]*"|[\s']|(?<=TRUE|FALSE)\(\)|[a-z]+/g, (part) =>
      part.startsWith('"') ? part : part.replace(/[\s'()]/g, "").toUpperCase(),
    );
  return [...new Map(places.map((place) => [keyOf(place), place]))]
    .map(([key, place]) => ({ key, before: cellAt(built, place), after: cellAt(edited, place) }))
    .filter(({ before, after }) =>
      before?.formula || after?.formula
        ? spelling(before) !== spelling(after)
        : !isSame(before?.value ?? "", after?.value ?? ""),
    );
}

function isSame(one: unknown, other: unknown): boolean {
  const exact = (value: unknown) => (typeof value === "number" ? value.toPrecision(14) : JSON.stringify(value));
  return exact(one) === exact(other);
}

function asRetyped({ key, before, after }: Change, slot: Slot | undefined): Retyped | undefined {
  const value = after?.value ?? undefined;
  const isInPlace =
    slot && !slot.formula && isSame(slot.value, before?.value) && (slot.choosesCase || (slot.input?.start ?? -1) >= 0);
  return isInPlace && !after?.formula && value !== undefined && typeof value !== "object"
    ? { key, slot, value }
    : undefined;
}

function withRetyped(markdown: string, retyped: Retyped[], hasCommas: boolean): string {
  const inputs = retyped.flatMap(({ slot: { input }, value }) => (input ? { ...input, value } : []));
  const text = inputs
    .sort((one, other) => other.start - one.start)
    .reduce(
      (all, input) =>
        all.slice(0, input.start) + spelled(input, hasCommas) + all.slice(input.start + input.written.length),
      markdown,
    );
  const chosen = retyped.find(({ slot }) => slot.choosesCase)?.value;
  if (chosen === undefined) return text;
  const line = `case: ${JSON.stringify(chosen)}`;
  return /^case:/m.test(text)
    ? text.replace(/^case:.*/m, () => line)
    : text.replace(/^cases:/m, (cases) => `${line}\n${cases}`);
}

/** A new value in the form of the one that it replaces. */
function spelled({ value, format = "General" }: Input, hasCommas: boolean): string {
  if (typeof value === "boolean") return String(value).toUpperCase();
  if (typeof value === "string") return value.replace(/[\\`*_[\]|<&~$]/g, "\\$&");
  const { exact } = numberFormat(format)(value);
  return hasCommas ? exact.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : exact;
}
