import { readsRightToLeft } from "../../core/wording.ts";
import type { Artwork } from "./artwork.ts";
import type { Manuscript } from "./manuscript.ts";
import { dataUrlOf, fitted } from "./pictures.ts";

/** In pixels. */
const LOGO = { width: 150, height: 32 };

/** What print.css cannot know: the paper, the running title, and the design. */
export function pageStyleOf({ title, paper, design, language }: Manuscript, { logo }: Artwork): string {
  const { accent, wash, fonts } = design;
  const size = logo && fitted(logo, LOGO);
  const header =
    logo && `content: ""; background: url(${dataUrlOf(logo)}) right center / ${size?.width}px no-repeat; width: 100%;`;
  const [start, end] = readsRightToLeft(language) ? ["right", "left"] : ["left", "right"];
  return [
    `@page { size: ${paper}; @bottom-${start} { content: ${quoted(title.slice(0, 90))}; } @bottom-${end} { content: counter(page); } @top-right { ${header ?? ""} } }`,
    `@page sideways { size: ${paper} landscape; }`,
    `:root { --accent: #${accent}; --wash: #${wash}; }`,
    fonts.body ? `:root { --body-font: ${quoted(fonts.body)}, ; }` : "",
    fonts.heading ? `:root { --heading-font: ${quoted(fonts.heading)}, ; }` : "",
  ].join("\n");
}

/** Every character is escaped, so that none can end the string or the style element. */
function quoted(text: string): string {
  return `"${[...text].map((character) => `\\${character.codePointAt(0)?.toString(16)} `).join("")}"`;
}
