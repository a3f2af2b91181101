import { z } from "zod";
import { VerdictSchema } from "./check.ts";
import { SpotSchema } from "./ledger.ts";
import { placesInWords } from "./source-places.ts";
import { SpendSchema } from "./spend.ts";
import { wordingFor } from "./wording.ts";
import { plural, truncate } from "./words.ts";

/** The formats whose figures can be looked for in sources. */
export const CHECKABLE_EXTENSIONS = ["docx", "pptx", "pptm", "ppsx", "pdf", "md", "markdown", "mdown", "txt"];

/** A workbook is checked by recomputing it, and needs no sources. */
export const WORKBOOK_EXTENSIONS = ["xlsx", "xlsm", "xltx", "xltm"];

export const FIGURES_CHECK = "document.untraced-figures";
export const CHART_NOTES_CHECK = "document.chart-notes";

export const FOUND_IS_NOT_RIGHT =
  "Found means that a source holds that number, with no other sign, scale, unit or currency. It does not prove that the number belongs in its sentence, or that the source is right.";

/** Where words stand in a file. A Word file has no fixed pages, so its lines are those of its text as Markdown. */
export const PositionSchema = z
  .object({
    line: z.number(),
    page: z.number(),
    slide: z.number(),
    part: z.enum(["table", "chart", "footnote", "text box", "speaker notes"]),
    heading: z.string(),
  })
  .partial();
export type Position = z.infer<typeof PositionSchema>;

const MatchSchema = SpotSchema.extend({
  /** The figure is a rounding of what stands there. */
  rounded: z.boolean(),
  /** Whether the place has a word in common with the figure's sentence or labels. If not, the match may be chance. */
  sharesWords: z.boolean(),
});
export type Match = z.infer<typeof MatchSchema>;

export const CheckedFigureSchema = z.object({
  /** Counted from 1, in reading order. */
  number: z.number(),
  text: z.string(),
  /** With its scale and sign. */
  value: z.number(),
  at: PositionSchema,
  /** Its sentence, or a cell's labels and text, and where in that it stands. */
  context: z.string(),
  span: z.object({ start: z.number(), end: z.number() }),
  /** "given" stands in the user's own words. */
  state: z.enum(["not-found", "found", "calculated", "assumed", "given"]),
  /** The best few of the `count` places that hold it. */
  places: z.array(MatchSchema),
  count: z.number(),
  /** What it may have been meant to be. Beside a figure that was found, this is a guess by words, and never fails it. */
  nearest: SpotSchema.extend({ differs: z.enum(["value", "scale", "sign", "unit", "currency"]) }).optional(),
  /** Worked by code, whoever wrote it. `inputs` are those of its numbers that stand in a source. */
  formula: z
    .object({ written: z.string(), result: z.number(), by: z.enum(["author", "model"]), inputs: z.array(SpotSchema) })
    .optional(),
  /** The words that call it assumed, or the user's words that give it. */
  quote: z.string().optional(),
  /** The calculated or assumed figure that it says again. */
  repeats: z.number().optional(),
  problem: z.string().optional(),
  /** A model's opinion. "placed" and "unplaced" say only whether code confirmed the place or formula that it named. */
  reading: z
    .object({
      verdict: z.enum(["supported", "contradicted", "unsupported", "placed", "unplaced", "not-read"]),
      reason: z.string().optional(),
      quote: z.string().optional(),
    })
    .optional(),
});
export type CheckedFigure = z.infer<typeof CheckedFigureSchema>;

/** The verdict on a file. With sources it lists the figures; `notes` say what could not be read. */
export const FileVerdictSchema = VerdictSchema.extend({
  figures: z.array(CheckedFigureSchema).optional(),
  notes: z.array(z.string()).optional(),
  /** What a model's reading cost. */
  spend: SpendSchema.optional(),
});
export type FileVerdict = z.infer<typeof FileVerdictSchema>;

export function positionInWords({ line, page, slide, part, heading }: Position): string {
  const unit = slide ? `slide ${slide}` : page ? `page ${page}` : line && `line ${line}`;
  return [unit, part, heading && `under “${truncate(heading, 40)}”`].filter(Boolean).join(", ");
}

/** "sales.xlsx, sheet Q3, cell C7". */
export function spotName({ source, address }: z.infer<typeof SpotSchema>): string {
  return [source, placesInWords([address], wordingFor("en"))].filter(Boolean).join(", ");
}

/** A cell with its labels, or a sentence. */
export function spotWords({ row, column, stated, quote }: z.infer<typeof SpotSchema>, length = 300): string {
  const labels = [row, column].filter(Boolean).join(", ");
  if (labels) return `${truncate(labels, length)}: ${truncate(stated, length)}`;
  const from = Math.max(0, Math.min(quote.indexOf(stated) - length / 2, quote.length - length));
  return truncate(from > 0 ? `…${quote.slice(from)}` : quote, length + 1);
}

export const STATE_WORDS: Record<CheckedFigure["state"], string> = {
  "not-found": "not found",
  found: "found",
  calculated: "calculated",
  assumed: "assumed",
  given: "given by you",
};

/** "41 figures: 3 not found, 36 found, 2 assumed". */
export function figuresInWords(figures: Pick<CheckedFigure, "state">[]): string {
  const counts = Object.entries(STATE_WORDS).flatMap(([state, word]) => {
    const count = figures.filter((figure) => figure.state === state).length;
    return count > 0 ? `${count} ${word}` : [];
  });
  return [plural(figures.length, "figure"), counts.join(", ")].filter(Boolean).join(": ");
}

/** The groups in which figures are listed, those that need attention first. */
export const GROUPS = {
  "not-found": "Not found",
  contradicted: "Contradicted, in a model's opinion",
  doubtful: "Found, but worth a look",
  found: "Found",
  calculated: "Calculated",
  assumed: "Assumed",
  given: "Given by you",
};
export type Group = keyof typeof GROUPS;

export function groupOf(figure: CheckedFigure): Group {
  if (figure.state === "not-found") return figure.state;
  if (figure.reading?.verdict === "contradicted") return "contradicted";
  return doubtAbout(figure) ? "doubtful" : figure.state;
}

export function doubtfulFirst(figures: CheckedFigure[]): CheckedFigure[] {
  return Object.keys(GROUPS).flatMap((group) => figures.filter((figure) => groupOf(figure) === group));
}

/** Why a figure that passes deserves a second look. */
export function doubtAbout({ state, nearest, places: [best], reading }: CheckedFigure): string | undefined {
  if (state === "not-found" || reading?.verdict === "supported" || reading?.verdict === "contradicted")
    return undefined;
  if (reading?.verdict === "unsupported") return "The model doubts that the sources say this.";
  if (reading?.verdict === "unplaced") return "The model does not confirm that it comes from there.";
  if (nearest) return "Another place fits its words better, and differs.";
  return best && !best.sharesWords ? "Its place has no word in common with it, so the match may be chance." : undefined;
}

/** What to call the place that a figure may have been meant to be. */
export function nearestInWords({ differs }: NonNullable<CheckedFigure["nearest"]>): string {
  return differs === "value" ? "Another number" : `Another ${differs}`;
}
