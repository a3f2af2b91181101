import type { Change } from "./changes.ts";
import { blocksAfter, type Edit } from "./edit.ts";
import { CELL, type Passage } from "./passage.ts";
import { mended, spellingOf, typed } from "./reword.ts";
import { type Block, lettersOf, type Piece } from "./source-blocks.ts";

/** How a new block is written: what stands before it on its line, and what it opens with. */
export type Form = Pick<Block, "path" | "list"> & { prefix: string; opening: Piece[] };

const ITEM = "list listItem paragraph";
const UNDERLINE = /^(?=.*\|)(?=.*(--|\|-))[-|: >]+$/;

export const lineStart = (source: string, block: Block) =>
  source.lastIndexOf("\n", (block.component ?? block).start - 1) + 1;
const nextLine = (source: string, offset: number) => source.indexOf("\n", offset) + 1 || source.length;
export const isRow = (block?: Pick<Block, "path">) => Boolean(block?.path.endsWith("tableRow"));

/** A table's first row takes the line of dashes with it. */
export function pastBlock(source: string, block: Block): number {
  const end = nextLine(source, (block.component ?? block).end);
  const further = nextLine(source, end);
  return isRow(block) && UNDERLINE.test(source.slice(end, further - 1)) ? further : end;
}

export function formLike(source: string, model: Block): Form {
  const { path, list, pieces, start } = model;
  const opening = pieces.slice(0, 1).filter(({ raw, text }) => !text && raw.startsWith("#"));
  return { path, list, opening, prefix: source.slice(lineStart(source, model), start).replace("[x]", "[ ]") };
}

/** For the first passage of its look. */
export function plainForm({ role, look }: Passage): Form | undefined {
  if (role === "notes") return { path: "paragraph", prefix: "", opening: lettersOf("Notes: ") };
  if (look.startsWith("item 0")) return { path: ITEM, prefix: "- ", opening: [] };
  return look === "normal" ? { path: "paragraph", prefix: "", opening: [] } : undefined;
}

/** Writes a block before the line at `start`. It `leads` if it belongs with what follows rather than with `before`. */
export function addition(change: Change, form: Form, place: { start: number; before?: Block; leads: boolean }): Edit {
  const { start, before, leads } = place;
  const cells = change.now.split(CELL).slice(1);
  const pieces = isRow(form)
    ? [
        ...cells.flatMap((cell, index) => [{ raw: index ? " | " : "| ", text: CELL }, ...typed(cell)]),
        { raw: " |", text: "" },
      ]
    : [...form.opening, ...mended(typed(form.prefix.includes("[ ]") ? change.now.replace(/^☐ /, "") : change.now))];
  const blank = `${/^[> ]*>/.exec(form.prefix)?.[0] ?? ""}\n`;
  const isItem = form.prefix.trim() !== "" && form.path.endsWith(ITEM);
  const joins = isRow(form) || (isItem && (leads || before?.path.endsWith(ITEM)));
  const above = joins || (leads && blank !== "\n") ? "" : blank;
  const below = isRow(form) || isItem || (!leads && blank !== "\n") ? "" : blank;
  const raw = `${above}${form.prefix}${spellingOf(pieces)}\n${below}`;
  return {
    start,
    end: start,
    raw,
    block: { path: form.path, list: form.list, start, end: start, pieces },
    changes: [change],
  };
}

/** Counts afresh each numbered list that gained or lost an item, since its first number decides all the others. */
export function renumbered(source: string, blocks: Block[], edits: Edit[]): Edit[] {
  const causes = new Map(
    edits.flatMap(({ block, replaces, changes }) => (block && replaces ? [] : [[(block ?? replaces)?.list, changes]])),
  );
  const counts = new Map<Block["list"], number>();
  const numbers = new Map<Block | undefined, string>();
  const others = blocksAfter(blocks, edits).flatMap((block): Edit[] => {
    const changes = block.list && causes.get(block.list);
    if (!changes) return [];
    counts.set(block.list, (counts.get(block.list) ?? (block.list?.start ?? 1) - 1) + 1);
    const raw = String(counts.get(block.list));
    if (block.start === block.end) {
      numbers.set(block, raw);
      return [];
    }
    const line = lineStart(source, block);
    const found = /\d+(?=\D*$)/.exec(source.slice(line, block.start));
    return found ? [{ start: line + found.index, end: line + found.index + found[0].length, raw, changes }] : [];
  });
  return [
    ...edits.map((edit) => ({ ...edit, raw: edit.raw.replace(/\d+/, (old) => numbers.get(edit.block) ?? old) })),
    ...others,
  ];
}
