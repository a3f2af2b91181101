import { existsSync } from "node:fs";
import { askId } from "../core/ask.ts";
import type { CheckResult } from "../core/check.ts";
import type { Contract } from "../core/contract.ts";
import { HandoverError } from "../core/errors.ts";
import { CHART_NOTES_CHECK, CHECKABLE_EXTENSIONS, FIGURES_CHECK, type FileVerdict } from "../core/file-check.ts";
import { missingModel } from "../core/missing-model.ts";
import { extensionOf } from "../core/paths.ts";
import { listOf } from "../core/words.ts";
import { runChecks } from "../evidence/check.ts";
import { figuresFound } from "../evidence/file-figures/check.ts";
import { verdictOf } from "../evidence/verdict.ts";
import { kindOf, kinds } from "../kinds/index.ts";
import type { FigureOptions } from "./check-figures.ts";
import { type Caller, withCheckTools } from "./standalone.ts";

type Options = Caller &
  FigureOptions & { contract?: Contract; brief?: string; template?: string | null; hosts?: string[] };

export const TARGETS = listOf(
  kinds.flatMap(({ targets = [] }) => targets),
  "disjunction",
);

/** The checks on anyone's work. No model is used, unless `read` asks for one. */
export async function checkTarget(
  target: string,
  { contract, brief = "", template = null, hosts = [], ...options }: Options,
): Promise<FileVerdict> {
  if (!/^https?:\/\//i.test(target) && !existsSync(target)) {
    throw new HandoverError({
      code: "no-such-file",
      kind: "not-found",
      problem: `There is nothing at ${target}.`,
      fix: `Name ${TARGETS}.`,
    });
  }
  refuseFigureOptions(target, options);
  return withCheckTools(options, async (tools) => {
    for (const kind of contract ? [kindOf(contract)] : kinds) {
      const checks = await kind.checkTarget?.(target, {
        ...tools,
        brief,
        template,
        contract,
        grants: { hosts, secrets: {} },
      });
      if (!checks) continue;
      const others = [...checks, ...unjudged(contract, checks)];
      if (!options.sources?.length) return verdictOf(await withFiguresUnchecked(target, others));
      const { checkFigures } = await import("./check-figures.ts");
      const { checks: own, ...list } = await checkFigures(target, options, { ...tools, brief });
      const onTarget = own.map((check) => ({ ...check, target: others[0]?.target ?? check.target }));
      const kept = others.filter(({ id }) => id !== FIGURES_CHECK && id !== CHART_NOTES_CHECK);
      return { ...verdictOf([...kept, ...onTarget]), ...list };
    }
    const problem = contract
      ? `${target} cannot be held to a contract of kind ${contract.kind}.`
      : `Handover has no checks for ${target}.`;
    throw new HandoverError({
      code: "unknown-target",
      problem,
      fix: `Name ${TARGETS}${contract ? ", with a contract of its kind" : ""}.`,
    });
  });
}

const hasFigures = (target: string) => !/^https?:/i.test(target) && CHECKABLE_EXTENSIONS.includes(extensionOf(target));

function refuseFigureOptions(target: string, { sources = [], read, settings }: Options): void {
  if (sources.length > 0 && !hasFigures(target)) {
    throw new HandoverError({
      code: "unknown-target",
      problem: `${target} cannot be checked against sources.`,
      fix: "Check a .docx, .pptx, .pdf or .md file. A workbook or a CSV file can be one of its sources, and a workbook is checked without any.",
    });
  }
  if (read && sources.length === 0) {
    throw new HandoverError({
      code: "no-sources",
      problem: "A model has nothing to read the file against: no source is given.",
      fix: "Name the files that it rests on with --source.",
      fixOnPage: "Add the files that it rests on as sources.",
    });
  }
  const missing = read && missingModel(settings);
  if (missing) throw new HandoverError({ ...missing, kind: "setup" });
}

/** So that nobody takes an accepted file's figures to have been looked at. */
async function withFiguresUnchecked(target: string, checks: CheckResult[]): Promise<CheckResult[]> {
  const [first] = checks;
  const isJudged = checks.some(({ id, state }) => id === FIGURES_CHECK && state !== "not-run");
  if (!first || isJudged || !hasFigures(target)) return checks;
  const subject = { path: first.target, target, figures: null };
  const unchecked = await runChecks([figuresFound], subject, { target: first.target, files: first.files });
  return [...checks.filter(({ id }) => id !== FIGURES_CHECK), ...unchecked];
}

/** A contract's asks need a model. They are listed, so that nobody takes them to have been met. */
function unjudged(contract: Contract | undefined, [first]: CheckResult[]): CheckResult[] {
  return (contract?.asks ?? []).map((claim, index) => ({
    id: askId(index + 1),
    target: first?.target ?? ".",
    claim,
    state: "not-run",
    reason: "A model judges this in a run. These checks use none.",
    basis: "opinion",
    required: false,
    files: [],
    findings: [],
  }));
}
