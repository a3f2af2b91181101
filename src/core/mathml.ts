import temml from "temml";
import type { Equation } from "./marks.ts";

const LONGEST = 4000;

/** Mends what people type and TeX would misread: 5% opens no comment, and a bare `\\` starts a new line. */
export function tidyTex(tex: string): string {
  const tidy = tex.replace(/\\.|%/gs, (sign) => (sign === "%" ? "\\%" : sign));
  const outside = tidy.replace(/\\begin\b.*\\end\b|\\substack\{.*\}/s, "");
  if (!outside.includes("\\\\")) return tidy;
  const environment = /(?<!\\)&/.test(outside) ? "aligned" : "gathered";
  return `\\begin{${environment}}${tidy}\\end{${environment}}`;
}

/** Throws if the TeX cannot be set. No command in it can bring an address, a picture or a style of its own. */
export function mathmlOf({ tex, display }: Equation): string {
  if (tex.length > LONGEST) throw new Error(`It has more than ${LONGEST} characters`);
  // TeX allows these only in a displayed equation.
  const displayMode = display || /\\tag\b|\\begin\{(?:align|gather|equation|multline)\*?\}/.test(tex);
  return temml.renderToString(tidyTex(tex), { displayMode, throwOnError: true, trust: false, maxSize: [20, 200] });
}

/** Why an equation cannot be set, without the library's copy of it. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^\s*(?:latexToMath:)?\s*|,? at (?:position|character|end of input).*|\.?\s*$/gs, "");
}
