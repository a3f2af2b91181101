import { z } from "zod";
import { common } from "../../../core/clauses.ts";

export const AuthoredContractSchema = z.strictObject({
  kind: z.literal("authored"),
  what: z.enum(["agent", "generator", "skill"]).optional(),
  id: z.string().min(1).optional(),
  ...common,
});
export type AuthoredContract = z.infer<typeof AuthoredContractSchema>;
