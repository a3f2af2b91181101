import { z } from "zod";
import { common, content } from "../../../core/clauses.ts";
import type { Contract } from "../../../core/contract.ts";
import { ProjectPathSchema } from "../../../core/paths.ts";

import { type Scenario, ScenarioSchema } from "./scenario.ts";

const { terms, avoid, language, charts, figures } = content;

export const WorkbookContractSchema = z.strictObject({
  kind: z.literal("workbook"),
  path: ProjectPathSchema.optional(),
  terms,
  avoid,
  language,
  charts: charts.refine((clause) => clause?.type !== "waterfall", "cannot be a waterfall in a workbook"),
  figures,
  scenarios: z.union([z.literal("auto"), z.array(ScenarioSchema).max(50)]).optional(),
  ...common,
});
export type WorkbookContract = z.infer<typeof WorkbookContractSchema>;

/** Those that are written down: none for `auto`. */
export const scenariosOf = ({ scenarios }: WorkbookContract): Scenario[] => (Array.isArray(scenarios) ? scenarios : []);

export const isWorkbookContract = (contract?: Contract): contract is WorkbookContract => contract?.kind === "workbook";
