import { child, children, type Element } from "../../../../formats/ooxml/xml.ts";

/** One UTF-16 unit of a paragraph's text, with the run, line break, field or equation that it comes from. */
export type Letter = { character: string; source: Element };

const PROPERTIES = new Set(["pPr", "endParaRPr"]);
const OBJECT = "\ufffc";

export function lettersOf(paragraph: Element | undefined): Letter[] {
  return contentOf(paragraph).flatMap((source) =>
    wordsOf(source)
      .split("")
      .map((character) => ({ character, source })),
  );
}

/** A line break is "\n". */
export function textOf(paragraph: Element | undefined): string {
  return contentOf(paragraph).map(wordsOf).join("");
}

export function contentOf(paragraph: Element | undefined): Element[] {
  return children(paragraph).filter(({ localName }) => !PROPERTIES.has(localName ?? ""));
}

/** A field or an equation, whose text is not typed. */
export function isComputed({ localName }: Element): boolean {
  return localName !== "r" && localName !== "br";
}

function wordsOf(source: Element): string {
  if (source.localName === "br") return "\n";
  const text = child(source, "t")?.textContent ?? "";
  return source.localName === "r" ? text : text || OBJECT;
}
