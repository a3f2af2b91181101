import { z } from "zod";
import { common } from "../../../core/clauses.ts";
import type { Contract } from "../../../core/contract.ts";
import { ProjectPathSchema } from "../../../core/paths.ts";
import { type Scenario, ScenarioSchema } from "./scenario.ts";

export const DEFAULT_APP_ENTRY = "apps/web/dist/index.html";

export const AppContractSchema = z.strictObject({
  kind: z.literal("app"),
  entry: ProjectPathSchema.optional(),
  scenarios: z.union([z.literal("auto"), z.array(ScenarioSchema)]).optional(),
  ...common,
});
export type AppContract = z.infer<typeof AppContractSchema>;

/** Those that are written down: none for `auto`. */
export const scenariosOf = ({ scenarios }: AppContract): Scenario[] => (Array.isArray(scenarios) ? scenarios : []);

export const isAppContract = (contract?: Contract): contract is AppContract => contract?.kind === "app";
