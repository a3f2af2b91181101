import { z } from "zod";
import { OutputKindSchema } from "./output.ts";
import { ProjectPathSchema } from "./paths.ts";
import { ScenarioSchema } from "./scenario.ts";

export const DEFAULT_MAX_REPAIRS = 2;
export const DEFAULT_APP_ENTRY = "apps/web/dist/index.html";

const count = z.int().nonnegative();
const phrases = z.array(z.string().trim().min(1));
const bounds = { min: count.optional(), max: count.optional() };
const inOrder = ({ min = 0, max = Infinity }: { min?: number; max?: number }) => min <= max;
const common = { version: z.literal(1).optional(), maxRepairs: count.max(10).optional() };

export const LengthSchema = z
  .strictObject({ ...bounds, unit: z.enum(["words", "characters"]).optional() })
  .refine(inOrder, "has a minimum above its maximum");
export type Length = z.infer<typeof LengthSchema>;

export const DocumentContractSchema = z.strictObject({
  kind: z.literal("document"),
  path: ProjectPathSchema,
  length: LengthSchema.optional(),
  headings: z.union([phrases, z.strictObject({ min: count })]).optional(),
  frontmatter: phrases.optional(),
  /** With `whenFound`, a project that found fewer need only cite those that it found. */
  sources: z.strictObject({ min: count, whenFound: z.boolean().optional() }).optional(),
  terms: phrases.optional(),
  exports: z.array(z.enum(["docx", "pdf", "xlsx"])).optional(),
  ...common,
});
export type DocumentContract = z.infer<typeof DocumentContractSchema>;

export const AppContractSchema = z.strictObject({
  kind: z.literal("app"),
  entry: ProjectPathSchema.optional(),
  scenarios: z.union([z.literal("auto"), z.array(ScenarioSchema)]).optional(),
  ...common,
});
export type AppContract = z.infer<typeof AppContractSchema>;

export const DeckContractSchema = z.strictObject({
  kind: z.literal("deck"),
  path: ProjectPathSchema.optional(),
  slides: z.strictObject(bounds).refine(inOrder, "has a minimum above its maximum").optional(),
  terms: phrases.optional(),
  visionReview: z.boolean().optional(),
  ...common,
});
export type DeckContract = z.infer<typeof DeckContractSchema>;

export const AuthoredContractSchema = z.strictObject({
  kind: z.literal("authored"),
  what: z.enum(["agent", "generator", "skill"]).optional(),
  id: z.string().min(1).optional(),
  ...common,
});
export type AuthoredContract = z.infer<typeof AuthoredContractSchema>;

/** What a leaf promises when it declares nothing else: a file of its output kind that is not empty. */
export const FilesContractSchema = z.strictObject({
  kind: z.literal("files"),
  outputKind: OutputKindSchema.optional(),
  ...common,
});
export type FilesContract = z.infer<typeof FilesContractSchema>;

export const ContractSchema = z.discriminatedUnion("kind", [
  DocumentContractSchema,
  AppContractSchema,
  DeckContractSchema,
  AuthoredContractSchema,
  FilesContractSchema,
]);
export type Contract = z.infer<typeof ContractSchema>;
