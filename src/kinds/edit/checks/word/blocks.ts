import { textOfCells } from "../../addresses/word/letters.ts";
import type { Atom } from "./atoms.ts";

const CONTAINERS = new Set(["tbl", "tr", "tc", "footnote", "endnote", "txbxContent"]);

/** A paragraph, or something that holds paragraphs. `atom` opens the one and ends the other. */
export type Block = {
  name: string;
  atom?: Atom;
  parent?: Block;
  members: Block[];
  text: string;
  /** Of a paragraph, with where each stands in its text. */
  content: { atom: Atom; at: number }[];
  /** The rest is what the listed changes say of it. */
  isNew?: boolean;
  isRemoved?: boolean;
  source?: Block;
  /** For each letter, where it stood in the original, if it did. */
  origins?: (number | undefined)[];
  /** The letters of the original that a change may strike. */
  touched?: Set<number>;
  rewordings?: number;
  mayBeEmphasised?: boolean;
};

export function newBlock(name: string, parent: Block | undefined, more: Partial<Block> = {}): Block {
  return { name, parent, members: [], text: "", content: [], ...more };
}

/** The story, and then each of its text boxes. */
export function blocksOf(atoms: Atom[]): Block[] {
  const roots = [newBlock("story", undefined)];
  const outer: { block: Block; paragraph: Block }[] = [];
  let block = roots[0] as Block;
  let paragraph = newBlock("p", undefined);
  for (const atom of atoms) {
    if (atom.sort === "end") {
      block.members.push(Object.assign(paragraph, { atom, parent: block }));
      paragraph = newBlock("p", undefined);
    } else if (atom.sort === "open" && CONTAINERS.has(atom.name)) {
      const isBox = atom.name === "txbxContent";
      const inner = newBlock(atom.name, isBox ? undefined : block, { atom });
      (isBox ? roots : block.members).push(inner);
      outer.push({ block, paragraph });
      [block, paragraph] = [inner, newBlock("p", undefined)];
    } else if (atom.sort === "close" && CONTAINERS.has(atom.name))
      ({ block, paragraph } = outer.pop() ?? { block, paragraph });
    else if (atom.isInParagraph) {
      paragraph.content.push({ atom, at: paragraph.text.length });
      if (atom.sort !== "code" && !atom.isDeleted) paragraph.text += atom.text;
    }
  }
  return roots;
}

/** Each block, and then all within it. */
export function flattened(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...flattened(block.members)]);
}

/** With others' tracked changes accepted too. */
export function livingMembersOf({ members }: Block): Block[] {
  return members.filter(({ isRemoved, atom }) => !isRemoved && !atom?.isDeleted);
}

export function textOf(block: Block): string {
  if (block.name === "p") return block.text;
  const cells = block.name === "tr" ? block.members : [block];
  return textOfCells(cells.map((cell) => livingMembersOf(cell).map(textOf)));
}
