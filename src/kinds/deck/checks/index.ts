import { readFile, stat } from "node:fs/promises";
import type { CheckResult, FileHash } from "../../../core/check.ts";
import { HandoverError } from "../../../core/errors.ts";
import { type CheckContext, type CheckTools, hashesOf, runChecks } from "../../../evidence/check.ts";
import { checkCitations } from "../../../evidence/citations/index.ts";
import { deckRenders } from "../../../evidence/deck-renders.ts";
import { checkReferences } from "../../../evidence/flaws/references.ts";
import {
  attachPixels,
  type DesignPixels,
  decodePictures,
  designPicturesOf,
} from "../../../formats/deck/artwork/pixels.ts";
import { ownInThread, ownInThreadWithSharp } from "../../../formats/in-thread.ts";
import { parseMarkdown } from "../../../formats/markdown.ts";
import { refuseOversized } from "../../../formats/ooxml/open-package.ts";
import { installedFonts } from "../../../formats/pptx/fonts.ts";
import { openPresentation } from "../../../formats/pptx/presentation.ts";
import { slidesOf } from "../../../formats/pptx/sheet.ts";
import { slideTextsOf } from "../../../formats/pptx/slide-text.ts";
import { sha256 } from "../../../store/hash.ts";
import { type Build, buildOf, deckPathOf, TEMPLATE_RECORDS } from "../builds.ts";
import type { DeckContract } from "../spec/contract.ts";
import { pictureChecks } from "./artwork.ts";
import { CLAUSE_CHECKS, placeholders } from "./content.ts";
import { isFinal, isNotDebug, saysItsSource } from "./final.ts";
import { controlCharacters, type DeckSource, thinkingTags, type WithSource } from "./leftovers.ts";
import { brandFonts, glyphs, readableContrast, templateColours } from "./legibility.ts";
import { maths } from "./maths.ts";
import { overflow } from "./overflow.ts";
import { validPackage } from "./package.ts";
import { repetition } from "./repetition.ts";
import { templateText, usesTemplate } from "./template.ts";
import { profileOf, type TemplateProfile } from "./template-profile.ts";

const CHECKS = [
  usesTemplate,
  templateText,
  ...CLAUSE_CHECKS,
  overflow,
  readableContrast,
  placeholders,
  thinkingTags,
  controlCharacters,
  maths,
  repetition,
  glyphs,
  templateColours,
  brandFonts,
];

type Delivered = Pick<WithSource, "source" | "path" | "bytes" | "contract" | "template" | "unfitted">;
type Judged = { target: string; files: FileHash[] };

export async function checkDeck(context: CheckContext<DeckContract>): Promise<CheckResult[]> {
  const { contract, files, workspace, records } = context;
  const path = await deckPathOf(context);
  const build = await buildOf(path, files, records);
  const inputs = build?.inputs.map((input) => input.path) ?? [];
  const withInputs = { target: path, files: hashesOf(files, [path, ...inputs]) };
  const final = await runChecks([isFinal, saysItsSource], { path, files, build }, withInputs);
  if (!files.has(path)) return final;

  const bytes = await workspace.read(path);
  const template = await chosenTemplate(context, build, sha256(bytes));
  const source = await sourceAt(inputs[0], context);
  const facts = await inspect(
    { path, bytes, contract, template, source, unfitted: build?.problems ?? [] },
    { target: path, files: hashesOf(files, [path]) },
    context,
  );
  if (!source) return [...final, ...facts];
  return [
    ...final,
    ...facts,
    ...(await checkCitations(source, context, withInputs)),
    ...(await checkReferences(source, context, withInputs)),
  ];
}

async function sourceAt(path: string | undefined, { files, workspace }: CheckContext): Promise<DeckSource | null> {
  if (!path || !files.has(path)) return null;
  const text = await workspace.readText(path);
  return { path, text, tree: parseMarkdown(text) };
}

/** Anyone's .pptx. A file that is no presentation at all is refused, with the reason. */
export async function checkDeckFile(path: string, contract: DeckContract, tools: CheckTools): Promise<CheckResult[]> {
  refuseOversized((await stat(path)).size, path);
  const bytes = await readFile(path);
  const judged = { target: path, files: [{ path, sha256: sha256(bytes) }] };
  const debug = await ownInThread(import.meta.url, checkForDebug, [path, bytes, judged], tools.signal);
  const template = tools.template ? await profileOf(tools.template) : null;
  return [...debug, ...(await inspect({ path, bytes, contract, template, source: null, unfitted: [] }, judged, tools))];
}

export function checkForDebug(path: string, bytes: Uint8Array, judged: Judged): Promise<CheckResult[]> {
  return runChecks([isNotDebug], { path, deck: openPresentation(bytes, path) }, judged);
}

/** The profile is kept with the evidence, because `verify` is not given the template. */
async function chosenTemplate(
  { template, records }: CheckTools,
  build: Build | undefined,
  deckHash: string,
): Promise<TemplateProfile | null> {
  const record = `${TEMPLATE_RECORDS}/${deckHash}.json`;
  const chosen = template ?? build?.theme;
  if (!chosen) return records.readJson(record);
  const profile = await profileOf(chosen);
  await records.write(record, JSON.stringify(profile));
  return profile;
}

export function designPixelsIn(bytes: Uint8Array, path: string): Promise<DesignPixels> {
  const deck = openPresentation(bytes, path);
  return decodePictures(deck, designPicturesOf(slidesOf(deck)));
}

/** What can be told from the bytes alone. */
export async function inspectBytes(delivered: Delivered, pixels: DesignPixels, brief: string, judged: Judged) {
  const deck = openPresentation(delivered.bytes, delivered.path);
  attachPixels(deck, pixels);
  const subject = {
    ...delivered,
    brief,
    deck,
    fonts: await installedFonts(),
    slides: slidesOf(deck),
    texts: slideTextsOf(deck),
  };
  return {
    slides: subject.slides.length,
    soundness: await runChecks([validPackage], subject, judged),
    others: await runChecks([...CHECKS, ...pictureChecks(delivered.source !== null)], subject, judged),
  };
}

async function inspect(delivered: Delivered, judged: Judged, tools: CheckTools): Promise<CheckResult[]> {
  try {
    const pixels = await ownInThreadWithSharp(import.meta.url, designPixelsIn, [delivered.bytes, delivered.path]);
    const { slides, soundness, others } = await ownInThread(
      import.meta.url,
      inspectBytes,
      [delivered, pixels, tools.brief, judged],
      tools.signal,
    );
    return [...soundness, ...(await runChecks([deckRenders], { ...delivered, slides, tools }, judged)), ...others];
  } catch (error) {
    if (!(error instanceof HandoverError)) throw error;
    const findings = [
      { at: { path: delivered.path }, problem: error.problem, fix: error.fix, fixOnPage: error.fixOnPage },
    ];
    return runChecks(
      [{ id: validPackage.id, claim: "The file is a sound PowerPoint package", inspect: () => findings }],
      null,
      judged,
    );
  }
}
