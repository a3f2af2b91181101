import { z } from "zod";
import { defineSkill, type SkillContext } from "../../../agent/skill.ts";
import type { CheckResult } from "../../../core/check.ts";
import { HandoverError } from "../../../core/errors.ts";
import { outputKindOf } from "../../../core/output-kind.ts";
import { ProjectPathSchema, withExtension } from "../../../core/paths.ts";
import { plural } from "../../../core/words.ts";
import { isWorkbookContract, type WorkbookContract } from "../spec/contract.ts";

const MOST_FINDINGS = 20;

const build = defineSkill({
  id: "workbook.build",
  description:
    "Builds a workbook's Markdown into an .xlsx of the same name with live formulas, and reports the results, any failed check and any input without an origin.",
  input: z.object({ source: ProjectPathSchema.describe("The path of the Markdown file, such as model.md") }),
  async run({ source }, context) {
    const contract = contractFor(source, context);
    refuseOtherSource(source, contract);
    const [{ buildInProject }, { checkInputs }, { checkFile }] = await Promise.all([
      import("./build-in-project.ts"),
      import("../checks/source.ts"),
      import("../checks/file.ts"),
    ]);
    const { path, text, bytes, sheets, results } = await buildInProject(context, source);
    const judged = { target: path, files: [] };
    const checks = [
      ...(await checkFile(path, bytes, judged, { ...context, contract })),
      ...(await checkInputs({ path: source, text }, { ...context, contract }, judged)),
    ];
    const [faults, advice] = [true, false].map((required) =>
      findingsIn(checks.filter((each) => each.required === required)),
    ) as [string[], string[]];
    const played = checks.find(({ id, state }) => id === "workbook.scenarios" && state === "passed");
    const held = played ? ` (scenarios: ${played.measured})` : "";
    const summary = `Built ${path} (${plural(sheets.length, "sheet")})`;
    const lines = [
      `${summary}. Its results:`,
      ...results,
      ...(advice.length > 0 ? ["", "Consider these:", ...advice] : []),
      "",
      ...(faults.length > 0
        ? ["Mend these, then build again:", ...faults]
        : [`No check fails${held}. Read the results as its user would. If they make sense, finish.`]),
    ];
    return { text: lines.join("\n"), summary, failed: faults.length > 0 };
  },
});

export const workbookSkills = [build];

/** The task's own contract, or else a pending one that names this workbook. */
function contractFor(source: string, { contract, pendingContracts }: SkillContext): WorkbookContract | undefined {
  const named = [contract, ...pendingContracts]
    .filter(isWorkbookContract)
    .find(({ path }) => path && withExtension(path, "md") === withExtension(source, "md"));
  return named ?? (isWorkbookContract(contract) ? contract : undefined);
}

function refuseOtherSource(source: string, contract: WorkbookContract | undefined): void {
  const expected = withExtension(contract?.path ?? source, "md");
  if (outputKindOf(source) === "markdown" && withExtension(source, "md") === expected) return;
  throw new HandoverError({
    code: "not-markdown",
    problem: `${withExtension(expected, "xlsx")} is built from ${expected}, not from ${source}.`,
    fix: `Write the workbook's Markdown to ${expected}, and give that path as \`source\`.`,
  });
}

function findingsIn(checks: CheckResult[]): string[] {
  const all = checks.flatMap(({ findings }) => findings);
  const told = all
    .slice(0, MOST_FINDINGS)
    .map(({ at, problem, fix }) => `- ${at?.line ? `Line ${at.line}: ` : ""}${problem} ${fix}`);
  return all.length > MOST_FINDINGS ? [...told, `There are ${all.length - MOST_FINDINGS} more.`] : told;
}
