import { use } from "react";
import type { SeriesColours } from "../../../core/chart/colours.ts";
import { messageOf } from "../../../core/errors.ts";
import { chartOfBlock, seriesColoursIn } from "../../../core/markdown/chart.ts";
import { parseMarkdown } from "../../../core/markdown/parse.ts";
import { pictureOfChart } from "./chart-picture.tsx";
import { CITABLE, DocumentContext } from "./document-context.ts";
import { DocumentLink } from "./links.tsx";
import { useAccents } from "./use-accents.ts";

/** A workbook's chart names its cells, and has no table. */
const NAMES_CELLS = /^(?![\s\S]*\|)(?:.*\n)*series:/;

/** All of a document's charts ask, and it is parsed for the first. */
const known = new WeakMap<object, SeriesColours>();

function coloursOf(markdown: { text: string }): SeriesColours {
  const colours = known.get(markdown) ?? seriesColoursIn([parseMarkdown(markdown.text)]);
  known.set(markdown, colours);
  return colours;
}

export default function Chart({ text, untitled }: { text: string; untitled?: boolean }) {
  const { names, markdown } = use(DocumentContext);
  const accents = useAccents();
  try {
    const chart = { ...chartOfBlock(text), ...(untitled && { title: "" }) };
    const address = chart.source;
    return (
      <>
        {pictureOfChart(chart, accents, coloursOf(markdown))}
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
        <figcaption>{NAMES_CELLS.test(text) ? "This chart is drawn in the workbook." : messageOf(error)}</figcaption>
      </>
    );
  }
}
