import type { Archive } from "../xlsx/archive.ts";
import { unescapedExactly } from "../xlsx/escapes.ts";

/** Gathers a shared or inline string with every space kept, since formulas count and compare them. */
export class ExactText {
  #text = "";
  #inText = false;
  #inReading = false;

  open(name: string): void {
    if (name === "t") this.#inText = !this.#inReading;
    else if (name === "rPh") this.#inReading = true;
  }

  text(text: string): void {
    if (this.#inText) this.#text += text;
  }

  close(name: string): void {
    if (name === "t") this.#inText = false;
    else if (name === "rPh") this.#inReading = false;
  }

  take(): string {
    const text = this.#text;
    this.#text = "";
    return unescapedExactly(text);
  }
}

export async function exactStrings(archive: Archive, part: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  if (!part) return strings;
  const gatherer = new ExactText();
  const parsing = archive.parse(part, {
    open: (name) => gatherer.open(name),
    text: (text) => gatherer.text(text),
    close: (name) => (name === "si" ? strings.push(gatherer.take()) : gatherer.close(name)),
  });
  for await (const _ of parsing);
  return strings;
}
