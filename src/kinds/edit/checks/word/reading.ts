import { truncate } from "../../../../core/words.ts";
import { isRemoved } from "../../../../formats/docx/markup.ts";
import { child, type Element } from "../../../../formats/ooxml/xml.ts";
import { type Block, flattened } from "./blocks.ts";

/** Each block that the changes leave with the one that the edited file has for it, or the first that it lacks. */
export function pairedUp(told: Block[], found: Block[]): { pairs: Map<Block, Block>; at?: Block; problem?: string } {
  const pairs = new Map<Block, Block>();
  const pairAll = (wanted: Block[], got: Block[], parent?: Block): { at?: Block; problem: string } | undefined => {
    let next = 0;
    let spare = 0;
    const skipEmpty = (isWanted: boolean) => {
      for (; spare > 0 && !isWanted && got[next]?.name === "p" && got[next]?.text === ""; spare--) next++;
    };
    for (const [index, block] of wanted.entries()) {
      if (block.isRemoved && !(block.name === "tbl" && block.members.some((row) => !row.isRemoved))) {
        if (mayStayEmpty(block, wanted[index + 1])) spare++;
        continue;
      }
      skipEmpty(block.name === "p" && block.text === "");
      const partner = got[next++];
      if (partner?.name !== block.name || partner.text !== block.text)
        return {
          at: block,
          problem: `the listed changes leave ${described(block)}, but the file has ${described(partner)}`,
        };
      if (block.text !== "") spare = 0;
      pairs.set(block, partner);
      const inner = pairAll(block.members, partner.members, block);
      if (inner) return inner;
    }
    skipEmpty(false);
    return next < got.length
      ? { at: wanted.at(-1) ?? parent, problem: `no listed change leaves ${described(got[next])} behind it` }
      : undefined;
  };
  return { pairs, ...pairAll(told, found) };
}

/** Word cannot delete the mark that ends a section, a cell or a control, or that parts two tables. */
function mayStayEmpty({ name, atom, parent }: Block, next: Block | undefined): boolean {
  if (name !== "p") return false;
  if (!atom) return parent?.name === "tc";
  const properties = child(atom.element, "pPr");
  let sibling = atom.element.nextSibling as Element | null;
  while (sibling && !["p", "tbl", "sdt"].includes(sibling.localName ?? ""))
    sibling = sibling.nextSibling as Element | null;
  return (
    sibling?.localName !== "p" ||
    next?.name === "tbl" ||
    child(properties, "sectPr") !== undefined ||
    isRemoved(child(properties, "rPr"))
  );
}

function described(block: Block | undefined): string {
  if (!block) return "nothing";
  const words = flattened([block])
    .map(({ text }) => text)
    .join(" ")
    .trim();
  const sort = { p: "", tbl: "the table ", tr: "the row " }[block.name] ?? "the text ";
  return words || sort ? `${sort}"${truncate(words, 160)}"` : "an empty paragraph";
}
