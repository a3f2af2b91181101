import { groupBy } from "../../../../core/group-by.ts";
import { listOfFirst, plural, truncate } from "../../../../core/words.ts";
import type { Element } from "../../../../formats/ooxml/xml.ts";
import type { Piece } from "../../editor.ts";
import { clausesOf } from "./clauses.ts";
import { closest, containerOf, isNamed, lineageOf, membersOf, paragraphsIn } from "./elements.ts";
import type { Manuscript } from "./manuscript.ts";
import { type Reading, read, trackedByOthers } from "./read.ts";
import { reviewersOf, sortOf } from "./show.ts";

/** About three pages are listed in full. More are folded. */
const MOST_LISTED = 36;
const MOST_FOLDS = 20;
const LINE = 70;
const MEMBERS = ["p", "tbl", "tr", "footnote", "endnote"];

/** However long the file or the part is, in about the same few lines. Each can be opened by its address. */
export function outline(reading: Reading, under?: string): Piece[] {
  const { manuscript } = reading;
  if (under === undefined)
    return [...folded(manuscript, membersOf(manuscript.one("body"), ...MEMBERS)), ...apparatus(reading)];
  if (/^(?:comment|tracked|styles|c\d+$)/i.test(under.trim()))
    return read(reading, under).map((piece) => (piece.what === "more" ? piece : { ...piece, text: brief(piece.text) }));
  const blocks = manuscript.blocksAt(under);
  const [only] = blocks;
  const inner =
    blocks.length === 1 && only && !isNamed(only, "p")
      ? isNamed(only, "tr")
        ? paragraphsIn(only)
        : membersOf(only, ...MEMBERS)
      : blocks;
  return folded(manuscript, inner);
}

function folded(manuscript: Manuscript, all: Element[]): Piece[] {
  const blocks = all.filter(
    (block) =>
      !manuscript.isGone(block) && (all.length === 1 || !isNamed(block, "p") || manuscript.textOf(block).trim()),
  );
  if (blocks.length <= MOST_LISTED) return blocks.map((block) => lineOf(manuscript, [[block]]));
  const sections = sectionsOf(manuscript, blocks);
  const size = Math.ceil(sections.length / MOST_FOLDS);
  const groups = groupBy(sections.entries(), ([at]) => Math.floor(at / size));
  return [...groups.values()].map((group) =>
    lineOf(
      manuscript,
      group.map(([, section]) => section),
    ),
  );
}

/** By the highest headings or clauses of which there are several. Without any, each block is a section. */
function sectionsOf(manuscript: Manuscript, blocks: Element[]): Element[][] {
  const clauses = clausesOf(manuscript);
  const rankOf = (block: Element) => clauses.get(block)?.rank ?? Infinity;
  const [, rank = Infinity] = blocks
    .slice(1)
    .map(rankOf)
    .sort((one, other) => one - other || 0);
  const sections: Element[][] = [];
  for (const block of blocks) {
    if (rankOf(block) <= rank || sections.length === 0) sections.push([]);
    sections.at(-1)?.push(block);
  }
  return sections;
}

function lineOf(manuscript: Manuscript, sections: Element[][]): Piece {
  const blocks = sections.flat();
  const [first, last, lastOpening] = [blocks[0], blocks.at(-1), sections.at(-1)?.[0]] as [Element, Element, Element];
  const address = [...new Set([first, last])].map((block) => manuscript.addressOf(block)).join("-");
  const sort = isNamed(first, "p")
    ? sortOf(manuscript, first)
    : isNamed(first, "tbl")
      ? `table, ${plural(membersOf(first, "tr").length, "row")}`
      : isNamed(first, "tr")
        ? "row"
        : "note";
  const opening = (block: Element) => manuscript.textOf(membersOf(block, "tr")[0] ?? block);
  if (blocks.length === 1) return { address, what: sort, text: brief(opening(first)) };
  const size = plural(blocks.flatMap(paragraphsIn).length, "paragraph");
  if (sections.length === 1) return { address, what: `${sort}, ${size}`, text: brief(opening(first)) };
  const clauses = clausesOf(manuscript);
  if (clauses.get(lastOpening)?.rank === undefined) return { address, what: size, text: brief(opening(first)) };
  const ends = [first, lastOpening].map((block) =>
    brief(`${clauses.get(block)?.label ?? ""} ${opening(block)}`, LINE / 2),
  );
  return { address, what: plural(sections.length, "section"), text: ends.join(" to ") };
}

/** What is not in the body's own flow. */
function apparatus(reading: Reading): Piece[] {
  const { manuscript, comments, author } = reading;
  const stories = manuscript.stories.slice(1).flatMap(({ name, kind, root }) => {
    const paragraphs = manuscript.paragraphs.filter((one) => one.ownerDocument === root.ownerDocument);
    const text = paragraphs
      .map((one) => manuscript.textOf(one))
      .join(" ")
      .trim();
    const count = new Set(paragraphs.map((one) => closest(one, "footnote", "endnote"))).size;
    return text
      ? { address: name, what: kind.endsWith("notes") ? plural(count, "note") : kind, text: brief(text) }
      : [];
  });
  const boxed = manuscript
    .paragraphsAt("body")
    .filter((one) => isNamed(containerOf(one), "txbxContent") && manuscript.textOf(one).trim());
  const boxes = [...groupBy(boxed, (one) => lineageOf(one).find((outer) => isNamed(outer, "txbxContent"))).values()];
  const [commented, tracked] = [[...comments.all().values()], trackedByOthers(reading)];
  const by = (names: string[]) => `by ${listOfFirst([...new Set(names)], 3)}`;
  return [
    ...few(boxes.map((paragraphs) => lineOf(manuscript, [paragraphs]))),
    ...few(stories.filter(({ address }) => !address.endsWith("notes"))),
    ...stories.filter(({ address }) => address.endsWith("notes")),
    ...(commented.length > 0
      ? [
          {
            address: "comments",
            what: plural(commented.length, "comment"),
            text: by(commented.map((one) => one.author)),
          },
        ]
      : []),
    ...(tracked.length > 0
      ? [
          {
            address: "tracked",
            what: `changes in ${plural(tracked.length, "place")}`,
            text: by(tracked.flatMap((one) => reviewersOf(one, author))),
          },
        ]
      : []),
  ];
}

function few(pieces: Piece[]): Piece[] {
  const [shown, [next, ...rest]] = [pieces.slice(0, 4), pieces.slice(4)];
  const last = rest.at(-1);
  return next && last
    ? [
        ...shown,
        { address: next.address, what: "more", text: `and ${rest.length} more like it, up to ${last.address}` },
      ]
    : pieces;
}

const brief = (text: string, length = LINE) => truncate(text.replace(/\s+/g, " ").trim(), length);
