import type { Canvas } from "../drawing/canvas.ts";
import { type Drawing, plain, type Words } from "../drawing/drawing.ts";
import { HandoverError } from "../errors.ts";
import { listOf } from "../words.ts";

/** An item of a list: its bold opening, the rest of its line, and the items below it. */
export type Entry<Icon = string> = {
  icon?: Icon;
  head: Words;
  text: Words;
  /** What stood between the two, such as a colon. */
  parting?: string;
  entries: Entry<Icon>[];
};

/** What a component's block says. It holds a list or a table, whose first row is its header. */
export type Content<Icon = string> = {
  name: string;
  /** By their names, as `title`. */
  settings: Record<string, Words>;
  highlight: string;
  entries: Entry<Icon>[];
  rows: Words[][];
};

export type LoadedIcon = { name: string; paths: string[] };

export type Draw = (canvas: Canvas) => Drawing;

export type Component = {
  /** The language of its fenced block. */
  name: string;
  /** The claim that it suits, and how to write it. For the writer's guide and the gallery. */
  use: string;
  /** Its list's items or its table's rows. With `isNested`, items at every depth count. */
  holds: { in: "list" | "table"; noun: string; least: number; most: number; isNested?: boolean };
  /** How long its texts may be. Whatever keeps to this fits a slide of the built-in themes. */
  lengths: string;
  /** Those besides `title`, `source` and `highlight`. */
  settings?: string[];
  /** A slide's title, what stands between the fences, and any Markdown that a panel is `beside`. */
  example: { claim: string; text: string; beside?: string };
  /** It stands beside a chart, table or picture. */
  isPanel?: boolean;
  /** Turns its table's shorthand into signs as it is parsed, so that no check takes a rating of 3/4 for a figure. */
  respell?(cells: string[][]): string[][];
  /** Signs, such as arrows, between texts that are drawn apart. */
  partedBy?: RegExp;
  /** Before its colon an item has names, each of which is drawn once however often it is written. */
  namesOnce?: boolean;
  /** Where its name also labels plain text. A bare list for which this throws stays code. */
  checkBareList?(content: Content<unknown>): void;
  /** Checks the content, and does the work that is the same at every size. */
  prepare(content: Content<LoadedIcon>): Draw | Promise<Draw>;
};

export function defineComponent(component: Component): Component {
  return component;
}

export function badComponent({ name }: { name: string }, problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "invalid-component", problem: `The ${name} block ${problem}.`, fix });
}

export function rangeOf({ least, most }: Component["holds"]): string {
  return least === most ? String(most) : `${least} to ${most}`;
}

export function blockOf({ name, example }: Component): string {
  return `\`\`\`${name}\n${example.text}\n\`\`\``;
}

/** Which of these `highlight` names: in full, by its number, by its first words or by those after it; -1 if none. */
export function highlightedIn(content: Content<unknown>, names = content.entries.map(({ head }) => head)): number {
  if (!content.highlight) return -1;
  const known = names.map(plain);
  const details = names.length === content.entries.length ? content.entries.map(({ text }) => plain(text)) : [];
  // An export curls the quotation marks of the names.
  const folded = (name: string) => name.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const wanted = folded(content.highlight);
  const ways = [
    (name: string) => name === wanted,
    (_: string, index: number) => String(index + 1) === wanted,
    (name: string) => name.startsWith(wanted),
    (_: string, index: number) => folded(details[index] ?? "").startsWith(wanted),
  ];
  const [exact = [], ...loose] = ways.map((fits) =>
    known.flatMap((name, index) => (fits(folded(name), index) ? index : [])),
  );
  const index = exact[0] ?? (wanted === "none" ? -1 : loose.find((found) => found.length === 1)?.[0]);
  if (index !== undefined) return index;
  const choices = listOf(
    known.map((name) => `"${name}"`),
    "disjunction",
  );
  throw badComponent(content, `highlights "${content.highlight}", which it does not have`, `Name one: ${choices}.`);
}

/** The item that is highlighted `isChosen`, and alone `isStrong`. Where none is, all are strong. */
export type Stress = { isChosen: boolean; isStrong: boolean };

export function stressed<Item>(items: Item[], chosen: number): (Item & Stress)[] {
  return items.map((item, index) => ({
    ...item,
    isChosen: index === chosen,
    isStrong: chosen < 0 || index === chosen,
  }));
}

/** Every text of a block, as the arrays that it holds. */
export function wordsIn({ settings, entries, rows }: Content<unknown>): Words[] {
  const inEntry = ({ head, text, entries }: Entry<unknown>): Words[] => [head, text, ...entries.flatMap(inEntry)];
  return [...Object.values(settings), ...entries.flatMap(inEntry), ...rows.flat()];
}
