import { z } from "zod";
import { common } from "./clauses.ts";
import { AnyContractSchema, type Contract } from "./contract.ts";
import { ProjectPathSchema } from "./paths.ts";
import { isBuiltInRole, stepsSchema } from "./plan.ts";

export const LibraryIdSchema = z
  .string()
  .max(64)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "must be lower-case letters, digits and single hyphens");

export function generatorSchema(contract: z.ZodType<Contract>) {
  return z.strictObject({
    version: z.literal(1).optional(),
    id: LibraryIdSchema,
    name: z.string().trim().min(1),
    description: z.string().optional(),
    /** A JSON Schema, from which the page draws the form. */
    inputs: z.record(z.string(), z.unknown()).optional(),
    /** Asked of every project that it makes, beside what the brief asks. */
    asks: common.asks,
    steps: stepsSchema(contract).min(1).max(50),
  });
}

export const GeneratorSchema = /* @__PURE__ */ generatorSchema(AnyContractSchema);
export type Generator = z.infer<typeof GeneratorSchema>;
export type GeneratorParser = z.ZodType<Generator>;

export const AgentProfileSchema = z.strictObject({
  version: z.literal(1).optional(),
  id: LibraryIdSchema.refine((id) => !isBuiltInRole(id), "must differ from the built-in roles"),
  name: z.string().trim().min(1),
  role: z.string().trim().normalize("NFKC").toLowerCase().min(1),
  /** Takes every task of its role, and not only those that name it. */
  default: z.boolean().optional(),
  description: z.string().optional(),
  instructions: z.string().trim().min(1),
  skills: z.array(z.string()).default([]),
});
export type AgentProfile = z.infer<typeof AgentProfileSchema>;

export const SKILL_FILE = "SKILL.md";

/** The front matter of a SKILL.md. The Agent Skills convention has more fields, which are let be. */
export const SkillHeadSchema = z.object({ name: LibraryIdSchema, description: z.string().trim().min(1).max(1024) });

/** What the files of a library item say. */
export type Definition = { id: string; name: string; description?: string } & (
  | { kind: "generator"; generator: Generator }
  | { kind: "agent"; agent: AgentProfile }
  | { kind: "skill" }
);

export const LibraryKindSchema = z.enum(["generator", "agent", "skill"]);
export type LibraryKind = z.infer<typeof LibraryKindSchema>;

export const KIND_NAMES: Record<LibraryKind, string> = {
  generator: "generator",
  agent: "agent",
  skill: "skill bundle",
};

export const LibraryItemSchema = z.object({
  kind: LibraryKindSchema,
  id: z.string(),
  name: z.string(),
  description: z.string(),
  builtIn: z.boolean(),
  /** It stands in for a built-in one, which comes back when it is deleted. */
  overrides: z.boolean().optional(),
  /** Skill bundles only: whether the user has approved exactly these bytes. */
  approved: z.boolean().optional(),
  /** Why it does not load. */
  fault: z.string().optional(),
});
export type LibraryItem = z.infer<typeof LibraryItemSchema>;

export const LibraryFileSchema = z.object({
  path: ProjectPathSchema,
  content: z.string(),
  /** Set where the file is not text. */
  encoding: z.literal("base64").optional(),
});
export type LibraryFile = z.infer<typeof LibraryFileSchema>;

/** An item with its text: one YAML file, or every file of a skill bundle. Approval names the digest that was read. */
export const LibraryEntrySchema = LibraryItemSchema.extend({ files: z.array(LibraryFileSchema), digest: z.string() });
export type LibraryEntry = z.infer<typeof LibraryEntrySchema>;

/** What "Save as generator" asks. Each field turns some words of the project into an input of the form. */
export const GeneratorFormSchema = z.object({
  name: z.string().trim().min(1).max(200),
  id: LibraryIdSchema.optional(),
  description: z.string().trim().max(1000).optional(),
  fields: z
    .array(z.object({ label: z.string().trim().min(1).max(80), replaces: z.string().trim().min(1).max(500) }))
    .max(20)
    .optional(),
});
export type GeneratorForm = z.infer<typeof GeneratorFormSchema>;
