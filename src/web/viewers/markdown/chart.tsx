import DOMPurify from "dompurify";
import { use } from "react";
import type { SeriesColours } from "../../../core/chart/colours.ts";
import { chartToSvg } from "../../../core/chart-svg.ts";
import { messageOf } from "../../../core/errors.ts";
import { chartOfBlock, seriesColoursIn } from "../../../core/markdown/chart.ts";
import { parseMarkdown } from "../../../core/markdown/parse.ts";
import { CITABLE, DocumentContext } from "./document-context.ts";
import { DocumentLink } from "./links.tsx";
import { onDarkSheet, useAccents } from "./use-accents.ts";

/** All of a document's charts ask, and it is parsed for the first. */
const known = new WeakMap<object, SeriesColours>();

function coloursOf(markdown: { text: string }): SeriesColours {
  const colours = known.get(markdown) ?? seriesColoursIn([parseMarkdown(markdown.text)]);
  known.set(markdown, colours);
  return colours;
}

function inEitherTheme(svg: string, accents: string[]): string {
  const themed = (colour: string, hex: string) =>
    accents.includes(hex) ? `light-dark(${colour}, #${onDarkSheet(hex)})` : colour;
  return svg.replace(/ (?:fill|stroke)="[^"]*"/g, (paint) => paint.replace(/#(\w{6})/g, themed));
}

export default function Chart({ text, untitled }: { text: string; untitled?: boolean }) {
  const { names, markdown } = use(DocumentContext);
  const accents = useAccents();
  try {
    const chart = { ...chartOfBlock(text), ...(untitled && { title: "" }) };
    const drawn = chartToSvg(chart, { accents, colours: coloursOf(markdown) });
    const svg = DOMPurify.sanitize(inEitherTheme(drawn, accents), {
      USE_PROFILES: { svg: true },
      ADD_ATTR: ["role"],
    });
    const address = chart.source;
    return (
      <>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: drawn by our own code from escaped text, then sanitised */}
        <div dangerouslySetInnerHTML={{ __html: svg }} />
        {address && (
          <figcaption>
            Source: <DocumentLink href={address}>{CITABLE.test(address) ? names.name(address) : address}</DocumentLink>
          </figcaption>
        )}
      </>
    );
  } catch (error) {
    return (
      <>
        <pre>{text}</pre>
        <figcaption>{messageOf(error)}</figcaption>
      </>
    );
  }
}
