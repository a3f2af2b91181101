import { type Span, shifted } from "../../core/marks.ts";
import { type Missing, missingFrom } from "../loss/tally.ts";
import { readContent } from "../read.ts";
import type { Cell } from "../table.ts";
import { parseDate } from "../tables/dates.ts";
import { parseAmount } from "../tables/numbers.ts";
import type { Passage } from "./expected.ts";
import { type Shown, shownIn } from "./shown.ts";

/** `unstruck` are there, but no longer struck. */
export type Differences = Missing & { unstruck: string[] };

/** A browser breaks so long a word anywhere, even over a page's end. */
const UNBROKEN = /[!-~]{30,}/g;
/** Their letters are joined or reordered in print, and a PDF need not say which they were. */
const SHAPED = /[\u0590-\u0dff\u0e80-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** Reads an export, whose `name` tells its format, and lists what it lacks. */
export async function differencesOf(name: string, bytes: Uint8Array, expected: Passage[]): Promise<Differences> {
  const compare = name.endsWith(".pdf")
    ? inPrint(await (await import("./printed.ts")).printedText(name, bytes))
    : inOffice(shownIn(await readContent(name, bytes)));
  const all = expected.filter(({ spans, cells }) => spans.length + cells.length > 0).map(compare);
  return {
    numbers: all.flatMap(({ numbers }) => numbers),
    words: all.flatMap(({ words }) => words),
    unstruck: all.flatMap(({ unstruck }) => unstruck),
  };
}

function inOffice({ spans, values }: Shown): (passage: Passage) => Differences {
  const struckIn = (all: Span[]) => textOf(all.map((span) => (span.struck ? span : { ...span, text: " " })));
  return (passage) => {
    const stored = new Map<string, Span[]>();
    for (const { value, span } of values) {
      const key = keyOf(value);
      if (!stored.get(key)?.push(span)) stored.set(key, [span]);
    }
    const taken = new Set<Span>();
    const worded = passage.cells.filter((cell) => {
      const key =
        /\d/.test(cell) &&
        !cell.includes("\n") &&
        readingsOf(cell.trim())
          .map(keyOf)
          .find((reading) => stored.get(reading)?.length);
      const span = key && stored.get(key)?.pop();
      return !span || !taken.add(span);
    });
    const found = textOf(spans.filter((span) => !taken.has(span)));
    const missing = missingFrom(`${textOf(passage.spans)}\n${worded.join("\n")}`, found);
    const lost = new Set([...missing.numbers, ...missing.words]);
    const { numbers, words } = missingFrom(struckIn(passage.spans), struckIn(spans));
    return { ...missing, unstruck: [...numbers, ...words].filter((token) => !lost.has(token)) };
  };
}

/** A PDF does not say which words a line strikes, but a struck figure that ran into the next one is missed. */
function inPrint(printed: string): (passage: Passage) => Differences {
  const rejoined = [...printed.matchAll(/(?<![\p{L}\d.,])([\p{L}\d.,]{1,40}) *\n(?=([\p{L}\d.,]{1,40}))/gu)];
  const found = `${printed}\n${rejoined.map(([, end, start]) => `${end}${start}`).join(" ")}`;
  const lettersOf = (text: string) =>
    (text.normalize("NFKD").match(/[\p{sc=Hebrew}\p{sc=Arabic}]/gu) ?? []).filter((one) => /\p{L}/u.test(one));
  const letters = new Set(lettersOf(printed));
  return ({ spans }) => {
    const apart = spans.map((span): Span => {
      const text = span.raised || span.lowered ? ` ${span.text} ` : span.text;
      return { type: "text", text, struck: span.struck };
    });
    const { numbers, words } = missingFrom(textOf(apart).replace(UNBROKEN, " "), found);
    const isLost = (word: string) => !SHAPED.test(word) || lettersOf(word).some((letter) => !letters.has(letter));
    return { numbers, words: words.filter(isLost), unstruck: [] };
  };
}

/** Struck words stand apart from their neighbours, and raised digits are not ordinary ones. */
function textOf(spans: Span[]): string {
  return spans.map((span, at) => (!span.struck === !spans[at - 1]?.struck ? "" : " ") + shifted(span)).join("");
}

/** Every value that a cell may stand for. Which of them is the right one is the writer's to decide. */
function readingsOf(cell: string): Cell[] {
  const amounts = [parseAmount(cell, "."), parseAmount(cell, ",")].flatMap((amount) =>
    amount ? [amount.value, ...(amount.unit === "%" ? [amount.value / 100] : [])] : [],
  );
  const [, hours, minutes, seconds = 0] = /^(\d+):(\d\d)(?::(\d\d))?$/.exec(cell) ?? [];
  const duration = hours ? Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600 : null;
  const dates = [parseDate(cell, "day-first"), parseDate(cell, "month-first")];
  return [...amounts, ...dates, ...(duration === null ? [] : [duration, duration / 24])].filter((one) => one !== null);
}

/** A date is compared to the second, and a number as far as a workbook keeps it. */
function keyOf(value: Cell): string {
  return typeof value === "number"
    ? value.toPrecision(14)
    : String(value).replace(/\D/g, "").padEnd(14, "0").slice(0, 14);
}
