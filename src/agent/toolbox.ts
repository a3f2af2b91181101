import { problemOf, rethrowIfHalted } from "../core/errors.ts";
import { redact } from "../core/redact.ts";
import { listOf, truncate } from "../core/words.ts";
import type { Tool, ToolCall } from "../model/models.ts";
import { jsonSchemaOf } from "../model/structured.ts";
import { readArguments } from "./arguments.ts";
import { MACHINE_FAULT, type Skill, type SkillContext, type SkillResult } from "./skill.ts";

const MAX_TRACED_CHARACTERS = 4000;

export function toolNameOf(skillId: string): string {
  return skillId.replace(/[^\w-]/g, "_");
}

/** One task's skills, offered as tools. Nothing that a model or a source says can add to them. */
export class Toolbox {
  readonly tools: Tool[];
  readonly #offered: Map<string, { skill: Skill; tool: Tool }>;

  constructor(skills: Skill[]) {
    this.#offered = new Map(skills.map((skill) => [keyOf(skill.id), { skill, tool: toolOf(skill) }]));
    this.tools = [...this.#offered.values()].map(({ tool }) => tool);
  }

  has(name: string): boolean {
    return this.#offered.has(keyOf(name));
  }

  /** Whatever goes wrong comes back as a failed result, except a stop, a spent budget or a `MACHINE_FAULT`. */
  async run(call: ToolCall, context: SkillContext): Promise<SkillResult> {
    const outcome = await this.#attempt(call, context).catch((error: unknown) => {
      rethrowIfHalted(error, context.signal);
      const { code, problem, fix } = problemOf(error);
      if (code === MACHINE_FAULT) throw error;
      return failure(call, problem, code === "unexpected" ? "" : fix);
    });
    const [text, summary] = [
      redact(outcome.text, context.settings.secrets),
      redact(outcome.summary, context.settings.secrets),
    ];
    const detail = truncate(text, MAX_TRACED_CHARACTERS);
    context.trace({ kind: "tool", message: summary, detail, ...(outcome.failed && { failed: true }) });
    return { ...outcome, text, summary };
  }

  async #attempt(call: ToolCall, context: SkillContext): Promise<SkillResult> {
    const offered = this.#offered.get(keyOf(call.name));
    if (!offered) {
      const names = this.tools.map(({ name }) => name);
      return failure(
        call,
        "This task has no such tool.",
        names.length > 0 ? `Use ${listOf(names, "disjunction")}.` : "",
      );
    }
    const { skill, tool } = offered;
    const read = readArguments(call.arguments, skill.input, tool.parameters);
    if ("input" in read) return skill.run(read.input, context);
    return failure(
      call,
      `Not run. ${read.fault}`,
      `Call it again to fit this schema: ${JSON.stringify(tool.parameters)}`,
    );
  }
}

function toolOf({ id, description, input, parameters }: Skill): Tool {
  return { name: toolNameOf(id), description, parameters: parameters ?? jsonSchemaOf(input) };
}

/** Models also write `files.write` and `functions.files_write`. */
function keyOf(name: string): string {
  return toolNameOf(name.replace(/^functions\./, "")).toLowerCase();
}

function failure({ name }: ToolCall, problem: string, fix: string): SkillResult {
  const summary = `${name} failed: ${truncate(problem.split("\n")[0] ?? "", 300)}`;
  return { text: `Error: ${problem} ${fix}`.trim(), summary, failed: true };
}
