import type { Html, Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { append, before, type Cut, lastCutIn } from "./cuts.ts";

export type Parser = (text: string) => Root;
type Point = NonNullable<RootContent["position"]>["start"];
type Piece = { cut: Cut; end: number; line: number; blocks?: RootContent[] };

const FRONT_MATTER = /^---[ \t]*\n(?:.*?\n)??---[ \t]*\n/s;
const LABEL = /\[((?:[^[\]\\]|\\.){1,999})\]/gs;
/** A picture's data may be far longer than a piece, and is never parted. */
const UNBROKEN = /[^\s[\]()*<]*.{0,500}/suy;

/**
 * The parser's time grows with the square of a text's lists, quotations, stars and brackets. So a long text is given to
 * it in pieces, each with the labels of the links and footnotes that it uses.
 */
export class Pieces {
  readonly #source: string;
  readonly #size: number;
  /** As they are written in a definition, by their key. */
  readonly #labels = new Map<string, string>();

  constructor(source: string, size = 16_000) {
    this.#source = source;
    this.#size = size;
  }

  parse(parser: Parser): Root {
    const source = this.#source;
    if (source.length <= this.#size) {
      const tree = parser(source);
      this.#learnLabels(tree.children);
      return tree;
    }
    const [matter = ""] = FRONT_MATTER.exec(source) ?? [];
    const children = [...parser(matter).children, ...this.#blocks(source, matter.length, parser)];
    const end = { line: linesIn(source) + 1, column: source.length - source.lastIndexOf("\n"), offset: source.length };
    return { type: "root", children, position: { start: { line: 1, column: 1, offset: 0 }, end } };
  }

  /** Parses a block's text, whose lines lack the indents and quotation marks that they have in the source. */
  parseAgain({ value, position }: Html, parser: Parser): RootContent[] {
    const blocks = this.#blocks(value, 0, parser);
    const { line: first = 1, offset: start = 0 } = position?.start ?? {};
    const written = this.#source.slice(start, position?.end.offset).split("\n");
    let shift = start;
    const shifts = value.split("\n").map(({ length }, line) => {
      shift += (written[line]?.length ?? length) - length;
      return shift;
    });
    move(blocks, ({ line, column, offset = 0 }) => ({
      line: line + first - 1,
      column,
      offset: offset + (shifts[line - 1] ?? shift),
    }));
    return blocks;
  }

  #blocks(text: string, from: number, parser: Parser): RootContent[] {
    const pieces: Piece[] = [];
    let [cut, line]: [Cut | undefined, number] = [{ at: from, lead: "" }, linesIn(text.slice(0, from))];
    for (let size = this.#size; cut; ) {
      UNBROKEN.lastIndex = cut.at + size;
      const end: number = UNBROKEN.test(text) ? UNBROKEN.lastIndex : text.length;
      const blocks = parsePiece(text, { cut, end, line }, [], parser);
      const next: Cut | undefined = end < text.length ? lastCutIn(blocks, text, cut.at, end) : undefined;
      size *= 2;
      if (!next && end < text.length) continue;
      const kept = next ? before(next, blocks) : blocks;
      this.#learnLabels(kept);
      pieces.push({ cut, end: next?.at ?? end, line, blocks: next?.within === "paragraph" ? undefined : kept });
      line += linesIn(text.slice(cut.at, next?.at));
      [cut, size] = [next, this.#size];
    }
    const all: RootContent[] = [];
    for (const piece of pieces) {
      const labels = this.#labelsIn(text.slice(piece.cut.at, piece.end));
      append(all, piece.cut, (labels.length === 0 && piece.blocks) || parsePiece(text, piece, labels, parser));
    }
    return all;
  }

  #learnLabels(children: RootContent[]): void {
    visit({ type: "root" as const, children }, (node) => {
      if (node.type !== "definition" && node.type !== "footnoteDefinition") return;
      const label = (node.type === "definition" ? "" : "^") + node.identifier;
      this.#labels.set(keyOf(label), label);
    });
  }

  /** A definition is no use of its own label. */
  #labelsIn(text: string): string[] {
    const used = text.replace(/^\[\^[^\s\]]+\]:/gm, "").matchAll(LABEL);
    return [...new Set([...used].flatMap(([, label = ""]) => this.#labels.get(keyOf(label)) ?? []))];
  }
}

function parsePiece(text: string, { cut, end, line: linesBefore }: Piece, labels: string[], parser: Parser) {
  // The rule ends the last definition, and keeps a rule that opens the piece from being front matter.
  const definitions = `${labels.map((label) => `[${label}]: x\n\n`).join("")}***\n\n`;
  const lead = definitions + cut.lead;
  const { children } = parser(lead + text.slice(cut.at, end));
  const blocks = children.filter(({ position }) => (position?.start.offset ?? 0) >= definitions.length);
  const [lines, characters] = [linesBefore - linesIn(lead), cut.at - lead.length];
  move(blocks, ({ line, column, offset = 0 }) => ({ line: line + lines, column, offset: offset + characters }));
  return blocks;
}

function move(nodes: RootContent[], moved: (point: Point) => Point): void {
  for (const node of nodes) {
    node.position &&= { start: moved(node.position.start), end: moved(node.position.end) };
    if ("children" in node) move(node.children, moved);
  }
}

const keyOf = (label: string) => label.replace(/\s+/g, " ").trim().toLowerCase().toUpperCase();
const linesIn = (text: string) => text.split("\n").length - 1;
