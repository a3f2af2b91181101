import type { Paragraph, RootContent } from "mdast";

/** Where parsing can start afresh. Within a block, `lead` is the text that makes the parser continue it. */
export type Cut = { at: number; within?: "list" | "table" | "paragraph"; lead: string };

const startOf = (node: RootContent | undefined) => node?.position?.start.offset ?? -1;
const endOf = (node: RootContent | undefined) => node?.position?.end.offset ?? -1;

/** The last cut that no later text can move, among blocks that were parsed from `from` up to `to`. */
export function lastCutIn(blocks: RootContent[], source: string, from: number, to: number): Cut | undefined {
  const lineStart = (node: RootContent | undefined) => source.lastIndexOf("\n", startOf(node) - 1) + 1;
  const last = blocks.at(-1);
  // The last item or row may be unfinished, and so may prove to be none.
  if (last?.type === "list" && last.children.length > 2)
    return { at: lineStart(last.children.at(-2)), within: "list", lead: "" };
  if (last?.type === "table" && last.children.length > 3) {
    const columns = last.align?.length ?? 1;
    const lead = `${"|x".repeat(columns)}|\n${"|-".repeat(columns)}|\n`;
    return { at: lineStart(last.children.at(-2)), within: "table", lead };
  }
  const isSettled = (block: RootContent, index: number) => {
    const before = blocks[index - 1];
    if (!before || startOf(block) !== lineStart(block)) return false;
    const isApart = (block.position?.start.line ?? 0) > (before.position?.end.line ?? 0) + 1;
    // An unfinished line may yet prove to be an item of the list before it.
    return (isApart || block.type !== "paragraph") && (before.type !== "list" || endOf(block) - startOf(block) > 12);
  };
  const next = blocks.findLast(isSettled);
  if (next) return { at: startOf(next), lead: "" };
  const mayBeTable = source[startOf(last)] === "|";
  return last?.type === "paragraph" && !mayBeTable ? cutInParagraph(last, source, from, (from + to) >> 1) : undefined;
}

/** In plain words, well before the end of what was parsed: a mark that is still open there is taken for text. */
function cutInParagraph({ children }: Paragraph, source: string, from: number, latest: number): Cut | undefined {
  const text = children.findLast((node) => node.type === "text" && startOf(node) >= 0 && startOf(node) < latest);
  const [first, last] = [Math.max(startOf(text), from), Math.min(endOf(text) - 1, latest)];
  const near = Math.max(first, last - 200);
  const space = source.slice(near, last + 1).search(/\s/);
  const at = space >= 0 ? near + space : last;
  const splitsSign = /[\s\\\ud800-\udbff]$|&#?\w*$/.test(source.slice(Math.max(0, at - 32), at));
  return text && at > from && !splitsSign ? { at, within: "paragraph", lead: "x" } : undefined;
}

/** Drops what was parsed beyond a cut between blocks, items or rows. */
export function before({ at }: Cut, blocks: RootContent[]): RootContent[] {
  const kept = blocks.filter((block) => startOf(block) < at);
  const last = kept.at(-1);
  if (last?.type === "list" || last?.type === "table")
    last.children = last.children.filter((child) => startOf(child) < at) as never[];
  return kept;
}

/** Adds the blocks that were parsed from a cut on. */
export function append(blocks: RootContent[], { at, within }: Cut, more: RootContent[]): void {
  const [open, rest] = [blocks.at(-1), more[0]];
  // A line of dashes makes a heading of the whole paragraph above it.
  if (open && within === "paragraph" && rest?.type === "heading")
    Object.assign(open, { type: rest.type, depth: rest.depth });
  const continues = within && open && open.type === rest?.type;
  if (continues && "children" in open && "children" in rest) {
    const [ending, lead] = [open.children.at(-1), rest.children[0]];
    if (lead?.type === "text") {
      lead.value = lead.value.slice(1);
      if (lead.position) lead.position.start.offset = at;
    }
    const joinsText = ending?.type === "text" && lead?.type === "text";
    if (joinsText) {
      ending.value += lead.value;
      ending.position = ending.position && lead.position && { ...ending.position, end: lead.position.end };
    }
    for (const child of rest.children.slice(joinsText || within === "table" ? 1 : 0))
      open.children.push(child as never);
    if (open.position && rest.position) open.position.end = rest.position.end;
    if (open.type === "list" && rest.type === "list") open.spread ||= rest.spread;
  }
  for (const block of more.slice(continues ? 1 : 0)) blocks.push(block);
}
