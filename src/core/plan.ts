import { z } from "zod";
import { AnyContractSchema, type Contract } from "./contract.ts";
import { OutputKindSchema } from "./output.ts";

export const ROLES = [
  "researcher",
  "writer",
  "editor",
  "engineer",
  "designer",
  "analyst",
  "marketer",
  "strategist",
  "lead",
] as const;
export type Role = (typeof ROLES)[number];

export function isBuiltInRole(name: string): name is Role {
  return ROLES.some((role) => role === name);
}

export const TIERS = ["cheap", "standard", "strong"] as const;
export type Tier = (typeof TIERS)[number];

/** Roles, skills and dependencies are plain strings, because repairing a plan mends the unknown ones. */
export const StepSchema = z.strictObject({
  key: z.string().trim().min(1).max(80),
  title: z.string().trim().min(1),
  instruction: z.string().trim().min(1),
  role: z.string(),
  tier: z.enum(TIERS),
  skills: z.array(z.string()),
  dependsOn: z.array(z.string()).default([]),
  outputKind: OutputKindSchema.optional(),
  contract: AnyContractSchema.optional(),
});
export type Step = z.infer<typeof StepSchema>;

/** A plan's steps, each contract held to `contract`. */
export function stepsSchema(contract: z.ZodType<Contract>) {
  return z.array(StepSchema.extend({ contract: contract.optional() }));
}

export type Plan = { title: string; steps: Step[] };
