import { unescapedExactly } from "../../../../formats/xlsx/escapes.ts";

/** Values are markup, as the file has them. */
export type Attributes = Record<string, string>;

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
export const SHARED_STRING = elementPattern("si", "g");
const TEXT = elementPattern("t", "g");
const READING = elementPattern("rPh", "g");

/**
 * Matches an element that never holds another of its name, under any prefix, and captures its attributes and content.
 * It is for XML that is too long for a tree, and for VML, which Excel does not write well formed.
 */
export function elementPattern(name: string, flags = ""): RegExp {
  const tag = `(?:\\w+:)?${name}`;
  const attributes = `(?:\\s+[\\w:.-]+\\s*=\\s*(?:"[^"]*"|'[^']*'))*`;
  return new RegExp(`<${tag}(${attributes})\\s*(?:/>|>(.*?)</${tag}\\s*>)`, `s${flags}`);
}

export function attributesOf(markup: string): Attributes {
  const attributes: Attributes = {};
  for (const [, name = "", double, single = ""] of markup.matchAll(/([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g))
    attributes[name] = double ?? single.replaceAll('"', "&quot;");
  return attributes;
}

export function textOf(markup: string): string {
  return markup.replace(
    /<!\[CDATA\[(.*?)\]\]>|&(?:#(x?[\da-f]{1,6})|(\w+));|\r\n?/gis,
    (all, data?: string, code?: string, name?: string) =>
      data ?? (code ? characterOf(Number(`0${code}`)) : name ? (ENTITIES[name] ?? all) : "\n"),
  );
}

function characterOf(code: number): string {
  return code <= 0x10ffff ? String.fromCodePoint(code) : "\ufffd";
}

/** The words of a shared or inline string. Readings of Japanese words stand above them, and are left out. */
export function stringOf(markup: string): string {
  const runs = [...markup.replace(READING, "").matchAll(TEXT)];
  return unescapedExactly(runs.map(([, , text = ""]) => textOf(text)).join(""));
}

/** The standard allows UTF-16 parts, and marks them with a byte-order mark. */
export function decoded(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}
