import { stringify } from "yaml";
import { z } from "zod";
import { defineSkill, type Skill } from "../../../agent/skill.ts";
import {
  AgentProfileSchema,
  type GeneratorParser,
  LibraryKindSchema,
  SKILL_FILE,
  SkillHeadSchema,
} from "../../../core/library.ts";
import { ProjectPathSchema } from "../../../core/paths.ts";
import { truncate } from "../../../core/words.ts";
import { decodeFiles, yamlFileOf } from "../../../library/item-files.ts";
import { Library } from "../../../library/library.ts";
import { parseYaml } from "../../../library/yaml.ts";
import { author } from "./author.ts";

const replace = z.boolean().optional().describe("Ask the user to let it replace an existing one.");

const list = (generators: GeneratorParser) =>
  defineSkill({
    id: "library.list",
    description: "List what the library holds, and the roles and skills that steps and agents may name.",
    input: z.object({}),
    async run(_, { settings, vocabulary }) {
      // Not even the description of a bundle reaches a model before the user has approved it.
      const items = (await new Library(settings.home, generators).list()).map(
        ({ kind, id, description }) => `- ${kind} ${id}${kind === "skill" ? "" : `: ${truncate(description, 140)}`}`,
      );
      const names = vocabulary
        ? [`Roles: ${vocabulary.roles.join(", ")}`, `Skills: ${vocabulary.skills.join(", ")}`]
        : [];
      return { text: [...items, ...names].join("\n"), summary: "Listed the library" };
    },
  });

const read = (generators: GeneratorParser) =>
  defineSkill({
    id: "library.read",
    description: "Read a generator or an agent of the library, to change it or to learn from it.",
    input: z.object({ kind: LibraryKindSchema.exclude(["skill"]), id: z.string() }),
    async run({ kind, id }, { settings }) {
      const { files } = await new Library(settings.home, generators).read(kind, id);
      return { text: files.map(({ content }) => content).join(""), summary: `Read the ${kind} "${id}"` };
    },
  });

const createGenerator = (generators: GeneratorParser) =>
  defineSkill({
    id: "library.create_generator",
    description: "Save a generator, a reusable plan with a form, to the library.",
    input: z.object({ yaml: z.string().describe("The whole generator."), replace }),
    async run({ yaml, replace }, context) {
      const { id } = parseYaml(generators, yaml, "The generator");
      return author(
        { kind: "generator", files: decodeFiles([{ path: `${id}.yaml`, content: yaml }]), replace },
        context,
        generators,
      );
    },
  });

const createAgent = (generators: GeneratorParser) =>
  defineSkill({
    id: "library.create_agent",
    description: "Save an agent, to which later projects can give tasks, to the library.",
    // Only the user can make an agent take every task of its role.
    input: z.object({ ...AgentProfileSchema.omit({ version: true, default: true }).shape, replace }),
    run: ({ replace, ...agent }, context) =>
      author({ kind: "agent", files: yamlFileOf(agent), replace }, context, generators),
  });

const createBundle = (generators: GeneratorParser) =>
  defineSkill({
    id: "library.create_skill",
    description: "Save a skill bundle, which is know-how with optional scripts and references, to the library.",
    input: SkillHeadSchema.extend({
      instructions: z.string().trim().min(1).describe(`The body of ${SKILL_FILE}, in Markdown.`),
      files: z
        .array(z.object({ path: ProjectPathSchema, content: z.string() }))
        .default([])
        .describe(`Besides ${SKILL_FILE}.`),
      replace,
    }),
    async run({ instructions, files, replace, ...head }, context) {
      const content = `---\n${stringify(head, { lineWidth: 0 })}---\n\n${instructions}\n`;
      return author(
        { kind: "skill", files: decodeFiles([{ path: SKILL_FILE, content }, ...files]), replace },
        context,
        generators,
      );
    },
  });

export function authoringSkills(generators: GeneratorParser): Skill[] {
  return [list, read, createGenerator, createAgent, createBundle].map((skill) => skill(generators));
}
