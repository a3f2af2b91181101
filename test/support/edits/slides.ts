import { HandoverError } from "../../../src/core/errors.ts";
import { openPackage } from "../../../src/formats/ooxml/open-package.ts";
import { ROOT } from "../../../src/formats/ooxml/package.ts";
import { child, children, descendants, markupOf, remove, xml } from "../../../src/formats/ooxml/xml.ts";
import { mainPartOf, slidePartsOf } from "../../../src/formats/pptx/presentation.ts";
import { slidesScope } from "../../../src/kinds/edit/checks/slides/index.ts";
import { slidesEditor } from "../../../src/kinds/edit/make/slides/index.ts";
import { picture } from "../decks.ts";
import { diceOf } from "./dice.ts";

/** The files that random operations take. */
export const FILES = new Map([["picture.png", picture(200)]]);

const WORDS = ["growth", "14%", "Q4", "1,240", "<b> & “co”", "=SUM(A1)", "売上", "שלום", "📈", "a | b", "Note:"];

export function draftOf(bytes, files = FILES) {
  return slidesEditor.open(openPackage(bytes, "deck.pptx"), {
    author: "Handover",
    date: "2026-01-01T00:00:00Z",
    files,
  });
}

/** Makes the operations as c1, c2 and so on, but for those that are `dropped`. */
export async function editDeck(original, operations, { dropped = new Set(), files = FILES } = {}) {
  const draft = await draftOf(original, files);
  const changes = [];
  for (const [index, given] of operations.entries()) {
    const [id, operation] = [`c${index + 1}`, slidesEditor.operation.parse(given)];
    if (!dropped.has(id)) changes.push({ id, operation, effect: await draft.apply(id, operation), ask: "a1" });
  }
  return { ...(await draft.save()), changes, draft };
}

export function straysOf(original, edited, changes) {
  return slidesScope({
    original: openPackage(original, "a.pptx"),
    edited: openPackage(edited, "b.pptx"),
    author: "Handover",
    changes,
  });
}

/** A list that can be made on this deck, in which later operations often build on earlier ones. */
export async function randomOperations(bytes, seed, count = 12) {
  const dice = diceOf(seed);
  const operations = [];
  let draft = await draftOf(bytes);
  let focus = "";
  for (let tries = 0; operations.length < count && tries < count * 6; tries++) {
    const slides = (await draft.outline()).map(({ address }) => address.split("-")[0]);
    if (!slides.includes(focus) || dice.below(4) === 0) focus = dice.pick(slides);
    const operation = focus && proposalFor(await draft.read(focus), slides, dice);
    if (!slidesEditor.operation.safeParse(operation).success) continue;
    try {
      const { address } = await draft.apply(`c${operations.length + 1}`, operation);
      operations.push(operation);
      if (operation.op === "copy") focus = address;
    } catch (error) {
      if (!(error instanceof HandoverError)) throw error;
      ({ draft } = await editDeck(bytes, operations));
    }
  }
  return operations;
}

function proposalFor([slide, ...pieces], slides, { below, pick }) {
  const phrase = () => Array.from({ length: 1 + below(3) }, () => pick(WORDS)).join(" ");
  const beside = (address) => ({ [pick(["after", "before"])]: address });
  const anywhere = () => pick([...slides, "start", "end"]);
  const { address: at, what, text } = pick(pieces) ?? slide;
  if (at === slide.address || below(5) === 0) {
    return pick([
      { op: "copy", at: slide.address, after: anywhere() },
      { op: "move", at: slide.address, after: anywhere() },
      { op: "set", at: `${slide.address}.notes`, text: `${phrase()}\n${phrase()}` },
      slides.length > 2 && { op: "delete", at: pick(slides) },
    ]);
  }
  if (what === "picture")
    return below(4)
      ? { op: "picture", at, file: "picture.png", alt: phrase(), fit: pick(["crop", "whole"]) }
      : { op: "delete", at };
  if (/chart(,|$)/.test(what))
    return below(4)
      ? { op: "chart", at, rows: rowsLike(text, { below, pick }) }
      : { op: "set", at: `${at}.title`, text: phrase() };
  if (what === "row" || what.startsWith("table")) {
    const start = pieces.findLastIndex(
      (piece, index) => piece.what.startsWith("table") && index <= pieces.findIndex(({ address }) => address === at),
    );
    const following = pieces.slice(start + 1);
    const rows = following.slice(
      0,
      [...following, {}].findIndex((piece) => piece.what !== "row"),
    );
    const [keys, row] = [pieces[start].text.split(" | "), pick(rows)?.address];
    const key = pick(keys);
    const column = /^c\d/.test(key) ? key : `${pieces[start].address}.${key}`;
    const cellsFor = (lines) =>
      lines.map(({ text: words = "" }) => (words.includes("(merged)") || below(4) === 0 ? "" : phrase()));
    return pick([
      { op: "set", at: `${row}.${key}`, text: pick([phrase(), "", `${phrase()}\n${phrase()}`]) },
      { op: "insert_row", ...beside(row), cells: cellsFor(keys) },
      { op: "insert_column", ...beside(column), cells: cellsFor(rows) },
      { op: "delete", at: pick([row, column]) },
    ]);
  }
  const [paragraph, body] = /\.p\d+$/.test(at) ? [at, at.replace(/\.p\d+$/, "")] : [`${at}.p1`, at];
  const tokens = text.split(" ");
  const from = below(tokens.length);
  const find = tokens.slice(from, from + 1 + below(3)).join(" ");
  return pick([
    {
      op: "replace",
      at: pick([at, slide.address, undefined]),
      find,
      with: pick([phrase(), "", `${find} ${phrase()}`]),
    },
    { op: "replace", find, with: phrase(), all: true },
    { op: "set", at, text: pick([tokens.map((token) => (below(3) ? token : phrase())).join(" "), ""]) },
    { op: "set", at: body, text: [phrase(), text, phrase()].slice(below(2), 2 + below(2)).join("\n") },
    {
      op: "insert",
      ...beside(paragraph),
      text: pick([phrase(), `${phrase()}\n${phrase()}`]),
      level: pick([undefined, 1, 2, 3]),
    },
    { op: "delete", at: pick([paragraph, paragraph, body]) },
  ]);
}

function rowsLike(text, { below, pick }) {
  const [header, ...old] = text.split("\n").map((row) => row.split(" | "));
  const vary = (items, fresh) =>
    pick([items, [...items, fresh], [...items.slice(1), fresh], items.slice(1), items.toReversed()]);
  const last = old.at(-1)?.[0] ?? "";
  const next = /\d$/.test(last)
    ? last.replace(/\d$/, (digit) => String((Number(digit) + 1) % 10))
    : `${last} ${below(99)}`;
  const names = vary(header.slice(1), `${pick(WORDS.slice(0, 8))} ${below(99)}`);
  const labels = vary(
    old.map(([label]) => label),
    next,
  );
  return [
    ["", ...names],
    ...labels.map((label) => [label, ...names.map(() => (below(12) ? (below(2000) - 100) / 10 : null))]),
  ];
}

/** Copies of a deck, each with one stray change of another sort. */
export function plantedChanges(bytes, seed) {
  const { pick } = diceOf(seed);
  const inXml =
    (parts, name, change, wanted = () => true) =>
    (file) => {
      const found = file
        .parts()
        .filter((part) => parts.test(part) && part.endsWith(".xml"))
        .flatMap((part) =>
          descendants(file.xml(part), name)
            .filter(wanted)
            .map((element) => ({ part, element })),
        );
      const { part, element } = pick(found) ?? {};
      if (!part) return false;
      change(element);
      file.write(part, markupOf(file.xml(part)));
      return true;
    };
  const bump = (name) => (element) =>
    element.setAttribute(name, String(Number(element.getAttribute(name) ?? 0) + 12_345));
  const retext = (element) => Object.assign(element, { textContent: `${element.textContent}7` });
  const hasText = (element) => element.textContent.trim() !== "";
  const restyle = (name, attribute) => (element) => {
    const made = element.ownerDocument.createElementNS(element.namespaceURI, `a:${name}`);
    bump(attribute)(child(element, name) ?? element.insertBefore(made, element.firstChild));
  };
  const isPicture = (part) => /media\/.*\.(png|jpe?g)$/.test(part);
  const SLIDES = /^ppt\/slides\//;
  const plants = {
    "a word": inXml(SLIDES, "t", retext),
    "a run's size": inXml(SLIDES, "r", restyle("rPr", "sz"), hasText),
    "a paragraph's margin": inXml(SLIDES, "p", restyle("pPr", "marR")),
    "a lost paragraph": inXml(SLIDES, "p", remove),
    "a lost link": inXml(SLIDES, "hlinkClick", remove),
    "a lost field": inXml(SLIDES, "fld", remove),
    "a shape's place": inXml(SLIDES, "off", bump("x")),
    "a lost shape": inXml(SLIDES, "sp", remove),
    "the order of shapes": inXml(
      SLIDES,
      "spTree",
      (tree) => tree.insertBefore(children(tree)[3], children(tree)[2]),
      (tree) => children(tree)[3]?.localName === "sp",
    ),
    "a cell's margin": inXml(SLIDES, "tcPr", bump("marL")),
    "a column's width": inXml(SLIDES, "gridCol", bump("w")),
    "a row's height": inXml(SLIDES, "tr", bump("h")),
    "a merge": inXml(
      SLIDES,
      "tc",
      (cell) => cell.removeAttribute("hMerge"),
      (cell) => cell.hasAttribute("hMerge"),
    ),
    "an animation's paragraph": inXml(SLIDES, "pRg", bump("end")),
    "an animation's length": inXml(SLIDES, "cTn", (node) => node.setAttribute("dur", "777")),
    "a picture's description": inXml(SLIDES, "pic", (shape) =>
      child(shape, "nvPicPr", "cNvPr").setAttribute("descr", "Stray"),
    ),
    "a hidden slide": inXml(SLIDES, "cSld", ({ parentNode }) =>
      parentNode.setAttribute("show", parentNode.getAttribute("show") === "0" ? "1" : "0"),
    ),
    "the notes": inXml(/notesSlides\//, "t", retext),
    "SmartArt's text": inXml(/diagrams\//, "t", retext, (text) => children(text).length === 0),
    "a chart's point": inXml(/charts\/chart/, "v", retext, (value) => /^\d+$/.test(value.textContent)),
    "a chart's axis": inXml(/charts\/chart/, "axPos", (side) =>
      side.setAttribute("val", side.getAttribute("val") === "t" ? "b" : "t"),
    ),
    "a layout": inXml(/slideLayouts\//, "off", bump("y")),
    "a section's name": inXml(/presentation\.xml/, "section", (section) => section.setAttribute("name", "Stray")),
    "a custom show": inXml(/presentation\.xml/, "sld", remove),
    "the size of slides": inXml(/presentation\.xml/, "sldSz", bump("cx")),
    "the order of slides": (file) => {
      const list = child(file.xml(mainPartOf(file)), "sldIdLst");
      const [first, ...others] = slidePartsOf(file).map((part) => file.xml(part).textContent);
      if (others.every((words) => words === first)) return false;
      list.appendChild(children(list)[0]);
      file.write(mainPartOf(file), markupOf(file.xml(mainPartOf(file))));
      return true;
    },
    "a chart's workbook": (file) => {
      const part = pick(file.parts().filter((name) => name.endsWith(".xlsx")));
      const book = part && openPackage(file.bytes(part), part);
      if (
        !book ||
        !inXml(
          /worksheets\//,
          "v",
          retext,
          ({ parentNode }) => !parentNode.hasAttribute("t") && parentNode.hasAttribute("r"),
        )(book)
      )
        return false;
      file.write(part, book.toBytes());
      return true;
    },
    "a picture's bytes": (file) => {
      const part = pick(file.parts().filter(isPicture));
      if (part) file.write(part, Uint8Array.of(...file.bytes(part).slice(0, 50_000), 0));
      return Boolean(part);
    },
    "a lost part": (file) => {
      const part = pick(file.parts().filter((name) => /theme|vbaProject|Props/.test(name)));
      if (part) file.delete(part);
      return Boolean(part);
    },
    "a new part": (file) => {
      file.write("customXml/stray.xml", xml`<stray/>`, "application/xml");
      return file.relate(pick([ROOT, mainPartOf(file), ...slidePartsOf(file)]), "customXml", "customXml/stray.xml");
    },
  };
  return Object.entries(plants).flatMap(([what, plant]) => {
    const file = openPackage(bytes, "deck.pptx");
    return plant(file) ? { what, bytes: file.toBytes() } : [];
  });
}
