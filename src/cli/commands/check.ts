import { ContractSchema } from "../../kinds/index.ts";
import { readYamlFile } from "../../library/yaml.ts";
import { checkTarget } from "../../studio/check-target.ts";
import { type JudgeFlags, judge } from "../judge.ts";
import type { Terminal } from "../terminal.ts";
import { requireTemplate } from "../user-files.ts";

type Flags = JudgeFlags & { contract?: string; brief?: string; template?: string; allowHost?: string[] };

export default async function check(terminal: Terminal, target: string, flags: Flags) {
  const contract = flags.contract === undefined ? undefined : await readYamlFile(ContractSchema, flags.contract);
  const template = await requireTemplate(flags.template);
  return judge(terminal, flags, (tools) =>
    checkTarget(target, { ...tools, contract, template, brief: flags.brief, hosts: flags.allowHost }),
  );
}
