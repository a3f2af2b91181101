import { z } from "zod";
import { MAX_ATTACHMENTS, RunOptionsSchema } from "./requests.ts";
import { plural } from "./words.ts";

const NameSchema = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .regex(/^[^\p{Cc}|]*$/u, "must be one line, without |");

/** The user's word that a sheet, column, row or period now goes by another name. */
export const RenameSchema = z.object({ from: NameSchema, to: NameSchema });
export type Rename = z.infer<typeof RenameSchema>;

/** Reads `Q3=Q4`. The schema refuses a side that is left empty. */
export function renameIn(text: string): Rename {
  const [from = "", ...to] = text.split("=");
  return { from, to: to.join("=") };
}

export const RefreshRequestSchema = RunOptionsSchema.extend({
  /** Ids of uploads. */
  attachments: z.array(z.string()).min(1).max(MAX_ATTACHMENTS),
  /** The attachments that they replace, by name and in the same order. An empty name leaves it to Handover. */
  replaces: z.array(z.string()).max(MAX_ATTACHMENTS).optional(),
  renames: z.array(RenameSchema).max(50).optional(),
});
export type RefreshRequest = z.infer<typeof RefreshRequestSchema>;

/** `sentence` is a cell's row and column where it is no sentence. */
const InWorkSchema = z.object({ path: z.string(), sentence: z.string() });

export const RefreshSchema = z.object({
  files: z.array(z.object({ name: z.string(), replaces: z.string() })),
  figures: z.array(InWorkSchema.extend({ from: z.string(), to: z.string(), place: z.string() })),
  rows: z.array(
    z.object({ path: z.string(), table: z.string(), change: z.enum(["added", "dropped"]), row: z.string() }),
  ),
  /** A model's words. */
  rewritten: z.array(z.object({ path: z.string(), from: z.string(), to: z.string() })),
  /** What code could not bring up to date. `text` is the figure or name as it still stands, or empty for a whole sentence. */
  unplaced: z.array(InWorkSchema.extend({ text: z.string(), reason: z.string() })),
  /** Whether a model read the sentences whose figures changed. */
  wording: z.enum(["not-needed", "read", "unread"]),
  notes: z.array(z.string()),
});
export type Refresh = z.infer<typeof RefreshSchema>;
export type Unplaced = Refresh["unplaced"][number];

export function refreshInWords({ figures, rows, rewritten, unplaced }: Refresh): string {
  const count = (change: string) => rows.filter((row) => row.change === change).length;
  return [
    figures.length > 0 ? `${plural(figures.length, "figure")} changed` : "No figure changed",
    ...["added", "dropped"].map((change) => count(change) > 0 && `${plural(count(change), "row")} ${change}`),
    rewritten.length > 0 && `${plural(rewritten.length, "sentence")} rewritten by a model`,
    unplaced.length > 0 && `${unplaced.length} not placed`,
  ]
    .filter(Boolean)
    .join(", ");
}

export const WORDING_UNREAD =
  "No model has read the wording. Read the sentences whose figures changed: a word such as “rose” or “largest” may no longer hold.";

export function unplacedInWords({ text, sentence, reason }: Unplaced): string {
  return `${text ? `${text} in ` : ""}“${sentence}”: ${reason}.`;
}
