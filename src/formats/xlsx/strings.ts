import type { Marks, Span } from "../content/content.ts";
import { tidyText } from "../text.ts";
import type { Archive, XmlListener } from "./archive.ts";
import { unescapedExactly } from "./escapes.ts";

/** Plain text, or runs. A run with marks of its own overrides its cell's font. */
export type RichText = string | Span[];

const UNTIDY = /[^\x20-\x7e]|_x/;

/** Gathers the text of a shared or inline string. */
export class TextGatherer implements XmlListener {
  #runs: Span[] = [];
  #marks: Marks = {};
  #inText = false;
  /** Readings of Japanese words stand above them, and repeat them. */
  #inReading = false;

  open(name: string, { val }: Record<string, string>): void {
    if (name === "t") this.#inText = !this.#inReading;
    else if (name === "rPh") this.#inReading = true;
    else if (name === "rPr") this.#marks = { struck: false, raised: false, lowered: false };
    else Object.assign(this.#marks, markOf(name, val));
  }

  text(text: string): void {
    if (this.#inText) this.#runs.push({ type: "text", text: unescaped(text), ...this.#marks });
  }

  close(name: string): void {
    if (name === "t") this.#inText = false;
    else if (name === "rPh") this.#inReading = false;
    else if (name === "r") this.#marks = {};
  }

  take(): RichText {
    const runs = this.#runs;
    this.#runs = [];
    return runs.some(isMarked)
      ? runs
      : runs
          .map(({ text }) => text)
          .join("")
          .trim();
  }
}

/** What one property of a font does to the meaning of its text. */
export function markOf(name: string | null, value: string | undefined): Marks {
  if (name === "strike") return { struck: value !== "0" && value !== "false" };
  return name === "vertAlign" ? { raised: value === "superscript", lowered: value === "subscript" } : {};
}

export function isMarked({ struck, raised, lowered }: Marks): boolean {
  return Boolean(struck || raised || lowered);
}

/** Characters that XML cannot hold are written as _x000D_. */
export function unescaped(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return tidyText(unescapedExactly(text));
}

export async function sharedStrings(archive: Archive, part: string | undefined): Promise<RichText[]> {
  const strings: RichText[] = [];
  if (!part) return strings;
  const gatherer = new TextGatherer();
  const listener: XmlListener = {
    open: (name, attributes) => gatherer.open(name, attributes),
    text: (text) => gatherer.text(text),
    close: (name) => (name === "si" ? strings.push(gatherer.take()) : gatherer.close(name)),
  };
  for await (const _ of archive.parse(part, listener));
  return strings;
}
