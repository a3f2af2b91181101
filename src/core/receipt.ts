import { z } from "zod";
import { AskSchema } from "./ask.ts";
import { CheckResultSchema, FileHashSchema } from "./check.ts";
import { ListedChangeSchema } from "./choice.ts";
import { DeliverableSchema, ProjectStatusSchema, ReviewSchema } from "./project.ts";
import { WaiverSchema } from "./requests.ts";
import { SpendSchema } from "./spend.ts";
import { listOf } from "./words.ts";

export const RECEIPT_FILE = "receipt.json";
export const RECEIPT_SUMMARY_FILE = "RECEIPT.md";

/** How much of the user's attachments a hand-over carries: nothing, the cited passages, or all. */
export type AttachmentShare = false | "cited" | true;

/** Set on a hand-over's zip when `verify` will not be able to check what is cited from attachments. */
export const MISSING_EVIDENCE_HEADER = "handover-missing-evidence";

/** What a reader of a hand-over must know about its `excerpts`. */
export function excerptsCaveat(names: string[]): string {
  return `Only the cited passages of ${listOf(names)} travelled. Figures and quotations are checked against these excerpts, which does not prove that they are true to the originals, or that the rest agrees with them.`;
}

/** A change to the user's own file. It has the old words only where the original goes along. */
const ReceiptChangeSchema = ListedChangeSchema.omit({ lead: true, tail: true, grid: true, needs: true }).extend({
  path: z.string(),
  before: z.string().optional(),
  /** Null if it names no ask of the project. */
  askText: z.string().nullable(),
});
export type ReceiptChange = z.infer<typeof ReceiptChangeSchema>;

export const ReceiptSchema = z.object({
  version: z.literal(1).default(1),
  projectId: z.string(),
  title: z.string(),
  /** The brief and every follow-up. */
  brief: z.string(),
  revision: z.number(),
  runId: z.string(),
  status: ProjectStatusSchema,
  accepted: z.boolean(),
  issuedAt: z.string(),
  asks: z.array(AskSchema).default([]),
  /** A built-in theme's name, or the record that holds the user's template. */
  template: z.string().nullable(),
  /** The record that holds the user's Word template. */
  wordTemplate: z.string().optional(),
  deliverables: z.array(DeliverableSchema.extend({ written: z.array(z.string()) })),
  /** The user's file that the project started from. */
  original: FileHashSchema.optional(),
  changes: z.array(ReceiptChangeSchema).optional(),
  contractChanges: z.array(z.string()),
  checks: z.array(CheckResultSchema),
  reading: ReviewSchema.nullable().default(null),
  waivers: z.array(WaiverSchema.extend({ target: z.string(), files: z.array(FileHashSchema), at: z.string() })),
  notes: z.array(z.string()),
  files: z.array(FileHashSchema),
  /** What else a hand-over carries: the summary, and the records that the checks read. */
  evidence: z.array(FileHashSchema),
  /** The attachments of which only the cited passages travelled. */
  excerpts: z.array(z.string()).optional(),
  models: z.array(z.string()),
  ...SpendSchema.shape,
});
export type Receipt = z.infer<typeof ReceiptSchema>;
