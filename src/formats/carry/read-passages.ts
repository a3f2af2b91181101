import { extensionOf, fileNameOf } from "../../core/paths.ts";
import { splitWorkings } from "../../core/wording.ts";
import { FILE_LIMITS, refuseOverBytes } from "../limits.ts";
import { openPackage } from "../ooxml/open-package.ts";
import { damaged, type Package, ROOT } from "../ooxml/package.ts";
import { attribute, child, children, descendants, type Element, numberAttribute } from "../ooxml/xml.ts";
import { openPresentation, slidePartsOf } from "../pptx/presentation.ts";
import { placeholderTypeOf } from "../pptx/sheet.ts";
import { graphicLines } from "../pptx/slide-text.ts";
import { readFile } from "../read.ts";
import { CELL, MARK, type Passage } from "./passage.ts";

/** All the words of a file, in reading order, with tracked changes accepted. */
export async function readPassages(path: string, bytes: Uint8Array): Promise<Passage[]> {
  const name = fileNameOf(path);
  const read = { docx: inDocument, pptx: inDeck }[extensionOf(path)] ?? inOtherFile;
  return (await read(name, bytes))
    .map((passage) => ({ ...passage, text: tidy(passage.text) }))
    .filter(({ text }) => text.replaceAll(CELL, ""));
}

/** The comma between two marks comes and goes with them. */
function tidy(text: string): string {
  const cells = text
    .normalize()
    .replace(/\u00ad|(?<=\ufffc),(?=\ufffc)/g, "")
    .split(CELL);
  return cells.map((cell) => cell.replace(/[ \t\r\n]+/g, " ").trim()).join(CELL);
}

const generated = (text: string): Passage => ({ text, role: "generated", look: "" });
const rowOf = (cells: string[], look: string): Passage => ({ text: CELL + cells.join(CELL), role: "row", look });

async function inOtherFile(name: string, bytes: Uint8Array): Promise<Passage[]> {
  const { parts } = await readFile(name, bytes);
  return parts.flatMap(({ text }) => text.split("\n")).map(generated);
}

function inGraphics(file: Package, part: string): Passage[] {
  const graphics = ["chart", "diagramData"].flatMap((kind) => file.related(part, kind));
  return graphics.flatMap((graphic) => graphicLines(file, graphic)).map(generated);
}

function inDocument(name: string, bytes: Uint8Array): Passage[] {
  const file = openPackage(bytes, name);
  const [main = ""] = file.related(ROOT, "officeDocument");
  const partsOf = (...kinds: string[]) => kinds.flatMap((kind) => file.related(main, kind));
  const [notes, margins] = [partsOf("footnotes", "endnotes"), partsOf("header", "footer")];
  const size = [main, ...notes, ...margins].reduce((sum, part) => sum + file.bytes(part).length, 0);
  refuseOverBytes(name, size, FILE_LIMITS.wordXmlBytes, "text once unpacked");
  if (!child(file.xml(main), "body")) throw damaged(name, "it cannot be read as a Word document");
  // Word names a style's id in the user's language, but not its name.
  const styles = partsOf("styles").flatMap((part) => children(file.xml(part), "style"));
  const names = new Map(styles.map((style) => [attribute(style, "w:styleId"), settingOf(style, "name")]));
  const read = (part: string) => new WordReader(names).passagesIn(file.xml(part));
  return [
    ...read(main),
    ...notes.flatMap(read).map((passage): Passage => ({ ...passage, role: "footnote" })),
    ...[...new Set(margins.flatMap(read).map(({ text }) => tidy(text)))].map(generated),
    ...inGraphics(file, main),
  ];
}

const settingOf = (parent: Element | undefined, ...path: string[]) => attribute(child(parent, ...path), "w:val");
const isStruck = (properties: Element | undefined) => child(properties, "del") ?? child(properties, "moveFrom");

const UNREAD = new Set(["del", "moveFrom", "pPr", "rPr", "Fallback", "txbxContent", "rt"]);
const SIGNS: Record<string, string> = {
  tab: " ",
  br: " ",
  cr: " ",
  noBreakHyphen: "-",
  footnoteReference: MARK,
  endnoteReference: MARK,
};

class WordReader {
  readonly #styles: Map<string | undefined, string | undefined>;
  /** The instructions of the open fields. One may span many paragraphs. */
  readonly #fields: string[] = [];
  /** What a paragraph whose end was deleted hands on to the next. */
  #unfinished = "";

  constructor(styles: Map<string | undefined, string | undefined>) {
    this.#styles = styles;
  }

  passagesIn(parent: Element): Passage[] {
    return children(parent).flatMap((element) => {
      if (element.localName === "p") return this.#paragraph(element);
      if (element.localName !== "tr") return UNREAD.has(element.localName ?? "") ? [] : this.passagesIn(element);
      if (isStruck(child(element, "trPr"))) return [];
      const cells = children(element).map((cell) => (/Pr/.test(cell.tagName) ? undefined : this.passagesIn(cell)));
      const texts = cells.flatMap((cell) => (cell ? [cell.map(({ text }) => text).join(" ")] : []));
      return rowOf(texts, `row ${texts.length}`);
    });
  }

  #paragraph(paragraph: Element): Passage[] {
    const properties = child(paragraph, "pPr");
    const text = this.#unfinished + this.#textIn(paragraph);
    this.#unfinished = isStruck(child(properties, "rPr")) ? text : "";
    const style = this.#styles.get(settingOf(properties, "pStyle"))?.toLowerCase() ?? "normal";
    const [list = "0", level = "0"] = ["numId", "ilvl"].map((name) => settingOf(properties, "numPr", name));
    const role = roleOf(style, list !== "0");
    const boxes = descendants(paragraph, "txbxContent").flatMap((box) => this.passagesIn(box));
    return [
      { text: this.#unfinished ? "" : text, role, look: role === "item" ? `item ${level} ${list}` : style },
      ...[...new Set(boxes.map((box) => box.text))].map(generated),
    ];
  }

  #textIn(parent: Element): string {
    return children(parent)
      .map((element) => this.#textOf(element))
      .join("");
  }

  #textOf(element: Element): string {
    const name = element.localName ?? "";
    const step = attribute(element, "w:fldCharType");
    if (step === "begin") this.#fields.push("");
    if (name === "instrText") this.#fields.push(`${this.#fields.pop() ?? ""}${element.textContent}`);
    if (step === "end") return standIn(this.#fields.pop()) ?? "";
    if (name === "fldSimple") return standIn(attribute(element, "w:instr")) ?? this.#textIn(element);
    if (name === "t")
      return this.#fields.some((field) => standIn(field) !== undefined) ? "" : (element.textContent ?? "");
    if (name === "sym") return String.fromCharCode(Number.parseInt(attribute(element, "w:char") ?? "", 16));
    return UNREAD.has(name) ? "" : (SIGNS[name] ?? this.#textIn(element));
  }
}

/** What is read in place of a field whose number the editor keeps up to date. */
function standIn(instruction = ""): string | undefined {
  if (/^\s*(NOTEREF|REF _RefN|REF __RefF)/i.test(instruction)) return MARK;
  return /^\s*(PAGE|PAGEREF|NUMPAGES)\b/i.test(instruction) ? "" : undefined;
}

function roleOf(style: string, listed: boolean): Passage["role"] {
  if (/^(toc|contents) \d/.test(style)) return "contents";
  if (/^(chart|byline|toc|contents)/.test(style)) return "generated";
  if (/^(heading|title)/.test(style)) return "heading";
  return listed ? "item" : "paragraph";
}

function inDeck(name: string, bytes: Uint8Array): Passage[] {
  const deck = openPresentation(bytes, name);
  return slidePartsOf(deck).flatMap((part) => {
    // Bringing a shape to the front changes its place in the file, but not its id.
    const idOf = (shape: Element) => numberAttribute(descendants(shape, "cNvPr")[0], "id") ?? 0;
    const shapes = shapesIn(deck.xml(part)).sort((a, b) => idOf(a) - idOf(b));
    const notes = deck
      .related(part, "notesSlide")
      .flatMap((page) => shapesIn(deck.xml(page)))
      .filter((shape) => (placeholderTypeOf(shape) ?? "body") === "body")
      .flatMap((shape) => descendants(shape, "p"));
    const shown = shapes.flatMap((shape, index) => inShape(shape, `${part} ${index}`));
    // Without a title to start it, a slide's notes would be taken for those of the slide before.
    const role = shown.some((one) => one.role === "title" && one.text) ? "notes" : "generated";
    const { written, workings } = splitWorkings(notes.map(lineOf));
    const spoken = written.map((text): Passage => ({ text, role, look: `${part} notes` }));
    return [...shown, ...inGraphics(deck, part), ...spoken, ...workings.map(generated)];
  });
}

function shapesIn(parent: Element): Element[] {
  return children(parent).flatMap((element) => {
    if (element.localName === "sp" || element.localName === "graphicFrame") return [element];
    return element.localName === "Fallback" ? [] : shapesIn(element);
  });
}

function inShape(shape: Element, place: string): Passage[] {
  const textIn = (element: Element) => descendants(element, "p").map(lineOf).join(" ");
  if (shape.localName === "graphicFrame")
    return descendants(shape, "tr").map((row) => rowOf(children(row, "tc").map(textIn), place));
  const type = placeholderTypeOf(shape) ?? "";
  const name = attribute(descendants(shape, "cNvPr")[0], "name") ?? "";
  if (/^(title|ctrTitle)$/.test(type)) return [{ text: textIn(shape), role: "title", look: place }];
  if (/^(ftr|dt|sldNum)$/.test(type) || /^(Sources|Running head)$/.test(name)) return [generated(textIn(shape))];
  return descendants(shape, "p").map((paragraph) => {
    const properties = child(paragraph, "pPr");
    const look = `${place} ${attribute(properties, "lvl") ?? 0} ${Boolean(child(properties, "buNone"))}`;
    return { text: lineOf(paragraph), role: "paragraph", look };
  });
}

function lineOf(paragraph: Element): string {
  const runs = children(paragraph).map((run) => {
    if (run.localName === "br") return " ";
    const text = /^(slidenum|datetime)/.test(attribute(run, "type") ?? "") ? "" : (child(run, "t")?.textContent ?? "");
    return numberAttribute(child(run, "rPr"), "baseline") ? text.replace(/\[(\d+|[a-z]+)\]/g, MARK) : text;
  });
  return runs.join("");
}
