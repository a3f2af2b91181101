import { plural, truncate } from "../../../../core/words.ts";
import { chartTypesOf } from "../../../../formats/ooxml/read-chart.ts";
import { attribute, child, descendants, flagAttribute, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { propertiesOf } from "../../../../formats/pptx/sheet.ts";
import { workbookOf } from "../../addresses/slides/chart-cells.ts";
import { gridOf, seriesOf, textOfGrid, valuesIn } from "../../addresses/slides/chart-data.ts";
import { keyOf } from "../../addresses/slides/items.ts";
import { matcherOf } from "../../addresses/slides/matches.ts";
import type { Piece } from "../../editor.ts";
import { refusal } from "../refusal.ts";
import { type Deck, type Entry, entryAt, living, livingUnder, wordsOf } from "./deck.ts";
import { titleOf } from "./effects.ts";
import { isCovered } from "./tables.ts";

const MOST_LINES = 40;
const BRIEFLY = 80;

/** A long deck is outlined in ranges of slides. */
export function outlineOf(deck: Deck, under?: string): Piece[] {
  const entries = under === undefined ? living(deck.slides) : entriesAt(deck, under);
  const [only] = entries;
  if (under !== undefined && only && entries.length === 1) {
    const members = living(only.members).filter((member) => member.sort !== "column" && member.elements.length > 0);
    return (members.length > 0 ? members : entries).map((entry) => summaryOf(deck, entry));
  }
  const size = entries.length <= MOST_LINES ? 1 : Math.ceil(entries.length / (MOST_LINES / 2));
  return entries.flatMap((first, index) => {
    if (index % size > 0) return [];
    const range = entries.slice(index, index + size);
    const summary = summaryOf(deck, first);
    return range.length === 1
      ? summary
      : { ...summary, address: `${first.address}-${range.at(-1)?.address}`, what: plural(range.length, first.sort) };
  });
}

export function piecesAt(deck: Deck, address: string): Piece[] {
  return entriesAt(deck, address).flatMap((entry) => {
    const pieces = piecesOf(deck, entry);
    return pieces.length > 0 ? pieces : summaryOf(deck, entry);
  });
}

export function piecesWith(deck: Deck, words: string): Piece[] {
  const matcher = matcherOf(words, { anyCase: true });
  const holds = ({ text }: Piece) => matcher(text).length > 0 || text.includes(words);
  const search = (entry: Entry): Piece[] => {
    if (entry.sort === "text" || entry.sort === "cell") return piecesOf(deck, entry).filter(holds);
    const own =
      entry.sort === "chart" || entry.sort === "picture" ? piecesOf(deck, entry).slice(0, 1).filter(holds) : [];
    return [...own, ...living(entry.members).flatMap(search)];
  };
  return living(deck.slides).flatMap(search);
}

/** One address, or a range such as s3-s7 in the order that the deck now has. */
function entriesAt(deck: Deck, address: string): Entry[] {
  const [first, last = first] = address.split(/\s*(?:-|–|\.\.|:)\s*/).map((end) => entryAt(deck, end));
  const peers = living(first?.parent?.members ?? deck.slides);
  const ends = [first, last].map((end) => (end ? peers.indexOf(end) : -1));
  if (ends.includes(-1))
    throw refusal(`The ends of ${address} are not of one slide, shape or table.`, "Give a range such as s3-s7.");
  return peers.slice(Math.min(...ends), Math.max(...ends) + 1);
}

function summaryOf(deck: Deck, entry: Entry): Piece {
  const {
    address,
    sort,
    elements: [element],
  } = entry;
  if (sort === "slide") {
    const exhibits = living(entry.members).filter((member) => !["text", "shape"].includes(member.sort));
    const what = [
      flagAttribute(element, "show") === false ? "hidden slide" : "slide",
      ...new Set(exhibits.map((member) => member.what)),
    ].join(", ");
    return { address, what, text: briefly(titleOf(entry)) };
  }
  const [first] = piecesOf(deck, entry);
  const isOwn = first?.address === address;
  return {
    address,
    what: isOwn ? first.what : entry.what,
    text: briefly(isOwn && sort !== "table" ? first.text : wordsOf(entry)),
  };
}

function briefly(text: string): string {
  return truncate(text.trim().replace(/\s*\n\s*/g, " / "), BRIEFLY);
}

function piecesOf(deck: Deck, entry: Entry): Piece[] {
  const {
    address,
    sort,
    elements: [element],
    locked,
  } = entry;
  const members = living(entry.members);
  const what = locked && sort !== "slide" ? `${entry.what}, cannot be changed` : entry.what;
  const inner = () => members.flatMap((member) => piecesOf(deck, member));
  switch (sort) {
    case "slide":
      return [{ ...summaryOf(deck, entry), text: "" }, ...inner()];
    case "text":
    case "cell": {
      if (members.length > 1)
        return inner().map((piece) => ({ ...piece, what: piece.what.replace("paragraph", what) }));
      const isEmptyBox = wordsOf(entry) === "" && ["text box", "notes", "chart title"].includes(entry.what);
      return isEmptyBox ? [] : [{ address, what: what + remarksOn(entry), text: wordsOf(entry) }];
    }
    case "paragraph":
      return [{ address, what: what + remarksOn(entry), text: wordsOf(entry) }];
    case "table":
      return [
        { address, what: `${what}, with columns`, text: living(members, "column").map(keyOf).join(" | ") },
        ...living(members, "row").flatMap((row) => piecesOf(deck, row)),
      ];
    case "row":
      return [
        { address, what, text: members.map((cell) => (isCovered(cell) ? "(merged)" : wordsOf(cell))).join(" | ") },
      ];
    case "column": {
      const cells = living(entry.parent?.members ?? [], "row").flatMap((row) => living(row.members));
      return cells.filter((cell) => keyOf(cell) === keyOf(entry)).flatMap((cell) => piecesOf(deck, cell));
    }
    case "chart":
      return [entry.parts[0] ? chartPiece(deck, address, entry.parts[0]) : { address, what, text: "" }, ...inner()];
    case "smartart":
      return inner();
    default: {
      const text = attribute(element && propertiesOf(element), "descr") ?? "";
      return entry.what === "shape" && !text ? [] : [{ address, what, text }];
    }
  }
}

function remarksOn(entry: Entry): string {
  const element = livingUnder(entry).find(({ sort }) => sort === "paragraph")?.elements[0];
  const level = numberAttribute(child(element, "pPr"), "lvl") ?? 0;
  return `${level > 0 ? `, level ${level + 1}` : ""}${child(element, "fld") ? ", with a field" : ""}`;
}

function chartPiece({ file }: Deck, address: string, part: string): Piece {
  const root = file.xml(part);
  const formats = new Set(
    seriesOf(root).flatMap((series) => descendants(valuesIn(series), "formatCode")[0]?.textContent ?? []),
  );
  formats.delete("General");
  const remarks = [
    ...[...formats].map((code) => `shown as ${code}`),
    ...(workbookOf(file, part) ? [] : ["no workbook inside"]),
  ];
  return {
    address,
    what: [`${chartTypesOf(root).join(" and ")} chart`.trim(), ...remarks].join(", "),
    text: textOfGrid(gridOf(root)),
  };
}
