import { z } from "zod";

export const PlaceSchema = z
  .object({
    path: z.string(),
    line: z.number(),
    /** Counted from 1. */
    slide: z.number(),
    /** With its sheet, which is never in quotes: "Cash flow!C7". */
    cell: z.string(),
    /** The address of a page within an app, such as "/about". */
    page: z.string(),
    viewport: z.string(),
    scenario: z.string(),
    /** A record's name. */
    screenshot: z.string(),
  })
  .partial();
export type Place = z.infer<typeof PlaceSchema>;

export const FindingSchema = z.object({
  at: PlaceSchema.optional(),
  /** Where the clause is a list, the entry that is not met, as the contract spells it: a term, a heading, a scenario. */
  item: z.string().optional(),
  problem: z.string(),
  fix: z.string(),
  fixOnPage: z.string().optional(),
  /** The tool's own words at length: a log's tail, an accessibility tree. */
  detail: z.string().optional(),
});
export type Finding = z.infer<typeof FindingSchema>;

export const FileHashSchema = z.object({ path: z.string(), sha256: z.string() });
export type FileHash = z.infer<typeof FileHashSchema>;

export const CheckResultSchema = z.object({
  id: z.string(),
  target: z.string(),
  claim: z.string(),
  state: z.enum(["passed", "failed", "not-run"]),
  /** For not-run: what is missing, and how to get it. */
  reason: z.string().optional(),
  /** The same for someone on the page, where `reason` names a command or a variable. */
  reasonOnPage: z.string().optional(),
  /** A hint is code guessing at meaning. It is never required. */
  basis: z.enum(["fact", "opinion", "hint"]),
  required: z.boolean(),
  waived: z.boolean().optional(),
  measured: z.string().optional(),
  /** Where what was asked for stands, such as a table or a heading. `item` is as in a finding. */
  found: z.array(z.object({ at: PlaceSchema, item: z.string().optional() })).optional(),
  files: z.array(FileHashSchema),
  findings: z.array(FindingSchema),
  /** False when the machine is at fault, so that no model is asked to repair it. */
  repairable: z.boolean().optional(),
  /** Screenshots or rendered slides, in order, as names of records. */
  pictures: z.array(z.object({ label: z.string(), record: z.string() })).optional(),
});
export type CheckResult = z.infer<typeof CheckResultSchema>;

export const VerdictSchema = z.object({ accepted: z.boolean(), checks: z.array(CheckResultSchema) });
export type Verdict = z.infer<typeof VerdictSchema>;
