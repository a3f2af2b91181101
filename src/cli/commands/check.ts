import { resolve } from "node:path";
import { HandoverError } from "../../core/errors.ts";
import { ContractSchema } from "../../kinds/index.ts";
import { readYamlFile } from "../../library/yaml.ts";
import type { FigureOptions } from "../../studio/check-figures.ts";
import { checkTarget } from "../../studio/check-target.ts";
import { type JudgeFlags, judge } from "../judge.ts";
import type { Terminal } from "../terminal.ts";
import { requireTemplate, requireWorkbookName, writeUserFile } from "../user-files.ts";

type Flags = JudgeFlags &
  Omit<FigureOptions, "sources"> & {
    source?: string[];
    workbook?: string;
    contract?: string;
    brief?: string;
    template?: string;
    allowHost?: string[];
  };

export default async function check(terminal: Terminal, target: string, flags: Flags) {
  const contract = flags.contract === undefined ? undefined : await readYamlFile(ContractSchema, flags.contract);
  const template = await requireTemplate(flags.template);
  const { brief, allowHost: hosts, source: sources, read, budget, budgetTokens } = flags;
  refuseWorkbook(flags, target);
  return judge(terminal, flags, async (tools) => {
    const options = { contract, template, brief, hosts, sources, read, budget, budgetTokens };
    const verdict = await checkTarget(target, { ...tools, ...options });
    if (flags.workbook) {
      const { figuresWorkbook } = await import("../../studio/figures-workbook.ts");
      await writeUserFile(flags.workbook, figuresWorkbook(verdict));
    }
    return verdict;
  });
}

function refuseWorkbook({ workbook, source = [] }: Flags, target: string): void {
  if (!workbook) return;
  const refusal = (problem: string, fix: string) => new HandoverError({ code: "usage", problem, fix });
  if (source.length === 0) throw refusal("Without sources there are no figures to list.", "Add --source FILE…");
  if ([target, ...source].some((path) => resolve(path) === resolve(workbook)))
    throw refusal(`The workbook would overwrite ${workbook}, which is being read.`, "Give it another name.");
  requireWorkbookName(workbook);
}
