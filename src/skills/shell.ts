import { z } from "zod";
import { defineSkill, type Skill, type SkillContext, type SkillResult } from "../agent/skill.ts";
import { problemOf, rethrowIfHalted } from "../core/errors.ts";
import { truncate } from "../core/words.ts";
import { dependenciesFor } from "../host/packages.ts";
import type { Attachment, Outcome } from "../host/sandbox/command.ts";

const SHOWN_CHARACTERS = 12_000;

const shellRun = defineSkill({
  id: "shell.run",
  description:
    "Run a shell command in the project's folder and read what it prints. It has no network and must end by itself, so start no servers. An app's node_modules is there, read-only: add packages with app_install.",
  input: z.object({
    command: z.string().min(1).max(50_000),
    seconds: z.int().min(1).max(600).optional().describe("The time limit. By default 120."),
  }),
  async run({ command, seconds = 120 }, context) {
    const { workspace, host, grants } = context;
    const { attachments, note } = await dependenciesOf(context);
    const outcome = await host.sandbox.run(
      { run: command, folder: workspace.root, attachments, grants, limits: { seconds } },
      context,
    );
    return commandResult(command, outcome, note);
  },
});

export function commandResult(command: string, { exitCode, ending, output }: Outcome, note?: string): SkillResult {
  const cut = output.length > SHOWN_CHARACTERS ? "Only the end of its output is shown." : "";
  return {
    text: [`The command ${ending}.`, note, cut, output.slice(-SHOWN_CHARACTERS)].filter(Boolean).join("\n"),
    summary: `\`${truncate(command, 80)}\` ${ending}`,
    failed: exitCode !== 0,
  };
}

/** The command runs even without them, since it may be the one that mends package.json. */
async function dependenciesOf(context: SkillContext): Promise<{ attachments: Attachment[]; note?: string }> {
  if (!(await context.workspace.exists("package.json"))) return { attachments: [] };
  try {
    return { attachments: await dependenciesFor(context.workspace.root, context) };
  } catch (error) {
    rethrowIfHalted(error, context.signal);
    return { attachments: [], note: `It ran without node_modules. ${problemOf(error).problem}` };
  }
}

export const shellSkills: Skill[] = [shellRun];
