import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { parseAmount } from "../../core/amounts.ts";
import { cellsOfLine } from "../../core/source.ts";
import type { IndexEntry, KeptFiles } from "./files.ts";

// Each of these goes through the rows that a stored text leaves out, and gives the numbers of the parts worth opening.

const MOST_WORDS = 12;
const MOST_PARTS = 8;
/** Enough to tell one row from several. */
const ALIKE_ROWS = 3;
/** A figure may be a share of a percentage, or be written out where its table counts in thousands or millions. */
const SCALES = [1, 100, 1e-2, 1e-3, 1e-6, 1e-9];

/** The parts whose rows hold most of the rarest words of a query. */
export async function partsWithWords(files: KeptFiles, query: string): Promise<number[]> {
  const written = plain(query).match(/[\p{L}\p{M}\p{N}]+(?:[-./:_@]+[\p{L}\p{M}\p{N}]+)*/gu) ?? [];
  const words = [...new Set(written)].slice(0, MOST_WORDS).map((word) => ({ pattern: patternOf(word), rows: 0 }));
  const partsByWords = new Map<number, number[]>();
  let rows = 0;
  await eachRow(files, (line, part) => {
    const text = plain(line);
    let held = 0;
    for (const [at, word] of words.entries()) {
      if (!word.pattern.test(text)) continue;
      held |= 1 << at;
      word.rows++;
    }
    rows++;
    const parts = partsByWords.get(held) ?? [];
    if (held && parts.length < MOST_PARTS && parts.at(-1) !== part) partsByWords.set(held, [...parts, part]);
  });
  const weightOf = (held: number) =>
    words.reduce((sum, word, at) => sum + (held & (1 << at) ? Math.log(1 + rows / word.rows) : 0), 0);
  const ranked = [...partsByWords].sort(([one], [other]) => weightOf(other) - weightOf(one));
  return [...new Set(ranked.flatMap(([, parts]) => parts))].slice(0, MOST_PARTS);
}

/** For each list of labels, the parts with the first few rows that have them all. */
export async function partsWithLabels(files: KeptFiles, lists: string[][]): Promise<number[]> {
  const keyOf = (label: string) => label.normalize("NFKC").toLowerCase();
  const byFirst = new Map<string, Set<{ labels: string[]; found: number }>>();
  for (const labels of lists.map((list) => list.map(keyOf)))
    byFirst.set(labels[0] ?? "", (byFirst.get(labels[0] ?? "") ?? new Set()).add({ labels, found: 0 }));
  const parts = new Set<number>();
  await eachRow(files, (line, part) => {
    const cells = cellsOfLine(keyOf(line));
    for (const cell of cells) {
      for (const wanted of byFirst.get(cell) ?? []) {
        if (!wanted.labels.every((label) => cells.includes(label))) continue;
        parts.add(part);
        if (++wanted.found === ALIKE_ROWS) byFirst.get(cell)?.delete(wanted);
      }
    }
  });
  return [...parts];
}

/** `step` is what its last digit counts. */
export type SoughtNumber = { value: number; step: number; words: string[] };

/** For each figure, the part whose row holds a number that rounds to it, beside most of its words. */
export async function partsWithNumbers(files: KeptFiles, figures: SoughtNumber[]): Promise<number[]> {
  const sought = figures.map((figure) => ({ ...figure, score: -1, part: -1 }));
  const byStep = new Map<number, Map<number, { figure: (typeof sought)[number]; scale: number }[]>>();
  for (const figure of sought) {
    for (const scale of SCALES) {
      const [step, steps] = [Number((figure.step * scale).toPrecision(12)), Math.round(figure.value / figure.step)];
      const known = byStep.get(step) ?? new Map();
      byStep.set(step, known.set(steps, [...(known.get(steps) ?? []), { figure, scale }]));
    }
  }
  const steps = [...byStep];
  await eachRow(files, (line, part) => {
    for (const cell of cellsOfLine(line)) {
      const value = Math.abs(parseAmount(cell, ".")?.value ?? Number.NaN);
      if (Number.isNaN(value)) continue;
      for (const [step, known] of steps) {
        for (const { figure, scale } of known.get(Math.round(value / step)) ?? []) {
          const text = line.toLowerCase();
          const likeness = (scale === 1 ? 0.5 : 0) + (value === figure.value ? 0.25 : 0);
          const score = figure.words.reduce((sum, word) => sum + Number(text.includes(word)), likeness);
          if (score > figure.score) Object.assign(figure, { score, part });
        }
      }
    }
  });
  return sought.flatMap(({ part }) => (part < 0 ? [] : part));
}

/** In lower case, without thousands separators. */
function plain(text: string): string {
  return (text.includes(",") ? text.replace(/(?<=\d),(?=\d{3})/g, "") : text).toLowerCase();
}

/** A number is matched whole, but for closing zeros. Other words may go on, as plurals do. */
function patternOf(word: string): RegExp {
  const start = /^[a-z\d]/.test(word) ? "(?<![a-z\\d.])" : "";
  if (/^\d+\.\d+$/.test(word))
    return new RegExp(`${start}${word.replace(/\.?0+$/, "").replace(".", "\\.")}\\.?0*(?![\\d.])`);
  return new RegExp(`${start}${word.replaceAll(".", "\\.")}${/\d$/.test(word) ? "(?!\\d)" : ""}`);
}

/** A part ends with one line for each of its rows. Those above repeat the titles and the header. */
async function eachRow(files: KeptFiles, visit: (line: string, part: number) => void): Promise<void> {
  const index: IndexEntry[] = JSON.parse(await readFile(files.index, "utf8"));
  let [unread, start, part] = [Buffer.alloc(0), 0, 0];
  for await (const chunk of createReadStream(files.rows, { highWaterMark: 2 ** 20 })) {
    unread = Buffer.concat([unread, chunk]);
    for (let entry = index[part]; entry && entry[2] - start <= unread.length; entry = index[++part]) {
      const [top, bottom, end] = entry;
      const lines = unread.toString("utf8", 0, end - start - 1).split("\n");
      for (const line of lines.slice(top - bottom - 1)) if (line) visit(line, part);
      [unread, start] = [unread.subarray(end - start), end];
    }
  }
}
