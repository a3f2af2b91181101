import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import type { CheckResult } from "../../../core/check.ts";
import { HandoverError } from "../../../core/errors.ts";
import { extensionOf } from "../../../core/paths.ts";
import { MAX_UPLOAD_BYTES } from "../../../core/requests.ts";
import { formatNumber } from "../../../core/words.ts";
import { type CheckContext, type CheckTools, defineCheck, hashesOf, runChecks } from "../../../evidence/check.ts";
import { checkCitations } from "../../../evidence/citations/index.ts";
import { decodeText, isUtf8Text, notUtf8 } from "../../../formats/text.ts";
import { sha256 } from "../../../store/hash.ts";
import { readBrief } from "../brief/index.ts";
import type { DocumentContract } from "../spec/contract.ts";
import { CLAUSE_CHECKS, exists, frontMatter } from "./content.ts";
import { checkExports } from "./exports.ts";
import { placeholders, thinkingTags } from "./leftovers.ts";
import { enoughSources } from "./sources.ts";
import { subjectOf } from "./subject.ts";

const CHECKS = [exists, ...CLAUSE_CHECKS, placeholders, thinkingTags, enoughSources];
const MARKDOWN = ["md", "markdown", "mdown", "txt"];
const MAX_MARKDOWN_BYTES = 2 * 1024 * 1024;

const notUtf8Text = defineCheck<string>({
  id: exists.id,
  claim: "The document exists, and is text that can be read",
  inspect: (path) => [{ at: { path }, problem: notUtf8(path).problem, fix: `Save ${path} as UTF-8.` }],
});

export async function checkDocument(context: CheckContext<DocumentContract>): Promise<CheckResult[]> {
  const { contract, files, workspace, sources, settings } = context;
  const { path } = contract;
  const judged = { target: path, files: hashesOf(files, [path]) };
  const bytes = files.has(path) ? await workspace.read(path) : null;
  // Garbled text would pass every check that looks for a fault.
  if (bytes && !isUtf8Text(bytes)) return runChecks([notUtf8Text], path, judged);
  const subject = subjectOf(contract, path, bytes && new TextDecoder().decode(bytes), context);
  return [
    ...(await runChecks(CHECKS, { ...subject, sources, canFetch: settings.search.backend !== "none" }, judged)),
    ...(await checkCitations({ path, markdown: subject.tree }, context, judged)),
    ...(await checkExports(context, subject.text)),
  ];
}

/** Anyone's Markdown or Word file. Clauses that such a file cannot meet, such as exports, are left out. */
export async function checkLoneDocument(
  target: string,
  context: CheckTools & { contract: DocumentContract | undefined },
): Promise<CheckResult[] | null> {
  const path = basename(target);
  const isWord = extensionOf(path) === "docx";
  const entry = isWord || MARKDOWN.includes(extensionOf(path)) ? await stat(target).catch(() => null) : null;
  if (!entry?.isFile()) return null;
  const limit = isWord ? MAX_UPLOAD_BYTES : MAX_MARKDOWN_BYTES;
  if (entry.size > limit) throw tooLarge(path, entry.size, limit);
  const bytes = await readFile(target);
  const markdown = isWord ? await readWord(path, bytes) : decodeText(path, bytes);
  const contract = { ...readBrief(context.brief, { kind: "document", path }), ...context.contract };
  const wordCharts = isWord ? (await import("../../../formats/docx/read.ts")).chartsOfDocx(path, bytes) : undefined;
  const subject = subjectOf(contract, path, markdown, { brief: context.brief, wordCharts });
  const judged = { target: path, files: [{ path, sha256: sha256(bytes) }] };
  const checks = CHECKS.filter((check) => !isWord || check !== frontMatter);
  return [
    ...(await runChecks(checks, { ...subject, sources: null, canFetch: true }, judged)),
    ...(await checkCitations({ path, markdown: subject.tree }, { ...context, sources: null }, judged)),
  ];
}

async function readWord(name: string, bytes: Uint8Array): Promise<string> {
  const { docxToMarkdown } = await import("../../../formats/docx/read.ts");
  return docxToMarkdown(name, bytes);
}

function tooLarge(name: string, size: number, limit: number): HandoverError {
  return new HandoverError({
    code: "file-too-large",
    kind: "too-large",
    problem: `${name} has ${formatNumber(size)} bytes; the limit is ${formatNumber(limit)}.`,
    fix: "Split it into several files and check each.",
  });
}
