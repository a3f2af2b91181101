import { z } from "zod";
import { defineSkill, type Skill, type SkillContext } from "../agent/skill.ts";
import { truncate } from "../core/words.ts";

const SHOWN_CHARACTERS = 12_000;

const shellRun = defineSkill({
  id: "shell.run",
  description: "Run a shell command in the project's folder and read what it prints. There is no network.",
  input: z.object({ command: z.string().min(1) }),
  async run({ command }, context: SkillContext) {
    const { workspace, host, grants } = context;
    const { exitCode, ending, output } = await host.sandbox.run(
      { run: command, folder: workspace.root, grants },
      context,
    );
    return {
      text: `The command ${ending}.\n${output.slice(-SHOWN_CHARACTERS)}`,
      summary: `\`${truncate(command, 80)}\` ${ending}`,
      failed: exitCode !== 0,
    };
  },
});

export const shellSkills: Skill[] = [shellRun];
