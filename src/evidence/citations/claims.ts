import type { Blockquote, Code, Heading, Nodes, Root, Table, Yaml } from "mdast";
import { type ComponentBlock, isSetting } from "../../core/markdown/component-blocks.ts";
import { lineOf, normalizeMarkdown, parseMarkdown, proseOf } from "../../formats/markdown.ts";
import { isSourceAddress } from "../../sources/address.ts";
import { headsAssumptions, headsProposal } from "../../sources/assumptions.ts";
import { figuresIn } from "../../sources/figures/read.ts";
import { sentencesOf, trimmed } from "../../sources/sentences.ts";
import { claimsOfCells } from "./cells.ts";
import { claimsOfChart } from "./chart.ts";
import { type Claim, claimedFigures } from "./claim.ts";
import { withoutFiguresInCode } from "./code.ts";
import { withCaptions } from "./components.ts";
import { type Backing, backingOf, type Inline, inlineOf, type Labels, type Mark } from "./inline.ts";
import { type Located, lineFinder, locate, settingIn, shownLine, sliceOf } from "./located.ts";
import { labelsOf, referenceBlocks } from "./references.ts";

/** `tree` saves parsing `text` again. */
export type MarkdownFile = { path: string; text: string; tree?: Root };
export type Citation = { address: string; line: number };

const NOTHING: Backing = { addresses: [], formulas: [] };
const SOURCE_LINE = /^\(?(?:sources?|quellen?|fuentes?|(?:数据|资料)?来源|出处|出典)\s?[:：]/i;
const INTRODUCTION = /[:：]\s*$|^(?:table|figure|chart|[图表])\s?\d/i;
const LONGEST_TITLE = 120;
/** "2.1 Findings", and "3 things to decide". */
const SECTION_NUMBER =
  /^\d+(?:\.\d+)+\.?(?= \p{Lu})|^\d(?= (?:things|ways|reasons|steps|lessons|questions|risks|decisions|options|priorities)\b)/u;

/** Every claim of a document, cited or not, and every address that it cites. */
export function readClaims(
  text: string,
  tree = parseMarkdown(text),
): { tree: Root; claims: Claim[]; citations: Citation[] } {
  const reader = new ClaimReader(labelsOf(tree, normalizeMarkdown(text)), referenceBlocks(tree));
  const claims = withoutFiguresInCode(reader.inBlocks(tree.children, NOTHING), tree, normalizeMarkdown(text));
  const citations = new Map<string, Citation>();
  for (const citation of reader.citations)
    if (!citations.has(citation.address)) citations.set(citation.address, citation);
  return { tree, claims, citations: [...citations.values()] };
}

class ClaimReader {
  readonly citations: Citation[] = [];
  readonly #labels: Labels;
  readonly #references: ReadonlySet<Nodes>;
  readonly #lineAt: (offset: number) => number;
  /** The claims of a section share `nearby`, since its line of sources may come after them. */
  #section: Pick<Claim, "heading" | "nearby"> = { heading: "", nearby: [] };
  /** A heading that calls all under it assumed. A title does not speak for its sections. */
  #assumed?: { heading: string; depth: number };

  constructor(labels: Labels, references: ReadonlySet<Nodes>) {
    this.#labels = labels;
    this.#references = references;
    this.#lineAt = lineFinder(labels.markdown);
  }

  /** A block with no citation of its own takes that of a "Source:" line below it, or of the line that introduces it. */
  inBlocks(blocks: readonly Nodes[], inherited: Backing): Claim[] {
    const isSourceLine = (block?: Nodes) =>
      block?.type === "paragraph" &&
      (SOURCE_LINE.test(proseOf(block)) ||
        (/^\(?data\s?:/i.test(proseOf(block)) && this.#backing(block).addresses.length > 0));
    let introduction: Claim | undefined;
    return blocks.flatMap((block, index) => {
      if (block.type === "heading") this.#enter(block);
      const next = blocks[index + 1];
      const lead = block.type === "paragraph" || block.type === "heading" ? undefined : introduction;
      const below = next && isSourceLine(next) ? this.#backing(next) : NOTHING;
      if (isSourceLine(block)) this.#section.nearby.push(...this.#backing(block).addresses);
      const { addresses } = [below, lead ?? NOTHING].find((each) => each.addresses.length) ?? inherited;
      const proposal =
        block.type !== "paragraph" && headsProposal(this.#section.heading) ? this.#section.heading : undefined;
      const assumed = lead && headsAssumptions(lead.text) ? lead.text : (this.#assumed?.heading ?? proposal);
      const claims = this.#inBlock(
        block,
        { addresses, formulas: [], assumed: assumed ?? inherited.assumed },
        lead?.text ?? titleIn(blocks[index - 1]),
      );
      const last = claims.at(-1);
      introduction = block.type === "paragraph" && last && INTRODUCTION.test(last.text) ? last : undefined;
      const note = block.type === "footnoteDefinition" ? this.#labels.notes.get(block.identifier) : undefined;
      return this.#references.has(block) || note?.addresses.length || note?.formulas.length || isSourceLine(block)
        ? []
        : claims;
    });
  }

  #enter(node: Heading): void {
    const [heading, { depth }] = [proseOf(node), node];
    this.#section = { heading, nearby: depth > 2 ? this.#section.nearby : [] };
    if (this.#assumed && depth <= this.#assumed.depth) this.#assumed = undefined;
    if (headsAssumptions(heading)) this.#assumed ??= { heading, depth: Math.max(depth, 2) };
  }

  #inBlock(block: Nodes, inherited: Backing, caption: string): Claim[] {
    if (block.type === "paragraph" || block.type === "heading") return this.#sentences(this.#inline(block), inherited);
    if (block.type === "table") return this.#table(block, inherited, caption);
    if (block.type === "code") return block.lang === "chart" ? this.#chart(block, inherited) : [];
    if (block.type === "component") return this.#component(block, inherited);
    if (block.type === "yaml")
      return ["title", "subtitle"].flatMap((key) =>
        this.#sentences(shownLine(settingIn(this.#body(block), key)), inherited),
      );
    if (block.type === "blockquote") return this.#quotation(block, inherited);
    return "children" in block ? this.inBlocks(block.children, inherited) : [];
  }

  #inline(node: Nodes): Inline {
    const inline = inlineOf(node, this.#labels);
    for (const { addresses, offset } of inline.marks)
      for (const address of addresses) this.citations.push({ address, line: this.#lineAt(offset) });
    const number = (node.type === "heading" && SECTION_NUMBER.exec(inline.text)?.[0]) || "";
    return { ...inline, text: " ".repeat(number.length) + inline.text.slice(number.length) };
  }

  #backing(node: Nodes): Backing {
    return backingOf(this.#inline(node).marks);
  }

  #sentences(inline: Located & { marks?: Mark[] }, inherited: Backing): Claim[] {
    const spans = sentencesOf(inline.text, { keepQuotations: true });
    const marks = spans.map((): Mark[] => []);
    // A mark that follows a full stop belongs to the sentence before it.
    let owner = 0;
    for (const mark of inline.marks ?? []) {
      while ((spans[owner + 1]?.start ?? Infinity) < mark.at) owner++;
      marks[owner]?.push({ ...mark, at: mark.at - (spans[owner]?.start ?? 0) });
    }
    const sentences = spans.map(({ start, end }) => sliceOf(inline, start, end));
    return sentences.map((words, index) => {
      // “One thing,” she said. “Another.”[^1] is a single quotation.
      const runsOn = /[“"]/.test(words.text) && /^[“"]/.test(sentences[index + 1]?.text ?? "") && !marks[index]?.length;
      const backing = withInherited(backingOf(marks[runsOn ? index + 1 : index] ?? []), inherited);
      return this.#claim(words, marks[index] ?? [], backing, sentences[index - 1]?.text ?? "");
    });
  }

  #claim(words: Located, marks: Mark[], backing: Backing, context = ""): Claim {
    const figures = claimedFigures(figuresIn(words.text), words, marks, backing, this.#lineAt);
    const line = this.#lineAt(words.offsets[0] ?? 0);
    return {
      ...backing,
      ...this.#section,
      form: "sentence",
      text: words.text,
      offsets: words.offsets,
      line,
      context,
      labels: [],
      figures,
    };
  }

  #table(table: Table, backing: Backing, caption: string): Claim[] {
    const rows = table.children.map((row) =>
      row.children.map((cell) => {
        const inline = this.#inline(cell);
        const { start, end } = trimmed(inline.text, { start: 0, end: inline.text.length });
        return {
          ...sliceOf(inline, start, end),
          marks: inline.marks.map((mark) => ({ ...mark, at: mark.at - start })),
          line: lineOf(cell),
          hasCode: cell.children.some(({ type }) => type === "inlineCode"),
        };
      }),
    );
    return claimsOfCells({ ...this.#section, form: "table", rows, caption, backing }, this.#lineAt);
  }

  /** A chart is a few `key: value` lines above a table. */
  #chart(block: Code, inherited: Backing): Claim[] {
    const body = this.#body(block);
    const [source, title] = [settingIn(body, "source").text, shownLine(settingIn(body, "title"))];
    const named = isSourceAddress(source)
      ? [source]
      : backingOf(inlineOf(parseMarkdown(source), { ...this.#labels, markdown: source }).marks).addresses;
    this.citations.push(...named.map((address) => ({ address, line: lineOf(block) })));
    this.#section.nearby.push(...named);
    const backing = withInherited(
      { ...NOTHING, addresses: named },
      headsAssumptions(title.text) ? { ...inherited, assumed: title.text } : inherited,
    );
    return claimsOfChart(body, { ...this.#section, backing, labels: this.#labels, lineAt: this.#lineAt });
  }

  /** Its title is to it what a chart's is, and what the title cites holds for all of it. */
  #component(block: ComponentBlock, inherited: Backing): Claim[] {
    const title = block.children.find((node) => isSetting(node, "title"));
    const { marks = [], ...words } = title ? this.#inline(title) : { text: "", offsets: [] };
    const own = backingOf(marks);
    const assumed = headsAssumptions(words.text) ? words.text : inherited.assumed;
    const backing = { ...withInherited(own, inherited), formulas: [], assumed };
    const titled = { ...this.#claim(words, marks, { ...own, assumed }), addresses: backing.addresses };
    const body = block.children.flatMap((node) => (node === title ? [] : this.#inBlock(node, backing, words.text)));
    const claims = withCaptions(body, block, words.text);
    return title ? [titled, ...claims] : claims;
  }

  /** What stands between a block's fences. */
  #body({ value, position }: Code | Yaml): Located {
    const { markdown } = this.#labels;
    return locate(value, markdown, markdown.indexOf("\n", position?.start.offset) + 1, position?.end.offset ?? 0);
  }

  /** A block quote is a quotation, unless it is a call-out with a label or sets its own quotation marks. */
  #quotation(block: Blockquote, inherited: Backing): Claim[] {
    const backing = withInherited(this.#backing(block), inherited);
    const [first] = block.children;
    const isCallOut =
      /^\[!|^(note|tip|warning|注意?|提示)[:：]/i.test(proseOf(block)) ||
      (first?.type === "paragraph" && first.children[0]?.type === "strong");
    if (isCallOut) return this.inBlocks(block.children, inherited);
    const paragraphs = block.children.map((child) => inlineOf(child, this.#labels));
    const all = {
      text: paragraphs.map(({ text }) => text).join("\n"),
      offsets: paragraphs.flatMap(({ offsets }) => [...offsets, offsets.at(-1) ?? 0]),
    };
    const words = sliceOf(all, 0, withoutAttribution(all.text).length);
    return [
      {
        ...this.#claim(words, [], backing),
        line: lineOf(block),
        form: /^[“"「]/.test(words.text) ? "sentence" : "block-quotation",
      },
    ];
  }
}

function withInherited(own: Backing, inherited: Backing): Backing {
  const { addresses } = own.addresses.length ? own : inherited;
  return { addresses, formulas: own.formulas, assumed: inherited.assumed };
}

function withoutAttribution(text: string): string {
  return text.replace(/(?:\n|(?<=[.!?。！？”"])\s*)(?:[—–―]|--?\s)[^\n]{0,160}$/, "").trimEnd();
}

/** A short line with no full stop, such as "Passengers in thousands", is the title of a table that follows it. */
function titleIn(block: Nodes | undefined): string {
  const text = block?.type === "paragraph" ? proseOf(block).trim() : "";
  return text.length <= LONGEST_TITLE && !/[.!?。！？]/.test(text) ? text : "";
}
