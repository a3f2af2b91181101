import { z } from "zod";
import { defineSkill, type SkillContext } from "../../agent/skill.ts";
import { HandoverError } from "../../core/errors.ts";
import { plural, truncate } from "../../core/words.ts";
import { decodeText } from "../../formats/text.ts";
import { changeablePath, isMarkdown, judgeLength, refuseDamage, refuseElision, save } from "./save.ts";

const LONG_FILE_CHARACTERS = 1500;
const STUB_SHARE = 0.15;

const PathSchema = z.string().describe("Relative to the project");

export const writeFile = defineSkill({
  id: "files.write",
  description: "Create a text file, or replace one, with its whole content.",
  input: z.object({
    path: PathSchema,
    content: z.string(),
    shrink: z.boolean().optional().describe("Leave out, unless a refusal tells you to set it"),
  }),
  async run({ content, shrink, ...input }, context) {
    const path = changeablePath(input.path);
    const before = (await context.workspace.exists(path)) ? await context.workspace.readText(path) : "";
    refuseElision(path, content, before);
    refuseDamage(path, content, before);
    if (!shrink && (await isStub(path, content, before, context))) {
      throw new HandoverError({
        code: "stub-content",
        problem: `${path} was not changed: ${plural(content.length, "character")} would replace its ${plural(before.length, "character")}.`,
        fix: "Write the whole file, or use files_edit for a part. If you do mean to discard the rest, set shrink to true.",
      });
    }
    return save(path, content, "Wrote", context);
  },
});

async function isStub(path: string, content: string, before: string, context: SkillContext): Promise<boolean> {
  if (before.length < LONG_FILE_CHARACTERS || content.length >= before.length * STUB_SHARE) return false;
  if (!isMarkdown(path)) return true;
  // A draft that is cut down to the length in its contract is no stub.
  const [was, is] = await Promise.all([judgeLength(path, before, context), judgeLength(path, content, context)]);
  return was.asked || !is.asked;
}

export const appendToFile = defineSkill({
  id: "files.append",
  description: "Add text to the end of a file, starting on a new line. Use it to write a long file in parts.",
  input: z.object({ path: PathSchema, content: z.string().min(1) }),
  async run({ content, ...input }, context) {
    const path = changeablePath(input.path);
    const before = (await context.workspace.exists(path)) ? decodeText(path, await context.workspace.read(path)) : "";
    refuseElision(path, content, "");
    refuseDamage(path, content, before);
    if (content.trim().length > 200 && before.trimEnd().endsWith(content.trim())) {
      const problem = `${path} was not changed: it already ends with this text.`;
      throw new HandoverError({ code: "repeated-content", problem, fix: "Go on with the next part." });
    }
    return save(path, joined(before, content, isMarkdown(path)), "Added to", context);
  },
});

/** In Markdown a single line break would run two paragraphs together, and a blank line would break a table or list. */
function joined(before: string, addition: string, markdown: boolean): string {
  if (before === "") return addition;
  if (!markdown)
    return before.endsWith("\n") || addition.startsWith("\n") ? before + addition : `${before}\n${addition}`;
  const [start, end] = [before.trimEnd(), addition.replace(/^(\r?\n)+/, "")];
  const row = /^\s*(\||[-*] |\d+\. )/;
  const continues = end === addition && row.test(end) && row.test(start.slice(start.lastIndexOf("\n") + 1));
  return `${start}${continues ? "\n" : "\n\n"}${end}`;
}

export const editFile = defineSkill({
  id: "files.edit",
  description: "Replace a passage of a file. `find` must be copied from the file, and occur once unless `all` is set.",
  input: z.object({ path: PathSchema, find: z.string().min(1), replace: z.string(), all: z.boolean().optional() }),
  async run({ all, ...input }, context) {
    const path = changeablePath(input.path);
    const before = decodeText(path, await context.workspace.read(path));
    const { pattern, replacement } = matcher(before, input.find, input.replace);
    const found = before.match(pattern) ?? [];
    if (found.length === 0) throw notFound(path, before, input.find);
    if (found.length > 1 && !all) {
      const problem = `${path} was not changed: the passage occurs ${found.length} times.`;
      throw new HandoverError({
        code: "ambiguous-edit",
        problem,
        fix: "Include more of the text around it, or set all.",
      });
    }
    refuseElision(path, replacement, input.find);
    const after = before.replace(pattern, () => replacement);
    refuseDamage(path, after, before);
    if (after === before) {
      const problem = `${path} was not changed: the replacement is the same as the passage.`;
      throw new HandoverError({ code: "empty-edit", problem, fix: "Give the new text in `replace`." });
    }
    return save(path, after, "Edited", context);
  },
});

/** The exact passage if it is there. Otherwise the same words, whatever their spacing and style of quotation marks. */
function matcher(text: string, given: string, replacement: string): { pattern: RegExp; replacement: string } {
  const find = given.normalize("NFC");
  const literal = (passage: string) => passage.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (text.includes(find) || find.trim() === "") return { pattern: new RegExp(literal(find), "g"), replacement };
  const loose = literal(find.trim()).replace(/\s+/g, "\\s+").replace(/['‘’]/g, "['‘’]").replace(/["“”]/g, '["“”]');
  return { pattern: new RegExp(loose, "g"), replacement: replacement.trim() };
}

function notFound(path: string, text: string, find: string): HandoverError {
  const at = text.indexOf(find.trim().slice(0, 30));
  const near = at < 0 ? "" : ` Where it starts alike, the file has:\n${truncate(text.slice(at), find.length + 200)}\n`;
  return new HandoverError({
    code: "passage-not-found",
    problem: `${path} was not changed: it does not hold the passage.${near}`,
    fix: "Read the file, and copy a short passage exactly.",
  });
}

export const deleteFile = defineSkill({
  id: "files.delete",
  description: "Delete one file.",
  input: z.object({ path: PathSchema }),
  async run(input, { workspace }) {
    const path = changeablePath(input.path);
    if (!(await workspace.exists(path))) {
      const problem = `There is no file at ${path}.`;
      throw new HandoverError({ code: "no-such-file", problem, fix: "Name one file. Folders are not deleted whole." });
    }
    await workspace.remove(path);
    return { text: `Deleted ${path}.`, summary: `Deleted ${path}` };
  },
});
