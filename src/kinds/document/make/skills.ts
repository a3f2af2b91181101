import { z } from "zod";
import { defineSkill, type SkillContext } from "../../../agent/skill.ts";
import { HandoverError } from "../../../core/errors.ts";
import { describeLength } from "../../../core/length.ts";
import { ProjectPathSchema } from "../../../core/paths.ts";
import { plural } from "../../../core/words.ts";
import { markdownLength, normalizeMarkdown } from "../../../formats/markdown.ts";
import { refuseDamage } from "../../../skills/files/save.ts";
import { defineHandles } from "../../../sources/define-handles.ts";
import { headingKey } from "../headings.ts";
import { type DocumentContract, isDocumentContract } from "../spec/contract.ts";
import { orphanedFootnotes, withOwnFootnotes } from "./footnotes.ts";
import { type Draft, parseDraft, planned, printDraft, progressOf, sectionNamed } from "./sections.ts";

const path = ProjectPathSchema.describe("The Markdown file, such as report.md");
const heading = z.string().trim().min(1).describe("The section's heading");

const outline = defineSkill({
  id: "document.outline",
  description:
    "Only for a document too long to write in one call: lay it out as sections, each with a share of the length. Call it again to add or reorder sections: what is written is kept.",
  input: z.object({
    path,
    opening: z
      .string()
      .describe("What stands above the first section: any front matter, the # title, a lead paragraph"),
    sections: z
      .array(
        z.object({
          heading,
          length: z.int().positive().describe("Words, or characters in Chinese and Japanese"),
          covers: z.string().describe("The point that only this section makes, and the evidence it uses"),
        }),
      )
      .min(1)
      .max(60),
  }),
  async run({ path, opening, sections }, context) {
    const earlier = (await context.workspace.exists(path)) ? await readDraft(path, context) : null;
    const written = new Map(
      earlier?.sections.filter(({ plan }) => !plan).map((section) => [headingKey(section.title), section]),
    );
    const titles = sections.map((section) => section.heading.replace(/^#+\s*/, "").replace(/\s+/g, " "));
    const keys = titles.map(headingKey);
    const repeated = titles.find((title, index) => keys.indexOf(headingKey(title)) < index);
    if (repeated) throw refusal(`Two sections are headed "${repeated}".`, "Give each section a heading of its own.");
    const lost = [...written].find(([key]) => !keys.includes(key))?.[1];
    if (lost)
      throw refusal(
        `The outline leaves out "${lost.title}", which is written.`,
        "Keep it in the list, or first remove or rename it with files_edit.",
      );
    const draft = {
      opening: (await defineHandles(opening, context.sources)).trim(),
      sections: sections.map(
        ({ length, covers }, index) => written.get(keys[index] ?? "") ?? planned(titles[index] ?? "", length, covers),
      ),
    };
    await context.workspace.write(path, printDraft(draft));
    return {
      text: progressOf(draft, contractFor(path, context)),
      summary: `Outlined ${path} in ${plural(sections.length, "section")}`,
    };
  },
});

const writeSection = defineSkill({
  id: "document.write_section",
  description:
    "Write or replace one ## section. Answers with the sections that stand, those still missing, and the budget for the next.",
  input: z.object({
    path,
    heading,
    content: z
      .string()
      .trim()
      .min(1)
      .describe("The section's whole text, with its footnotes, without its heading. Use ### within it"),
    append: z.boolean().optional().describe("Add to the section's end instead of replacing it"),
  }),
  async run({ path, heading, content, append }, context) {
    const draft = await readDraft(path, context);
    const section = sectionNamed(draft, heading);
    const old = section.plan ? "" : section.body;
    refuseDamage(path, content, old);
    Object.assign(section, { body: append ? old : "", plan: undefined });
    const rest = printDraft(draft);
    const text = await defineHandles(withOwnFootnotes(bodyOf(content, section.title), rest), context.sources, rest);
    section.body = `${section.body}\n\n${text}`.trim();
    section.body = [section.body, ...orphanedFootnotes(old, printDraft(draft))].join("\n\n");
    await context.workspace.write(path, printDraft(draft));
    const contract = contractFor(path, context);
    const size = describeLength(markdownLength(section.body, contract?.length?.unit));
    return { text: progressOf(draft, contract), summary: `Wrote "${section.title}" in ${path} (${size})` };
  },
});

const readSection = defineSkill({
  id: "document.read_section",
  description:
    "Read one ## section of a document. Without a heading: every section's length, and what is left to write.",
  input: z.object({ path, heading: z.string().optional() }),
  async run({ path, heading }, context) {
    const draft = await readDraft(path, context);
    if (!heading) return { text: progressOf(draft, contractFor(path, context)), summary: `Measured ${path}` };
    const { title, body } = sectionNamed(draft, heading);
    return { text: `## ${title}\n\n${body}`, summary: `Read "${title}" in ${path}` };
  },
});

export const sectionSkills = [outline, writeSection, readSection];

async function readDraft(path: string, { workspace }: SkillContext): Promise<Draft> {
  if (await workspace.exists(path)) return parseDraft(normalizeMarkdown(await workspace.readText(path)));
  throw refusal(`There is no file at ${path}.`, "Lay the document out with document_outline first.");
}

function contractFor(path: string, { contract, pendingContracts }: SkillContext): DocumentContract | undefined {
  const contracts = [contract, ...pendingContracts].filter(isDocumentContract);
  const own = contracts.filter((each) => each.path === path);
  return own.find(({ length }) => length) ?? own[0];
}

/** Writers often repeat the heading. Any other `##` would start a section that the outline does not have. */
function bodyOf(content: string, title: string): string {
  const text = normalizeMarkdown(content).replace(/^#{1,3} +(.*)\n*/, (line, words: string) =>
    headingKey(words) === headingKey(title) ? "" : line,
  );
  const [stray] = parseDraft(text).sections;
  if (stray)
    throw refusal(
      `The content starts another section, "${stray.title}".`,
      "Write one section a call, and use ### within it.",
    );
  return text;
}

function refusal(problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "bad-section", problem, fix });
}
