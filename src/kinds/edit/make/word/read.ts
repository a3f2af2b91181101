import { plural, truncate } from "../../../../core/words.ts";
import { descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { lettersIn } from "../../addresses/word/letters.ts";
import type { Piece } from "../../editor.ts";
import { whereIs } from "./clauses.ts";
import type { CommentParts } from "./comment-parts.ts";
import { closest, isNamed, lineageOf } from "./elements.ts";
import { paragraphStylesOf } from "./insert.ts";
import type { Manuscript } from "./manuscript.ts";
import { excerptOf, matchesOf, patternOf, readingsOf } from "./search.ts";
import { pieceOf, reviewersOf } from "./show.ts";

/** About eight pages. */
const MOST_LETTERS = 24_000;
const MOST_FOUND = 25;

export type Reading = { manuscript: Manuscript; comments: CommentParts; author: string };

export function read(reading: Reading, address: string): Piece[] {
  const { manuscript, author } = reading;
  const [, list, from = "1"] = /^(comments|tracked|styles)(?::(\d+))?$/.exec(address.trim().toLowerCase()) ?? [];
  if (list) return capped(listed(reading, list).slice(Number(from) - 1), (count) => `${list}:${Number(from) + count}`);
  const comments = commentPieces(reading);
  const comment = comments.find(({ piece }) => piece.address === address.trim().toLowerCase());
  if (comment) return comments.filter(({ thread }) => thread === comment.thread).map(({ piece }) => piece);
  const paragraphs = manuscript.paragraphsAt(address);
  const within = new Set(paragraphs);
  // A paragraph of a table is shown in its row, if all of that is asked for.
  const blockOf = (paragraph: Element) => {
    const row = lineageOf(paragraph).findLast((one) => isNamed(one, "tr"));
    const isWhole =
      row &&
      paragraphs.length > 1 &&
      !closest(paragraph, "txbxContent") &&
      within.has(descendants(row, "p")[0] as Element);
    return isWhole ? row : paragraph;
  };
  const blocks = [...new Set(paragraphs.map(blockOf))];
  const last = blocks.at(-1);
  const pieces: Piece[] = [];
  let letters = 0;
  for (const block of blocks) {
    if (letters > MOST_LETTERS && last)
      return [...pieces, more(`${manuscript.addressOf(block)}-${manuscript.addressOf(last)}`)];
    const own = comments.filter(({ paragraph }) => paragraph && lineageOf(paragraph).includes(block));
    const note = closest(block, "footnote", "endnote");
    const piece = pieceOf(manuscript, block, author);
    const shown = [note ? { ...piece, what: manuscript.addressOf(note) } : piece, ...own.map((one) => one.piece)];
    pieces.push(...shown);
    for (const { text } of shown) letters += text.length + 20;
  }
  return pieces;
}

export function find(reading: Reading, words: string): Piece[] {
  const { manuscript } = reading;
  const patterns = readingsOf(words).map((one) => patternOf(one, { loose: true }));
  const matches =
    patterns
      .map((pattern) => matchesOf(manuscript, manuscript.paragraphs, pattern))
      .find((found) => found.length > 0) ?? [];
  const firsts = matches.filter(({ paragraph }, at) => paragraph !== matches[at - 1]?.paragraph);
  const comments = commentPieces(reading)
    .map(({ piece }) => piece)
    .filter(({ text }) => words.trim() && patterns.some((pattern) => text.search(pattern) >= 0));
  const pieces = firsts.slice(0, MOST_FOUND).map((match) => ({
    address: manuscript.addressOf(match.paragraph),
    what: whereIs(manuscript, match.paragraph),
    text: excerptOf(manuscript, match, 100),
  }));
  const shown = [...pieces, ...comments].slice(0, MOST_FOUND);
  const left = firsts.length + comments.length - shown.length;
  const next = firsts[MOST_FOUND]?.paragraph;
  const text = `${plural(left, "more place")} with these words ${left === 1 ? "is" : "are"} not shown. Look for more words, or read on from here.`;
  return left > 0 ? [...shown, { address: next ? manuscript.addressOf(next) : "comments", what: "more", text }] : shown;
}

function listed(reading: Reading, list: string): Piece[] {
  const { manuscript, author } = reading;
  if (list === "comments") return commentPieces(reading).map(({ piece }) => piece);
  if (list === "styles")
    return [
      {
        address: list,
        what: "paragraph styles",
        text: paragraphStylesOf(manuscript)
          .map(({ name }) => name)
          .join(", "),
      },
    ];
  return trackedByOthers(reading).map((block) => pieceOf(manuscript, block, author));
}

/** The paragraphs and rows. */
export function trackedByOthers({ manuscript, author }: Reading): Element[] {
  const blocks = manuscript.paragraphs.flatMap((paragraph) => {
    const row = closest(paragraph, "tr");
    if (row && descendants(row, "trPr").some((properties) => reviewersOf(properties, author).length > 0)) return row;
    return reviewersOf(paragraph, author).length > 0 ? paragraph : [];
  });
  return [...new Set(blocks)];
}

function commentPieces({ manuscript, comments }: Reading) {
  const all = [...comments.all()];
  const anchors = all.length > 0 ? anchorsOf(manuscript) : undefined;
  return all.map(([address, comment]) => {
    const { author, text, parent, isResolved, id } = comment;
    const { paragraph, words = "" } = anchors?.get(id) ?? {};
    const answered = all.find(([, one]) => one === parent)?.[0];
    const on = answered
      ? `reply to ${answered}`
      : `${isResolved ? "resolved " : ""}comment on ${paragraph ? manuscript.addressOf(paragraph) : "nothing"}${words && ` "${truncate(words, 80)}"`}`;
    return { paragraph, thread: parent ?? comment, piece: { address, what: `${on}, by ${author}`, text } };
  });
}

/** For each comment's id, the paragraph in which it ends, and the words that it is on. */
function anchorsOf({ stories }: Manuscript): Map<string, { paragraph?: Element; words: string }> {
  const anchors = new Map<string, { paragraph?: Element; words: string }>();
  const open = new Set<{ words: string }>();
  for (const element of stories.flatMap(({ root }) => descendants(root))) {
    if (isNamed(element, "t")) for (const anchor of open) anchor.words += lettersIn(element);
    if (!element.localName?.startsWith("comment")) continue;
    const id = localAttribute(element, "id") ?? "";
    const anchor = anchors.get(id) ?? { words: "" };
    anchors.set(id, Object.assign(anchor, { paragraph: closest(element, "p") }));
    if (isNamed(element, "commentRangeStart")) open.add(anchor);
    else open.delete(anchor);
  }
  return anchors;
}

function capped(pieces: Piece[], addressAfter: (count: number) => string): Piece[] {
  let letters = 0;
  const count = pieces.findIndex(({ text, what }) => {
    const isOver = letters > MOST_LETTERS;
    letters += text.length + what.length;
    return isOver;
  });
  return count < 0 ? pieces : [...pieces.slice(0, count), more(addressAfter(count))];
}

const more = (address: string): Piece => ({ address, what: "more", text: "Read this address to go on." });
