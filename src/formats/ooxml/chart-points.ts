import type { GridCell } from "../content/content.ts";
import { textOfBlocks } from "../content/text.ts";
import type { NumberFormat } from "./display.ts";
import { paragraphsOfBody } from "./drawing-text.ts";
import { numberFormat } from "./number-format.ts";
import { attribute, child, children, descendants, type Element, numberAttribute } from "./xml.ts";

/** Points by their index, since an empty one is left out. */
export type Points = Map<number, GridCell>;

export type NumberLook = {
  /** It outranks that of the cells. */
  format?: string;
  /** An axis's display unit. */
  divisor?: number;
  /** Labels print each value, rounded. Without them, a bar's length shows all of it. */
  labelled?: boolean;
  date1904?: boolean;
};

/** The words of a title, a series' name or a label, whether typed or taken from cells. */
export function wordsOf(element: Element | undefined): string {
  const text = child(element, "tx");
  const typed = textOfBlocks(paragraphsOfBody(child(text, "rich")));
  const words = typed || descendants(text, "v").reduce((all, value) => `${all} ${value.textContent}`, "");
  return words.replace(/\s+/g, " ").trim();
}

export function textsOf(cache: Element | undefined): Map<number, string> {
  return new Map(pointsIn(cache).map(({ index, text }) => [index, text]));
}

export function numbersOf(cache: Element | undefined, look: NumberLook = {}): Points {
  const usual = descendants(cache, "formatCode")[0]?.textContent ?? attribute(cache, "formatCode");
  const formats = new Map<string, NumberFormat>();
  return new Map(
    pointsIn(cache).map(({ index, text, format }): [number, GridCell] => {
      const value = Number(text) / (look.divisor ?? 1);
      if (!Number.isFinite(value)) return [index, text];
      const code = look.format ?? format ?? usual ?? "General";
      const display = formats.get(code) ?? numberFormat(code, look);
      formats.set(code, display);
      const cell = display(value);
      return [index, code === "General" ? value : { ...cell, shown: look.labelled ? cell.shown : cell.exact }];
    }),
  );
}

/** Levels come innermost first, and an outer label holds until the next: "2024 H1", "2024 H2". */
export function joinedLevels(levels: Element[]): Points {
  const labels = levels.map(textsOf).reverse();
  const indexes = [...new Set(labels.flatMap((level) => [...level.keys()]))].sort((one, other) => one - other);
  const current: string[] = [];
  return new Map(
    indexes.map((index) => {
      for (const [depth, level] of labels.entries()) {
        const label = level.get(index);
        if (label !== undefined) current.splice(depth, labels.length, label);
      }
      return [index, current.join(" ")];
    }),
  );
}

function pointsIn(cache: Element | undefined): { index: number; text: string; format?: string }[] {
  const holder = descendants(cache, "pt")[0]?.parentNode as Element | undefined;
  return children(holder, "pt")
    .map((point, position) => ({
      index: numberAttribute(point, "idx") ?? position,
      text: point.textContent?.trim() ?? "",
      format: attribute(point, "formatCode"),
    }))
    .filter(({ text }) => text !== "" && text !== "#N/A");
}
