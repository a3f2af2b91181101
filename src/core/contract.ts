import { z } from "zod";
import { common } from "./clauses.ts";

export const DEFAULT_MAX_REPAIRS = 2;

/** What every contract has. Its other clauses are for its kind alone to read. */
export type Contract = { kind: string; path?: string; version?: 1; maxRepairs?: number; asks?: string[] };

/** Describes a contract that is already held. One that comes in is parsed with kinds/schemas.ts, which knows the clauses. */
export const AnyContractSchema: z.ZodType<Contract> = z.looseObject({
  kind: z.string(),
  path: z.string().optional(),
  ...common,
});
