import type { Blockquote, Code, Nodes, Root, Table } from "mdast";
import { lineOf, parseMarkdown, proseOf } from "../../formats/markdown.ts";
import { isSourceAddress } from "../../sources/address.ts";
import type { Figure } from "../../sources/figures/figure.ts";
import { figuresIn } from "../../sources/figures/read.ts";
import { declaredScales, placed } from "../../sources/figures/scales.ts";
import { sentencesOf } from "../../sources/sentences.ts";
import { type Backing, backingOf, inlineOf, type Labels } from "./inline.ts";
import { labelsOf, lineAt, referenceBlocks } from "./references.ts";

/** A sentence, or one cell of a table, with whatever is cited for it. */
export type Claim = Backing & {
  text: string;
  line: number;
  /** What it leans on: the sentence before it, or a cell's row and column. */
  context: string;
  figures: Figure[];
  form: "sentence" | "cell" | "block-quotation";
};

export type Citation = { address: string; line: number };

const NOTHING: Backing = { addresses: [], formulas: [] };
const SOURCE_LINE = /^\(?(?:sources?|data|(?:数据|资料)?来源|出处|出典)\s?[:：]/i;
const INTRODUCTION = /[:：]\s*$|^(?:table|figure|chart|[图表])\s?\d/i;

/** Every claim of a document, cited or not, and every address that it cites. */
export function readClaims(tree: Root): { claims: Claim[]; citations: Citation[] } {
  const reader = new ClaimReader(labelsOf(tree), referenceBlocks(tree));
  const claims = reader.inBlocks(tree.children, NOTHING);
  const citations = new Map<string, Citation>();
  for (const citation of reader.citations)
    if (!citations.has(citation.address)) citations.set(citation.address, citation);
  return { claims, citations: [...citations.values()] };
}

class ClaimReader {
  readonly citations: Citation[] = [];
  readonly #labels: Labels;
  readonly #references: ReadonlySet<Nodes>;

  constructor(labels: Labels, references: ReadonlySet<Nodes>) {
    this.#labels = labels;
    this.#references = references;
  }

  /** A block with no citation of its own takes that of a "Source:" line below it, or of the line that introduces it. */
  inBlocks(blocks: readonly Nodes[], inherited: Backing): Claim[] {
    let introduction: Claim | undefined;
    return blocks.flatMap((block, index) => {
      const next = blocks[index + 1];
      const lead = block.type === "paragraph" || block.type === "heading" ? undefined : introduction;
      const below = next?.type === "paragraph" && SOURCE_LINE.test(proseOf(next)) ? this.#backing(next) : NOTHING;
      const backing = [below, lead ?? NOTHING].find(({ addresses }) => addresses.length) ?? inherited;
      const claims = this.#inBlock(block, backingOf([backing]), lead?.text ?? "");
      const last = claims.at(-1);
      introduction = block.type === "paragraph" && last && INTRODUCTION.test(last.text) ? last : undefined;
      const namesSources = this.#references.has(block) || block.type === "footnoteDefinition";
      return namesSources || (block.type === "paragraph" && SOURCE_LINE.test(proseOf(block))) ? [] : claims;
    });
  }

  #inBlock(block: Nodes, inherited: Backing, caption: string): Claim[] {
    if (block.type === "paragraph" || block.type === "heading" || block.type === "html")
      return this.#sentences(block, inherited);
    if (block.type === "table") return this.#cells(block, inherited, caption);
    if (block.type === "code") return block.lang === "chart" ? this.#chart(block, inherited) : [];
    if (block.type === "blockquote") return this.#quotation(block, inherited);
    return "children" in block ? this.inBlocks(block.children, inherited) : [];
  }

  #inline(node: Nodes) {
    const inline = inlineOf(node, this.#labels);
    for (const { addresses, at } of inline.marks) {
      for (const address of addresses) this.citations.push({ address, line: lineAt(inline, at - 1, node) });
    }
    return inline;
  }

  #backing(node: Nodes): Backing {
    return backingOf(this.#inline(node).marks);
  }

  #sentences(block: Nodes, inherited: Backing): Claim[] {
    const inline = this.#inline(block);
    const spans = sentencesOf(inline.text, { keepQuotations: true });
    const marks = spans.map((): Backing[] => []);
    // A mark that follows a full stop belongs to the sentence before it.
    let owner = 0;
    for (const mark of inline.marks) {
      while ((spans[owner + 1]?.start ?? Infinity) < mark.at) owner++;
      marks[owner]?.push(mark);
    }
    const texts = spans.map(({ start, end }) => inline.text.slice(start, end).replace(/\s+([.,;。，])/g, "$1"));
    return texts.map((text, index) => {
      // “One thing,” she said. “Another.”[^1] is a single quotation.
      const runsOn = /[“"]/.test(text) && /^[“"]/.test(texts[index + 1] ?? "") && !marks[index]?.length;
      return {
        ...withInherited(backingOf(marks[runsOn ? index + 1 : index] ?? []), inherited),
        text,
        line: lineAt(inline, spans[index]?.start ?? 0, block),
        context: texts[index - 1] ?? "",
        figures: figuresIn(text),
        form: "sentence",
      };
    });
  }

  #cells(table: Table, inherited: Backing, caption: string): Claim[] {
    const [header = [], ...rows] = table.children.map((row) =>
      row.children.map((cell) => {
        const { text, marks } = this.#inline(cell);
        return { text: text.trim(), line: lineOf(cell), ...backingOf(marks) };
      }),
    );
    const nearby = declaredScales(`${caption}\n${header[0]?.text}`);
    const isRank = /^(#|no\.?|rank|序号|排名)$/i.test(header[0]?.text ?? "");
    return rows.flatMap((row) => {
      const names = row.filter(({ text }, index) => index === 0 || (index === 1 && !/\d/.test(text)));
      // A citation beside a figure is for that figure; one in a cell of names or sources is for the row.
      const forRow = backingOf(
        row.filter(({ text }, index) => index === 0 || index === row.length - 1 || !/\d/.test(text)),
      );
      return row.flatMap((cell, index): Claim[] => {
        const column = header[index];
        if (!cell.text || (isRank && index === 0) || /^(sources?|references?|来源|出处)$/i.test(column?.text ?? ""))
          return [];
        const backing = [column ?? NOTHING, { ...forRow, formulas: [] }, inherited].reduce<Backing>(
          withInherited,
          backingOf([cell]),
        );
        const others = names.filter((name) => name !== cell).map(({ text }) => text);
        const scales = [...nearby, ...declaredScales(others.join("\n"))];
        const figures = figuresIn(cell.text).map((figure) =>
          placed(figure, { column: column?.text ?? "", nearby: scales }),
        );
        return [
          {
            ...backing,
            text: cell.text,
            line: cell.line,
            context: [...others, column?.text].join(", "),
            figures,
            form: "cell",
          },
        ];
      });
    });
  }

  /** A chart is a few `key: value` lines above a table. */
  #chart(block: Code, inherited: Backing): Claim[] {
    const setting = (key: string) => new RegExp(`^${key}:[ \\t]*(.*)$`, "im").exec(block.value)?.[1]?.trim() ?? "";
    const source = setting("source").replace(/^(["'])(.*)\1$/, "$2");
    const first = this.citations.length;
    const own = isSourceAddress(source) ? { ...NOTHING, addresses: [source] } : this.#backing(parseMarkdown(source));
    const rows = block.value.split("\n").map((line) => (line.trimStart().startsWith("|") ? line : ""));
    const tables = parseMarkdown(rows.join("\n")).children.filter((node) => node.type === "table");
    const claims = tables.flatMap((table) =>
      this.#cells(table, withInherited(own, inherited), `(${setting("unit")})\n${setting("title")}`),
    );
    this.citations.push(...own.addresses.map((address) => ({ address, line: 0 })));
    for (const citation of this.citations.slice(first)) citation.line = lineOf(block);
    return claims.map((claim) => ({ ...claim, line: claim.line + lineOf(block) }));
  }

  /** A block quote is a quotation, unless it is a call-out with a label or sets its own quotation marks. */
  #quotation(block: Blockquote, inherited: Backing): Claim[] {
    const backing = withInherited(this.#backing(block), inherited);
    const [first] = block.children;
    const words = proseOf(block);
    const isCallOut =
      /^\[!|^(note|tip|warning|注意?|提示)[:：]/i.test(words) ||
      (first?.type === "paragraph" && first.children[0]?.type === "strong");
    if (isCallOut) return this.inBlocks(block.children, inherited);
    const paragraphs = block.children.map((child) => inlineOf(child, this.#labels).text);
    const text = withoutAttribution(paragraphs.join("\n"));
    const form = /^[“"「]/.test(text) ? "sentence" : "block-quotation";
    return [
      { ...backing, text, line: lineOf(block), context: "", figures: form === "sentence" ? figuresIn(text) : [], form },
    ];
  }
}

function withInherited(own: Backing, inherited: Backing): Backing {
  const { addresses } = own.addresses.length ? own : inherited;
  return { addresses, formulas: own.formulas };
}

function withoutAttribution(text: string): string {
  return text.replace(/(?:\n|(?<=[.!?。！？”"])\s*)(?:[—–―]|--?\s)[^\n]{0,160}$/, "").trim();
}
