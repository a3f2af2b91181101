import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Equation } from "../../core/marks.ts";
import { mathmlOf } from "../../core/mathml.ts";
import { Markup } from "../ooxml/xml.ts";

/** MathML for a browser to print. Nothing, if the TeX cannot be set. */
export function printedEquation(equation: Equation): Markup | undefined {
  try {
    return new Markup(mathmlOf(equation));
  } catch {
    return undefined;
  }
}

/** The library's styles, with its small font of primes and script capitals in them, and ours. */
export function mathsStylesheet(): string {
  const { resolve } = createRequire(import.meta.url);
  const font = `data:font/woff2;base64,${readFileSync(resolve("temml/dist/Temml.woff2"), "base64")}`;
  const own = readFileSync(new URL("../../../templates/documents/maths.css", import.meta.url), "utf8");
  return readFileSync(resolve("temml/dist/Temml-Local.css"), "utf8").replace("Temml.woff2", font) + own;
}

/** The digits that MathML shows, in its order. */
export function digitsShownBy(mathml: string): string {
  return mathml
    .replace(/<mphantom.*?<\/mphantom>|<[^>]*>|&#?\w+;/g, "")
    .normalize("NFKC")
    .replace(/\D/g, "");
}
