import { z } from "zod";
import { AskSchema } from "./ask.ts";
import { ConflictSchema } from "./changes.ts";
import { CheckResultSchema } from "./check.ts";
import { AnyContractSchema } from "./contract.ts";
import { ProblemSchema } from "./errors.ts";
import { OutputSchema } from "./output.ts";
import { StepSchema } from "./plan.ts";
import { RefreshSchema } from "./refresh.ts";
import { LimitsSchema, SpendSchema } from "./spend.ts";
import { ActivitySchema } from "./trace.ts";

export const ProjectStatusSchema = z.enum([
  "planning",
  "waiting",
  "running",
  "paused",
  "stopped",
  "over-budget",
  "done",
  "failed",
]);
export type ProjectStatus = z.infer<typeof ProjectStatusSchema>;

export const TaskSchema = StepSchema.extend({
  ...SpendSchema.shape,
  status: z.enum(["pending", "running", "done", "failed", "skipped"]),
  /** The agent's closing words: its own account, never evidence. */
  summary: z.string().nullable(),
  files: z.array(z.string()),
  repairs: z.number(),
  failure: ProblemSchema.nullable(),
  activity: ActivitySchema.nullable(),
  startedAt: z.string().nullable(),
  endedAt: z.string().nullable(),
});
export type Task = z.infer<typeof TaskSchema>;

export const ReviewSchema = z.object({
  verdict: z.enum(["pass", "pass-with-notes", "needs-work"]),
  source: z.enum(["model", "contract"]),
  summary: z.string(),
  strengths: z.array(z.string()),
  issues: z.array(z.string()),
  ambiguity: z.object({ question: z.string(), options: z.array(z.string()) }).nullable(),
});
export type Review = z.infer<typeof ReviewSchema>;

/** One promise of a revision, with a status of its own. */
export const DeliverableSchema = z.object({
  task: z.string(),
  title: z.string(),
  contract: AnyContractSchema,
  /** What its checks name as their `target`. */
  targets: z.array(z.string()),
  status: z.enum(["pending", "accepted", "rejected"]),
});
export type Deliverable = z.infer<typeof DeliverableSchema>;

export const ProjectSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  brief: z.string(),
  revision: z.number(),
  acceptedRevision: z.number().nullable(),
  runId: z.string(),
  status: ProjectStatusSchema,
  ...SpendSchema.shape,
  createdAt: z.string(),
  updatedAt: z.string(),
  /** A picture of the deliverable where there is one, else its opening words. */
  thumbnail: z.object({ kind: z.string(), url: z.string().nullable(), text: z.string() }).nullable(),
});
export type ProjectSummary = z.infer<typeof ProjectSummarySchema>;

/** What a revision's status, which is that of its last run, leaves unsaid. */
const RevisionStandingSchema = z.object({
  /** Checks that are under way or were cut short take no acceptance away. */
  accepted: z.boolean(),
  /** It keeps hand edits that the next revision went on from. Nothing ran on it, and its status is "stopped". */
  unchecked: z.boolean().optional(),
  /** A hand edit that passed its checks, and is "failed" only for the unfinished tasks that it carries along. */
  unfinished: z.boolean().optional(),
});

export const ProjectSchema = ProjectSummarySchema.extend({
  ...RevisionStandingSchema.shape,
  generatorId: z.string().nullable(),
  /** What this revision was asked to change, and how that changed the contract. */
  followUp: z.string().nullable(),
  contractChanges: z.array(z.string()),
  /** What changed, where this revision is a refresh. */
  refresh: RefreshSchema.optional(),
  /** Only in the answer to a refresh that made no revision: why not. */
  unchanged: z.string().optional(),
  tasks: z.array(TaskSchema),
  contracts: z.array(AnyContractSchema),
  deliverables: z.array(DeliverableSchema),
  outputs: z.array(OutputSchema),
  asks: z.array(AskSchema),
  checks: z.array(CheckResultSchema),
  review: ReviewSchema.nullable(),
  reading: ReviewSchema.nullable(),
  /** `kind` is "setup" when the machine or the settings are at fault, and not the work. */
  failure: ProblemSchema.extend({ kind: z.literal("setup").optional() }).nullable(),
  /** Plain statements about the run, such as that it had no sources or no sandbox. */
  notes: z.array(z.string()),
  attachments: z.array(z.string()),
  template: z.string().nullable(),
  wordTemplate: z.string().nullable(),
  /** The name that its brand had when it started. */
  brand: z.string().nullable(),
  limits: LimitsSchema,
  /** The model was a recording. */
  recorded: z.boolean(),
  /** Files of the working copy that were changed by hand since they were checked. */
  editedPaths: z.array(z.string()),
  conflicts: z.array(ConflictSchema),
  startedAt: z.string(),
  endedAt: z.string().nullable(),
});
export type Project = z.infer<typeof ProjectSchema>;

export const RevisionSchema = z.object({
  number: z.number(),
  /** The brief, then each follow-up. */
  request: z.string(),
  /** It goes on with an earlier revision's request, after hand edits. */
  resumed: z.boolean().optional(),
  status: ProjectStatusSchema,
  ...RevisionStandingSchema.shape,
  createdAt: z.string(),
  ...SpendSchema.shape,
  contractChanges: z.array(z.string()),
  checks: z.array(CheckResultSchema),
});
export type Revision = z.infer<typeof RevisionSchema>;

export const ComparisonSchema = z.object({
  from: RevisionSchema,
  to: RevisionSchema,
  /** `patch` is a unified diff, or null for a file that is not text. */
  files: z.array(
    z.object({ path: z.string(), change: z.enum(["added", "changed", "removed"]), patch: z.string().nullable() }),
  ),
});
export type Comparison = z.infer<typeof ComparisonSchema>;
