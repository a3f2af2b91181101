import { groupBy } from "../../../../core/group-by.ts";
import { sum } from "../../../../core/sum.ts";
import { settingOf, switchOf } from "../../../../formats/docx/markup.ts";
import { child, children, type Element, remove } from "../../../../formats/ooxml/xml.ts";
import { closest, create, isNamed, lookOf, parentOf, textElement } from "./elements.ts";
import { liveSpansOf, runPropertiesOf, type Span } from "./spans.ts";
import type { Phrase } from "./wording.ts";

/** The standard's order for the first properties of a run. */
const ORDER = ["rStyle", "rFonts", "b", "bCs", "i", "iCs"];
const SIGNS = new Map([
  ["\t", "tab"],
  ["\n", "br"],
  ["\u2011", "noBreakHyphen"],
]);

export function isEmphasised(properties: Element | undefined, name: "b" | "i"): boolean {
  return switchOf(properties, name) ?? settingOf(properties, "rStyle") === (name === "b" ? "Strong" : "Emphasis");
}

/** The same for spans that look the same. */
export function signatureOf(span: Span): string {
  return children(runPropertiesOf(span))
    .filter((one) => !isNamed(one, "rPrChange", "lang", "noProof"))
    .map((one) => [one.localName, ...[...one.attributes].map(({ value }) => value)].join(" "))
    .join();
}

/** A span with the look that most of this text has. */
export function typicalOf(spans: Span[]): Span | undefined {
  const written = spans.filter(({ text }) => text);
  const lengthOf = (group: Span[]) => sum(group.map(({ text }) => text.trim().length));
  return [...groupBy(written, signatureOf).values()].sort((one, other) => lengthOf(other) - lengthOf(one))[0]?.[0];
}

/** That of its ordinary words, as opposed to its links and its opening in bold. */
export function usualLookOf(paragraph: Element): Element | undefined {
  const spans = liveSpansOf(paragraph).filter(({ text, node }) => text.trim() && !closest(node, "hyperlink"));
  const plain = spans.filter((span) => !isEmphasised(runPropertiesOf(span), "b"));
  const typical = typicalOf(plain.some(({ text }) => /\p{L}/u.test(text)) ? plain : spans);
  return typical ? child(parentOf(typical.node), "rPr") : child(paragraph, "pPr", "rPr");
}

/** New text in the look of a run. It is never hidden, nor grey as a prompt is. */
export function runsOf(near: Element, phrases: Phrase[], model: Element | undefined): Element[] {
  return phrases.map(({ text, b, i }) => {
    const look = lookOf(model, "vanish", "specVanish", "webHidden") ?? create(near, "rPr");
    if (settingOf(look, "rStyle") === "PlaceholderText") remove(child(look, "rStyle"));
    for (const name of [...(b ? ["b", "bCs"] : []), ...(i ? ["i", "iCs"] : [])]) {
      remove(child(look, name));
      const later = children(look).find((one) => !isNamed(one, ...ORDER.slice(0, ORDER.indexOf(name))));
      look.insertBefore(create(near, name), later ?? null);
    }
    const pieces = text.split(/([\t\n\u2011])/).filter(Boolean);
    const content = pieces.map((piece) => {
      const sign = SIGNS.get(piece);
      return sign ? create(near, sign) : textElement(near, "t", piece);
    });
    return create(near, "r", {}, children(look).length > 0 && look, content);
  });
}
