import { z } from "zod";

export const ScenarioSchema = z.strictObject({
  name: z.string().min(1),
  steps: z.array(z.record(z.string(), z.unknown())).min(1),
});
export type Scenario = z.infer<typeof ScenarioSchema>;
