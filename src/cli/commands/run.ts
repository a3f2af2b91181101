import { text } from "node:stream/consumers";
import type { NewProject } from "../../core/requests.ts";
import { isTheme } from "../../core/themes.ts";
import { ContractSchema } from "../../kinds/index.ts";
import { StrictGeneratorSchema } from "../../kinds/schemas.ts";
import { readYamlFile } from "../../library/yaml.ts";
import { type RunFlags, runOptionsOf } from "../options.ts";
import { runProject } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";
import { requireTemplate, upload, uploadAll } from "../user-files.ts";

type Flags = RunFlags & {
  generator?: string;
  input?: Record<string, unknown>;
  edit?: string;
  attach?: string[];
  template?: string[];
  brand?: string;
  contract?: string;
  title?: string;
  visionReview: boolean;
};

export default async function run(terminal: Terminal, brief: string, flags: Flags) {
  const templates = flags.template ?? [];
  for (const template of templates) await requireTemplate(template);
  const request: NewProject = {
    ...runOptionsOf(flags),
    ...(await generatorOf(flags.generator)),
    brief: brief === "-" ? await text(process.stdin) : brief,
    title: flags.title,
    brand: flags.brand,
    inputs: flags.input,
    contract: flags.contract === undefined ? undefined : await readYamlFile(ContractSchema, flags.contract),
    visionReview: flags.visionReview ? undefined : false,
  };
  return runProject(terminal, flags, async (studio) =>
    studio.projects.create({
      ...request,
      edit: flags.edit === undefined ? undefined : await upload(studio, flags.edit),
      attachments: await uploadAll(studio, flags.attach),
      template: await Promise.all(templates.map((each) => (isTheme(each) ? each : upload(studio, each)))),
    }),
  );
}

/** An id has no dot or slash, so whatever has one is a file. */
async function generatorOf(idOrFile = ""): Promise<Pick<NewProject, "generator" | "generatorId">> {
  return /[./\\]/.test(idOrFile)
    ? { generator: await readYamlFile(StrictGeneratorSchema, idOrFile) }
    : { generatorId: idOrFile || undefined };
}
