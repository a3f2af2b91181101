import { workedOutIn } from "../../../core/chart-plan.ts";
import type { FileHash, Finding } from "../../../core/check.ts";
import { countsIn } from "../../../core/drawing/drawing.ts";
import { chartRemarksIn } from "../../../core/markdown/chart.ts";
import { undrawnNotes } from "../../../core/markdown/component-or-code.ts";
import type { Source } from "../../../core/source.ts";
import { DEFAULT_THEME, isTheme } from "../../../core/themes.ts";
import { readsRightToLeft } from "../../../core/wording.ts";
import { readBack } from "../../../formats/check-export.ts";
import { readDesign } from "../../../formats/deck/design/design.ts";
import { openTemplate, themeNames } from "../../../formats/deck/design/open-template.ts";
import { composerOf } from "../../../formats/deck/layout/compose.ts";
import type { Item } from "../../../formats/deck/layout/look.ts";
import { mirrorTheme } from "../../../formats/deck/layout/mirror.ts";
import { paginate } from "../../../formats/deck/layout/paginate.ts";
import { prepareComponents } from "../../../formats/deck/layout/place-component.ts";
import { problemsOf } from "../../../formats/deck/layout/problems.ts";
import { formOf, plainText, sourceError } from "../../../formats/deck/outline.ts";
import { readPictures } from "../../../formats/deck/read-pictures.ts";
import { ownInThreadWithSharp } from "../../../formats/in-thread.ts";
import { mathsNotes } from "../../../formats/maths/faults.ts";
import type { PreparedPicture } from "../../../formats/pictures/prepare.ts";
import { installedFonts } from "../../../formats/pptx/fonts.ts";
import { expectedOf } from "../../../formats/read-back/expected.ts";
import { textsIn } from "../../../formats/read-back/passage.ts";
import { decodeText } from "../../../formats/text.ts";
import { DECK_LIMITS, parseDeck, treeOfDeck } from "../../../sources/deck-markdown/parse.ts";
import type { Folder } from "../../../store/folder.ts";
import { sha256 } from "../../../store/hash.ts";
import type { Purpose } from "../builds.ts";
import { monotonyIn } from "../storyline.ts";
import { writeDeck } from "./write-deck.ts";

export type BuildRequest = {
  /** Holds the Markdown and its pictures. */
  folder: Folder;
  source: string;
  /** A file's path or a theme's name. It wins over the front matter's `theme`. */
  template: string | null;
  purpose: Purpose;
  mostSlides?: number;
  sources?: Source[];
  /** The project's, which hold the pictures written as `attachment:name`. */
  records?: Folder;
};

export type BuiltDeck = {
  bytes: Uint8Array;
  titles: string[];
  /** How each slide is laid out. */
  forms: string[];
  /** The built-in theme, unless a template file gave the design. */
  theme: string | null;
  /** The Markdown and the pictures, as they were read. */
  inputs: FileHash[];
  /** Text that does not fit. The deck is written all the same, so that it can be looked at. */
  problems: Finding[];
  /** How the slides, read back, differ from the Markdown. */
  differences: Finding[];
  remarks: string[];
  /** What would make it a better deck. */
  advice: string[];
};

export async function buildDeck(request: BuildRequest): Promise<BuiltDeck> {
  const { folder, records, source, purpose, sources = [], mostSlides = DECK_LIMITS.slides } = request;
  const markdown = await folder.read(source);
  const text = decodeText(source, markdown);
  const outline = parseDeck(text, sources);
  if (!request.template && outline.theme && !isTheme(outline.theme)) {
    throw sourceError(1, `There is no theme called "${outline.theme}".`, `Choose ${themeNames()}.`);
  }
  const chosen = request.template ?? outline.theme ?? DEFAULT_THEME;

  const { pictures, files, remarks: onPictures } = await readPictures(outline, { folder, path: source, records });
  const inputs = [{ path: source, sha256: sha256(markdown) }, ...files];
  const { bytes, remarks, numbersAsText, ...laidOut } = await ownInThreadWithSharp(import.meta.url, layOut, [
    chosen,
    outline,
    pictures,
    { source, purpose, mostSlides },
  ]);
  const tree = treeOfDeck(text);
  const passages = expectedOf(tree, "pptx");
  const mayAdd = [...textsIn(outline), ...numbersAsText].join("\n");
  const { fault, notes } = await readBack({ source, target: "pptx", bytes, expected: { passages, mayAdd } });
  return {
    bytes,
    differences: fault ? [{ at: { path: source }, ...fault }] : [],
    theme: isTheme(chosen.toLowerCase()) ? chosen.toLowerCase() : null,
    inputs,
    remarks: [
      ...onPictures,
      ...remarks,
      ...chartRemarksIn(tree),
      ...undrawnNotes(tree),
      ...mathsNotes(source, tree, "office"),
      ...notes,
    ],
    ...laidOut,
  };
}

export async function layOut(
  chosen: string,
  outline: ReturnType<typeof parseDeck>,
  pictures: Map<string, PreparedPicture>,
  { source, purpose, mostSlides }: Required<Pick<BuildRequest, "source" | "purpose" | "mostSlides">>,
): Promise<
  Pick<BuiltDeck, "bytes" | "titles" | "forms" | "problems" | "remarks" | "advice"> & { numbersAsText: string[] }
> {
  const [template, fonts] = await Promise.all([openTemplate(chosen), installedFonts()]);
  if (isTheme(chosen.toLowerCase()) && readsRightToLeft(outline.language)) mirrorTheme(template);
  const components = await prepareComponents(outline);
  const slides = paginate(
    composerOf(outline, { design: await readDesign(template), fonts, pictures, components }),
    mostSlides,
  );
  const continued = slides.flatMap(({ outline: { line, kind } }, index) => {
    const previous = slides[index - 1]?.outline;
    return kind === "content" && previous?.kind === kind && previous.line === line ? index + 1 : [];
  });
  return {
    bytes: writeDeck(template, outline, slides, purpose),
    titles: slides.map((slide) => plainText(slide.outline.title)),
    forms: slides.map((slide) => formOf(slide.outline)),
    problems: slides.flatMap((slide, index) => problemsOf(slide, index + 1, source)),
    remarks: continued.map((number) => `Slide ${number - 1} was too full, and continues on slide ${number}.`),
    advice: monotonyIn(
      slides.map(({ outline }, at) =>
        outline.kind === "content" && !continued.includes(at + 1) ? formOf(outline) : null,
      ),
    ),
    numbersAsText: slides.flatMap(({ items }, at) => items.flatMap((item) => numbersIn(item, at + 1))),
  };
}

/** Where a design has no place for it, a slide's number is read like any other text. So is a step's. */
function numbersIn(item: Item, slide: number): string[] {
  if (item.type === "chart") return workedOutIn(item.chart);
  if (item.type === "drawing") return countsIn(item.drawing);
  return item.type === "number" && !item.slot ? [String(slide)] : [];
}
