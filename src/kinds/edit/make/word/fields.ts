import { findAll } from "../../../../formats/docx/markup.ts";
import { child, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { closest, create, isNamed, put, textElement, unwrap } from "./elements.ts";
import type { Span } from "./spans.ts";

/** People type the text of these. Word writes that of all others, and would undo a change to it. */
const TYPED = ["HYPERLINK", "FORMTEXT"];

/** As far as it lies in one paragraph. One that begins or ends in another has an infinite bound, and is never whole. */
export type Field = { name: string; from: number; to: number; spans: Span[] };

export const isComputed = ({ name }: Field) => !TYPED.includes(name);
export const stepOf = (node: Element) => (isNamed(node, "fldChar") ? localAttribute(node, "fldCharType") : undefined);
const nameIn = (code: string) => /^\s*(=|\w*)/.exec(code)?.[1]?.toUpperCase() ?? "";

/** For each paragraph that begins inside a field, such as a table of contents, the names of those fields. */
export function fieldsOpenIn(root: Element): Map<Element, string[]> {
  const found = new Map<Element, string[]>();
  const open: { code: string; paragraphs: Element[] }[] = [];
  for (const element of findAll(root, ["p", "fldChar", "instrText"])) {
    const innermost = open.at(-1);
    if (isNamed(element, "p")) for (const { paragraphs } of open) paragraphs.push(element);
    else if (stepOf(element) === "begin") open.push({ code: "", paragraphs: [] });
    else if (innermost && isNamed(element, "instrText")) innermost.code += element.textContent;
    else if (innermost && stepOf(element) === "end") {
      open.pop();
      for (const one of innermost.paragraphs) found.set(one, [nameIn(innermost.code), ...(found.get(one) ?? [])]);
    }
  }
  return found;
}

export function fieldsOf(spans: Span[], openAtStart: string[] = []): Field[] {
  const all = openAtStart.map((name): Field => ({ name, from: -Infinity, to: Infinity, spans: [] }));
  const open = all.map((field) => ({ field, code: field.name.concat(" ") }));
  for (const span of spans.filter(({ isDeleted }) => !isDeleted)) {
    if (stepOf(span.node) === "begin") {
      all.push({ name: "", from: span.at, to: Infinity, spans: [] });
      open.push({ field: all.at(-1) as Field, code: "" });
    }
    for (const { field } of open) field.spans.push(span);
    const innermost = open.at(-1);
    if (innermost && isNamed(span.node, "instrText")) {
      innermost.code += span.node.textContent;
      innermost.field.name = nameIn(innermost.code);
    }
    if (innermost && stepOf(span.node) === "end") {
      innermost.field.to = span.at;
      open.pop();
    }
  }
  return all;
}

/** The three runs before a field's text, and the one behind it. */
export function runsOfField(near: Element, code: string, attributes: Record<string, string> = {}, data?: Element) {
  const step = (fldCharType: string) => create(near, "r", {}, create(near, "fldChar", { fldCharType }));
  const begin = create(near, "r", {}, create(near, "fldChar", { fldCharType: "begin", ...attributes }, data));
  return {
    head: [begin, create(near, "r", {}, textElement(near, "instrText", code)), step("separate")],
    end: step("end"),
  };
}

/** A field has a short form, in which it cannot be tracked. To Word, the long one is the same field. */
export function unfoldFields(paragraph: Element): void {
  for (const field of findAll(paragraph, ["fldSimple"]).filter((one) => closest(one, "p") === paragraph)) {
    const switches = [...field.attributes].filter(({ localName }) => localName === "fldLock" || localName === "dirty");
    const attributes = Object.fromEntries(switches.map(({ localName, value }) => [localName, value]));
    const { head, end } = runsOfField(field, localAttribute(field, "instr") ?? "", attributes, child(field, "fldData"));
    for (const run of head) put(run, "before", field);
    put(end, "after", field);
    unwrap(field);
  }
}
