import { z } from "zod";
import { defineSkill, MACHINE_FAULT, type SkillContext, type SkillResult } from "../../../agent/skill.ts";
import { HandoverError } from "../../../core/errors.ts";
import { listOf } from "../../../core/words.ts";
import { addPackages } from "../../../host/packages.ts";
import { type App, mainApp } from "../apps.ts";
import { isAppContract } from "../spec/contract.ts";
import { buildApp, NO_APP } from "../toolchain/build.ts";
import { withCleanCopy } from "../toolchain/clean-copy.ts";
import { type Setback, tailOf } from "../toolchain/steps.ts";
import { testApp } from "../toolchain/tests.ts";

export const buildSkill = defineSkill({
  id: "app.build",
  description: "Type-check and build the app exactly as the checks will, and read the errors.",
  input: z.object({}),
  async run(_input, context) {
    const result = await withCleanCopy(await appOf(context), context, buildApp);
    if ("setback" in result) return reportSetback(result.setback, context);
    return { summary: "Built the app", text: `The app type-checks and builds (${result.command}).` };
  },
});

export const testSkill = defineSkill({
  id: "app.test",
  description: "Run all of the app's tests with Vitest exactly as the checks will, and read the failures.",
  input: z.object({}),
  async run(_input, context) {
    const { summary, setback } = await withCleanCopy(await appOf(context), context, testApp);
    return setback ? reportSetback(setback, context) : { summary, text: `${summary}.` };
  },
});

export const installSkill = defineSkill({
  id: "app.install",
  description:
    "Add packages from the npm registry to the app. The user must approve them, and install scripts never run, so prefer what the starter has.",
  input: z.object({
    packages: z.array(z.string().trim().min(1)).min(1).max(20).describe('Such as "date-fns" or "recharts@3".'),
    dev: z.boolean().optional().describe("True for types and test tools."),
  }),
  async run(input, context) {
    const app = await appOf(context);
    await addPackages(await context.workspace.resolve(app.folder), input, context);
    const summary = `Added ${listOf(input.packages)}`;
    return { summary, text: `${summary} to package.json and the lockfile. They can be imported now.` };
  },
});

export async function appOf({ workspace, contract }: SkillContext): Promise<App> {
  const entry = isAppContract(contract) ? contract.entry : undefined;
  const app = await mainApp(await workspace.snapshot(), (path) => workspace.read(path), entry);
  if (!app) throw new HandoverError({ code: "no-app", ...NO_APP });
  return app;
}

/** No change to the app mends a fault of the machine, so the model is not asked again. */
export function reportSetback({ cause, problem, fix, log }: Setback, { contract }: SkillContext): SkillResult {
  const final = cause === "machine";
  // An app's own checks will report the fault. Any other task would pass for done, and the next one would start.
  if (final && !isAppContract(contract)) {
    throw new HandoverError({ code: MACHINE_FAULT, kind: "setup", problem: `${problem}\n${tailOf(log)}`.trim(), fix });
  }
  return { failed: true, final, summary: problem, text: [problem, tailOf(log), fix].filter(Boolean).join("\n\n") };
}
