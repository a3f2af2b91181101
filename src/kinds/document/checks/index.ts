import { readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { CheckResult } from "../../../core/check.ts";
import { HandoverError } from "../../../core/errors.ts";
import { extensionOf } from "../../../core/paths.ts";
import { isPictureType } from "../../../core/picture-names.ts";
import type { Source } from "../../../core/source.ts";
import { formatNumber } from "../../../core/words.ts";
import { type CheckContext, type CheckTools, defineCheck, hashesOf, runChecks } from "../../../evidence/check.ts";
import { checkCitations } from "../../../evidence/citations/index.ts";
import { checkReferences } from "../../../evidence/flaws/references.ts";
import { inThread } from "../../../formats/in-thread.ts";
import { FILE_LIMITS } from "../../../formats/limits.ts";
import { decodeText, isUtf8Text, notUtf8 } from "../../../formats/text.ts";
import { addressKey } from "../../../sources/address.ts";
import { sha256 } from "../../../store/hash.ts";
import { readBrief } from "../brief/index.ts";
import type { DocumentContract } from "../spec/contract.ts";
import { checkPictures, type PictureFiles } from "./broken-images.ts";
import { components } from "./components.ts";
import { CLAUSE_CHECKS, exists, frontMatter } from "./content.ts";
import { cutOff } from "./cut-off.ts";
import { emptySections } from "./empty-sections.ts";
import { checkExports } from "./exports.ts";
import { controlCharacters, placeholders, thinkingTags } from "./leftovers.ts";
import { maths } from "./maths.ts";
import { repetition } from "./repetition.ts";
import { enoughSources } from "./sources.ts";
import { subjectOf } from "./subject.ts";

const FLAW_CHECKS = [
  placeholders,
  thinkingTags,
  controlCharacters,
  repetition,
  emptySections,
  cutOff,
  maths,
  components,
];
const CHECKS = [exists, ...CLAUSE_CHECKS, ...FLAW_CHECKS, enoughSources];
const MARKDOWN = ["md", "markdown", "mdown", "txt"];
const ABOUT_WORDS = /\.(exists|length|terms|avoid|language)$/;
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
  const stored = bytes && new TextDecoder().decode(bytes);
  const subject = { ...subjectOf(contract, path, stored, context), stored: stored ?? "" };
  return [
    ...(await runChecks(CHECKS, { ...subject, sources, canFetch: settings.search.backend !== "none" }, judged)),
    ...(await checkPictures(subject, picturesOfProject(context, await context.sources.list()), judged)),
    ...(await checkCitations(subject, context, judged)),
    ...(await checkReferences(subject, context, judged)),
    ...(await checkExports(context, subject.text)),
  ];
}

/** Anyone's Markdown or Word file. Clauses that such a file cannot meet, such as exports, are left out. */
export async function checkLoneDocument(
  target: string,
  context: CheckTools & { contract: DocumentContract | undefined },
): Promise<CheckResult[] | null> {
  const path = basename(target);
  if (extensionOf(path) === "pdf") return checkLonePdf(target, context);
  const isWord = extensionOf(path) === "docx";
  const entry = isWord || MARKDOWN.includes(extensionOf(path)) ? await stat(target).catch(() => null) : null;
  if (!entry?.isFile()) return null;
  const limit = isWord ? FILE_LIMITS.documentBytes : MAX_MARKDOWN_BYTES;
  if (entry.size > limit) throw tooLarge(path, entry.size, limit);
  const bytes = await readFile(target);
  const markdown = isWord ? await inThread("docxToMarkdown", [path, bytes], context.signal) : decodeText(path, bytes);
  const contract = { ...readBrief(context.brief, { kind: "document", path }), ...context.contract };
  const wordCharts = isWord ? await inThread("chartsOfDocx", [path, bytes], context.signal) : undefined;
  const subject = {
    ...subjectOf(contract, path, markdown, { brief: context.brief, wordCharts }),
    stored: isWord ? markdown : bytes.toString(),
    aboveObjects: isWord ? await inThread("paragraphsAboveObjects", [path, bytes], context.signal) : undefined,
  };
  const judged = { target: path, files: [{ path, sha256: sha256(bytes) }] };
  const checks = CHECKS.filter((check) => !isWord || check !== frontMatter);
  return [
    ...(await runChecks(checks, { ...subject, sources: null, canFetch: true }, judged)),
    ...(isWord ? [] : await checkPictures(subject, picturesBeside(target), judged)),
    ...(await checkCitations(subject, { ...context, sources: null }, judged)),
    ...(await checkReferences(subject, { ...context, sources: null }, judged)),
  ];
}

/** A PDF keeps its words, but not what is a heading, a table or a link. Clauses about those are not run. */
async function checkLonePdf(
  target: string,
  context: CheckTools & { contract: DocumentContract | undefined },
): Promise<CheckResult[] | null> {
  const path = basename(target);
  const entry = await stat(target).catch(() => null);
  if (!entry?.isFile()) return null;
  if (entry.size > FILE_LIMITS.documentBytes) throw tooLarge(path, entry.size, FILE_LIMITS.documentBytes);
  const bytes = await readFile(target);
  const { portions } = await inThread("portionsOf", [path, bytes], context.signal);
  const stored = portions.map(({ markdown }) => markdown).join("\n\n");
  const contract = { ...readBrief(context.brief, { kind: "document", path }), ...context.contract };
  const subject = { ...subjectOf(contract, path, stored, { brief: context.brief }), stored };
  const notRun = "A PDF does not keep this. Check the file that it was printed from.";
  const checks = [exists, ...CLAUSE_CHECKS, enoughSources].map((check) =>
    ABOUT_WORDS.test(check.id) ? check : { ...check, inspect: () => ({ notRun, optional: true as const }) },
  );
  const judged = { target: path, files: [{ path, sha256: sha256(bytes) }] };
  return runChecks(checks, { ...subject, sources: null, canFetch: true }, judged);
}

/** A picture on the web that the user named may stay in Markdown. An export would lack it. */
function picturesOfProject(
  { contract, files, workspace, brief }: CheckContext<DocumentContract>,
  sources: Source[],
): PictureFiles {
  const attached = new Set(sources.filter(isPictureType).map(({ address }) => addressKey(address)));
  return {
    isAttached: (address) => attached.has(addressKey(address)),
    requiresAltText: true,
    read: async (path) => (files.has(path) ? workspace.read(path) : null),
    trusts: (address) => !contract.exports?.length && brief.includes(address),
  };
}

/** A lone file may be meant for any viewer, so its pictures may lie on the web or in a folder above it. */
function picturesBeside(target: string): PictureFiles {
  return {
    async read(path) {
      const location = join(dirname(target), path);
      const entry = await stat(location).catch(() => null);
      return entry?.isFile() && entry.size <= FILE_LIMITS.documentBytes ? readFile(location) : null;
    },
    trusts: () => true,
    requiresAltText: false,
  };
}

function tooLarge(name: string, size: number, limit: number): HandoverError {
  return new HandoverError({
    code: "file-too-large",
    kind: "too-large",
    problem: `${name} has ${formatNumber(size)} bytes; the limit is ${formatNumber(limit)}.`,
    fix: "Split it into several files and check each.",
  });
}
