import type { SkillContext, SkillResult } from "../../agent/skill.ts";
import { LengthSchema } from "../../core/clauses.ts";
import { HandoverError } from "../../core/errors.ts";
import { describeBounds, describeLength } from "../../core/length.ts";
import { extensionOf, normalizeProjectPath } from "../../core/paths.ts";
import { formatNumber, plural } from "../../core/words.ts";
import { damageIn } from "../../formats/control-characters.ts";
import { defineHandles } from "../../sources/define-handles.ts";
import { EVIDENCE_FOLDER } from "../../store/workspace.ts";
import { findElision } from "./elision.ts";

const MARKDOWN = new Set(["md", "markdown", "mdx"]);
const NOT_TEXT = new Set([
  "docx",
  "pptx",
  "xlsx",
  "docm",
  "pptm",
  "xlsm",
  "pdf",
  "png",
  "jpg",
  "jpeg",
  "gif",
  "webp",
  "zip",
  "mp3",
  "mp4",
]);
const NEVER_KEPT = new Set([EVIDENCE_FOLDER, ".git", "node_modules"]);
const MAX_FILE_BYTES = 5_000_000;

export function isMarkdown(path: string): boolean {
  return MARKDOWN.has(extensionOf(path));
}

/** The path as the project knows it. One that leaves the project is passed on, for the workspace to refuse. */
export function changeablePath(given: string): string {
  const path = normalizeProjectPath(given.trim().normalize("NFC")) ?? given;
  const reserved = path.split("/").find((segment) => NEVER_KEPT.has(segment.toLowerCase()));
  if (path !== "" && !reserved) return path;
  throw new HandoverError({
    code: "not-a-project-file",
    problem: reserved ? `${path} lies in ${reserved}, which is not part of the project.` : "The path names no file.",
    fix: "Use a file's path in the project, such as notes/plan.md.",
  });
}

export function refuseElision(path: string, text: string, before: string): void {
  const line = findElision(text, before, isMarkdown(path) || extensionOf(path) === "txt");
  if (line === undefined) return;
  throw new HandoverError({
    code: "elided-content",
    problem: `${path} was not changed: the line "${line}" stands in for content, which would be lost.`,
    fix: "Write everything out, or use files_edit to change only a part.",
  });
}

/** Writes the file and tells its length, which models are poor at judging. */
export async function save(path: string, content: string, did: string, context: SkillContext): Promise<SkillResult> {
  if (NOT_TEXT.has(extensionOf(path))) {
    const problem = `${path} was not written: text under that name would be a broken file.`;
    throw new HandoverError({
      code: "not-text",
      problem,
      fix: "Write Markdown, CSV or SVG. Exports are made from it.",
    });
  }
  if (Buffer.byteLength(content) > MAX_FILE_BYTES) {
    const problem = `${path} would be larger than ${MAX_FILE_BYTES / 1e6} MB.`;
    throw new HandoverError({
      code: "file-too-large",
      kind: "too-large",
      problem,
      fix: "Split it into several files.",
    });
  }
  await context.workspace.write(path, isMarkdown(path) ? await defineHandles(content, context.sources) : content);
  if (!isMarkdown(path)) {
    const summary = `${did} ${path} (${plural(content.trimEnd().split("\n").length, "line")})`;
    return { text: `${summary}.`, summary };
  }
  const { length, advice } = await judgeLength(path, content, context);
  return { text: `${did} ${path}. It now has ${length}.${advice}`, summary: `${did} ${path} (${length})` };
}

/** Caught here, since the next edit would tidy a form feed away and leave "rac" of \frac for no check to find. */
export function refuseDamage(path: string, text: string, before: string): void {
  const known = new Set(damageIn(path, before).map(({ what }) => what));
  const added = damageIn(path, text).find(({ what }) => !known.has(what));
  if (!added) return;
  const problem = `${path} was not changed: the new text has ${added.what} on line ${added.line}.`;
  throw new HandoverError({ code: "control-characters", problem, fix: added.fix });
}

/** A Markdown file's length as its check will count it, and whether its contract asks for that. */
export async function judgeLength(path: string, content: string, { contract, size }: SkillContext) {
  const { markdownLength } = await import("../../formats/markdown.ts");
  const bounds = contract?.path === path ? LengthSchema.safeParse(size).data : undefined;
  const measured = markdownLength(content, bounds?.unit);
  const length = describeLength(measured);
  if (!bounds) return { length, advice: "", asked: false };
  const [missing, extra] = [(bounds.min ?? 0) - measured.count, measured.count - (bounds.max ?? measured.count)];
  const gap = missing > 0 ? `${formatNumber(missing)} too few` : extra > 0 ? `${formatNumber(extra)} too many` : "";
  const advice = ` The contract asks for ${describeBounds(bounds)}${gap ? `: that is ${gap}` : ", so the length is right"}.`;
  return { length, advice, asked: gap === "" };
}
