import type { Paragraph, PhrasingContent, Root, RootContent } from "mdast";
import { knownError } from "../errors.ts";
import { chartOfBlock } from "./chart.ts";
import { isSetting } from "./component-blocks.ts";
import { liftComponentTitles } from "./component-lines.ts";
import { type CaptionKind, inEveryLanguage, labelWordsFor } from "./label-words.ts";
import { openingOf, withoutOpening } from "./opening.ts";
import { isReport, switchOf } from "./report.ts";
import { proseOf } from "./spans.ts";

/** "Table", " ", "3" and ": " stand before the words of the paragraph that has this. */
export type Caption = {
  kind: CaptionKind;
  word: string;
  gap: string;
  number: string;
  separator: string;
  below: boolean;
  /** What of the label the author did not type. */
  added: string;
};

declare module "mdast" {
  interface Data {
    /** On a figure whose title now stands in its caption, and is not to be shown again. */
    titleInCaption?: boolean;
  }
  interface ParagraphData {
    caption?: Caption;
  }
}

/** Something that is numbered. `title` is its own, which serves unless the author wrote a caption beside it. */
type Exhibit = { kind: CaptionKind; title: string; isPicture?: boolean };

/** Another kind of figure joins the numbering here, and its writers heed `titleInCaption`. */
function exhibitOf(block: RootContent | undefined): Exhibit | undefined {
  if (block?.type === "table") return { kind: "table", title: "" };
  if (block?.type === "component") return { kind: "figure", title: "" };
  if (block?.type === "code" && block.lang?.toLowerCase() === "chart")
    return { kind: "figure", title: titleOfChart(block.value) };
  const [only, second] = block?.type === "paragraph" ? block.children : [];
  if (second || (only?.type !== "image" && only?.type !== "imageReference")) return undefined;
  return { kind: "figure", title: ("title" in only && only.title) || only.alt || "", isPicture: true };
}

const labelOf = (names: string[]) =>
  new RegExp(
    String.raw`^(${names.join("|")})(?:(\s*)(\d{1,3}(?:[.-]\d{1,3})?)(\s*[:：]\s*|\.\s+|\s+[-–—|]\s+|\u3000|$)|\s*[:：]\s*)`,
    "iu",
  );
const LABELS: Record<CaptionKind, RegExp> = {
  figure: labelOf([...inEveryLanguage("figure"), "Fig\\.", "Abb\\.", "Chart", "Diagram", "Exhibit"]),
  table: labelOf([...inEveryLanguage("table"), "Tab\\.", "Exhibit"]),
};
const LONGEST_CAPTION = 300;
const LONGEST_TITLE = 120;

/** The word that opens a caption which its author left to be numbered, as in "Table: Sales". */
export function unnumberedLabelIn(line: PhrasingContent[]): string | undefined {
  const found = Object.values(LABELS).map((label) => label.exec(openingOf(line)));
  return found.find((label) => label && !label[3])?.[1];
}

export function textOfLabel({ word, gap, number, separator }: Caption): string {
  return word + gap + number + separator;
}

type Captioned = Exhibit & { block: RootContent; written?: Paragraph; label?: RegExpExecArray | null };

/**
 * Gives each figure, chart and table that has a title a numbered caption: a paragraph above it, or below a picture.
 * A post or a letter with one chart needs none, unless its author or its front matter (`values`) asks for them.
 */
export function numberCaptions(tree: Root, values: Record<string, unknown>, language: string): Caption[] {
  liftComponentTitles(tree);
  const all = captionedIn(tree.children);
  const isExpected = all.some(({ label }) => label) || (all.length > 1 && !all.every(({ isPicture }) => isPicture));
  if (!(switchOf(values.captions) ?? (isExpected || isReport(tree, values)))) return [];
  const words = labelWordsFor(language);
  const counts = new Map<string, number>();
  const replaced = new Map<RootContent, RootContent[]>();
  const captions = all.map(({ block, kind, title, isPicture = false, written, label }) => {
    // The author's text may refer to a number, so one that was typed stays, and the count goes on from it.
    const model = label ?? all.find((other) => other.kind === kind && other.label)?.label;
    const word = model?.[1] ?? words[kind];
    const number = label?.[3] ?? String((counts.get(word) ?? 0) + 1);
    if (/^\d+$/.test(number)) counts.set(word, Number(number));
    const line = written ? written.children : [{ type: "text" as const, value: title }];
    const children = withoutEmphasis(withoutOpening(line, label?.[0].length ?? 0));
    const separator = children.length > 0 ? model?.[4] || words.separator : "";
    const added = [!label && word, !label?.[3] && number].filter(Boolean).join(" ");
    const caption = { kind, word, gap: model?.[2] ?? words.gap, number, separator, below: isPicture, added };
    const paragraph: Paragraph = { type: "paragraph", children, position: written?.position, data: { caption } };
    if (!written || isPicture) block.data = { ...block.data, titleInCaption: true };
    if (written) replaced.set(written, []);
    replaced.set(block, isPicture ? [block, paragraph] : [paragraph, block]);
    return caption;
  });
  tree.children = tree.children.flatMap((block) => replaced.get(block) ?? block);
  return captions;
}

function captionedIn(blocks: RootContent[]): Captioned[] {
  const taken = new Set<RootContent>();
  const captionAt = (at: number, kind: CaptionKind) => {
    const block = blocks[at];
    if (
      block?.type !== "paragraph" ||
      block.data?.setting ||
      taken.has(block) ||
      proseOf(block).length > LONGEST_CAPTION
    )
      return undefined;
    const label = LABELS[kind].exec(openingOf(block.children));
    return label ? { written: block, label } : undefined;
  };
  return blocks.flatMap((block, at): Captioned[] => {
    const exhibit = exhibitOf(block);
    if (!exhibit) return [];
    const { kind, title } = exhibit;
    const above = blocks[at - 1];
    if (isSetting(above, "title"))
      return [{ ...exhibit, block, written: above, label: LABELS[kind].exec(openingOf(above.children)) }];
    const belongsToNext = exhibitOf(blocks[at + 2])?.kind === kind && !captionAt(at + 3, kind);
    const beside = captionAt(at - 1, kind) ?? (belongsToNext ? undefined : captionAt(at + 1, kind));
    if (beside) taken.add(beside.written);
    const before = blocks[at - 1];
    if (beside) return [{ ...exhibit, ...beside, block }];
    if (kind === "table" && isBoldTitle(before) && !taken.has(before)) return [{ ...exhibit, block, written: before }];
    return title ? [{ ...exhibit, block, label: LABELS[kind].exec(title) }] : [];
  });
}

function isBoldTitle(block: RootContent | undefined): block is Paragraph {
  if (block?.type !== "paragraph" || block.children.length !== 1 || block.children[0]?.type !== "strong") return false;
  return proseOf(block).length <= LONGEST_TITLE && !/[.:!。：]$/.test(proseOf(block));
}

/** A caption has its own look, which an author imitates with bold or italic type. */
function withoutEmphasis(line: PhrasingContent[]): PhrasingContent[] {
  const [only, second] = line;
  return !second && (only?.type === "strong" || only?.type === "emphasis") ? withoutEmphasis(only.children) : line;
}

/** A chart that cannot be drawn is reported by whoever draws it. */
function titleOfChart(text: string): string {
  try {
    return chartOfBlock(text).title;
  } catch (error) {
    if (knownError(error)) return "";
    throw error;
  }
}
