import type { Marks } from "../content/content.ts";
import { textOfMath } from "../ooxml/math.ts";
import { lettersOf } from "../ooxml/symbol-fonts.ts";
import { child, type Element, localAttribute, remove } from "../ooxml/xml.ts";
import { answerOfControl } from "./controls.ts";
import { readDrawing } from "./drawings.ts";
import type { Line } from "./line.ts";
import { contentsOf, findAll } from "./markup.ts";
import type { Look } from "./run-look.ts";

type Read = (element: Element, line: Line, look: Look) => void;

const sign =
  (text: string): Read =>
  (_, line, { marks }) =>
    line.write(text, marks);

/** Any other element only wraps what is in it, as an insertion or a smart tag does. */
const READERS = new Map(
  Object.entries<Read>({
    r: (run, line, { marks }) => readAll(run, line, line.lookOf(child(run, "rPr"), marks)),
    t: ({ textContent }, line, { marks, font }) =>
      line.write(lettersOf((textContent ?? "").replace(/[\r\n]+/g, " "), font), marks),
    tab: sign("\t"),
    ptab: sign("\t"),
    br: sign("\n"),
    cr: sign("\n"),
    noBreakHyphen: sign("-"),
    sym: readSymbol,
    symEx: readSymbol,
    hyperlink: readLink,
    sdt: readControl,
    ruby: readRuby,
    oMath: readEquation,
    oMathPara: readEquation,
    fldSimple: readSimpleField,
    fldChar: readFieldStep,
    instrText: ({ textContent }, { scope }) => scope.fields.addCode(textContent ?? ""),
    footnoteReference: readNoteMark,
    endnoteReference: readNoteMark,
    commentReference: (reference, line) => addTo(line.inlines, line.scope.commentsAt(reference)),
    drawing: readShapes,
    pict: readShapes,
    object: readShapes,
    contentPart: readShapes,
  }),
);

/** Adds to a line what a paragraph, or anything within one, shows. */
export function readInto(element: Element, line: Line, look: Look): void {
  const name = element.localName ?? "";
  if (!name.endsWith("Pr")) (READERS.get(name) ?? readAll)(element, line, look);
}

function readAll(parent: Element | undefined, line: Line, look: Look): void {
  for (const element of contentsOf(parent)) readInto(element, line, look);
}

function readSymbol(symbol: Element, line: Line, { marks }: Look): void {
  const code = Number.parseInt(localAttribute(symbol, "char") ?? "", 16);
  if (code >= 0 && code <= 0x10ffff)
    line.write(lettersOf(String.fromCodePoint(code), localAttribute(symbol, "font")), marks);
}

function readLink(element: Element, line: Line, look: Look): void {
  const { word, part } = line.scope;
  const [address, anchor] = [word.referredTo(part, element)?.target, localAttribute(element, "anchor")];
  const link = address && anchor ? `${address.split("#")[0]}#${anchor}` : address;
  readAll(element, line, link ? { marks: { ...look.marks, link } } : look);
}

function readControl(control: Element, line: Line, look: Look): void {
  const answer = answerOfControl(control, line.scope.word);
  if (answer === undefined) readAll(control, line, look);
  else line.write(answer, line.lookOf(child(findAll(control, ["r"])[0], "rPr"), look.marks).marks);
}

function readRuby(ruby: Element, line: Line, look: Look): void {
  readAll(child(ruby, "rubyBase"), line, look);
  line.write("(", look.marks);
  readAll(child(ruby, "rt"), line, look);
  line.write(")", look.marks);
}

/** What is struck or hidden within an equation is taken out of it, and follows it with its marks. */
function readEquation(equation: Element, line: Line, { marks: outer }: Look): void {
  const runs = findAll(equation, ["r"]).map((run): { run: Element; marks: Marks } => {
    const properties = contentsOf(run).findLast(({ localName }) => localName === "rPr");
    const { struck, hidden } = line.lookOf(properties, outer).marks;
    return { run, marks: { ...outer, struck, hidden } };
  });
  const aside = runs.filter(({ marks }) => marks.struck || marks.hidden);
  const isWhole = aside.length === runs.length;
  if (!isWhole) for (const { run } of aside) remove(run);
  const [text, last] = [textOfMath(equation), line.inlines.at(-1)];
  const joinsDigits = last?.type === "text" && /\d/.test(last.text.slice(-1)) && /^\d/.test(text);
  line.write(joinsDigits ? ` ${text}` : text, (isWhole && aside[0]?.marks) || outer);
  if (!isWhole) for (const { run, marks } of aside) line.write(` ${textOfMath(run)}`, marks);
}

function readSimpleField(field: Element, line: Line, look: Look): void {
  line.scope.fields.begin(localAttribute(field, "instr") ?? "");
  line.scope.fields.separate();
  readAll(field, line, look);
  line.endField(look.marks);
}

function readFieldStep(character: Element, line: Line, { marks }: Look): void {
  const { fields } = line.scope;
  const step = fields.stepOf(character);
  if (step === "begin") fields.begin("", child(character, "ffData"));
  if (step === "separate") fields.separate();
  if (step === "end") line.endField(marks);
}

function readNoteMark(reference: Element, { inlines, scope }: Line, { marks, vanishes }: Look): void {
  const mark = scope.noteAt(reference, marks);
  if (vanishes) scope.word.omissions.count("hidden");
  else if (mark) inlines.push(mark);
}

function readShapes(drawing: Element, line: Line, { vanishes }: Look): void {
  const { pictures, blocks } = readDrawing(drawing, line.scope, vanishes);
  line.scope.fields.markResult();
  addTo(line.inlines, pictures);
  addTo(line.anchored, blocks);
}

function addTo<Item>(list: Item[], items: Item[]): void {
  for (const item of items) list.push(item);
}
