import { type Span, shifted } from "../../core/marks.ts";

/**
 * What an export must say. `cells` are not among the spans, since they may have become values, such as 0.125 for 12.5%.
 * `tables` say once more which cell stands where.
 */
export type Passage = {
  spans: Span[];
  cells: string[];
  tables: string[][][];
  /** In print, equations are not among the spans either. */
  equations?: { written: string; digits: string }[];
};

/**
 * Each passage is looked for by itself. `mayAdd` has the figures that rewording brings, such as a source's page.
 * A PDF that `isTagged` tells its text from its letterhead by its structure, and any other by the place on the page.
 */
export type Expected = { passages: Passage[]; mayAdd: string; isTagged?: boolean };

/** Stands for what an export puts in its own words. */
export const REWORDED = "\ufffc";

/** On a slide, the mark of a source or a note. An author's own looks the same, and a workbook has it spelt. */
const MARK = /\[\w{1,4}\]/g;
const SPELT_MARK = /\[[⁰¹²³⁴-⁹]{1,4}\]|\^\(\[\w{1,4}\]\)/g;

/** Struck words stand apart from their neighbours, and raised digits are not ordinary ones. */
export function textOf(spans: Span[]): string {
  const pieces = spans.map((span, at) => {
    const shown = shifted(span.raised ? { ...span, text: span.text.replace(MARK, " ") } : span);
    return (!span.struck === !spans[at - 1]?.struck ? "" : " ") + shown;
  });
  return pieces.join("").replace(SPELT_MARK, " ");
}

/** Every text in a document that is ready to be set, whatever its shape. */
export function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    /^(?:position|identifier|drawing)$/.test(key) ? [] : textsIn(part),
  );
}

/** In print, what is raised or lowered stands on a line of its own. */
export function textInPrint(spans: Span[]): string {
  return textOf(
    spans.map(({ text, raised, lowered, struck }) => ({
      type: "text",
      text: raised || lowered ? ` ${text} ` : text,
      struck,
    })),
  );
}
