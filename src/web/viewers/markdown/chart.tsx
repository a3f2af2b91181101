import DOMPurify from "dompurify";
import { use } from "react";
import { chartToSvg } from "../../../core/chart-svg.ts";
import { messageOf } from "../../../core/errors.ts";
import { chartOfBlock } from "../../../core/markdown/chart.ts";
import { CITABLE, DocumentContext } from "./document-context.ts";
import { DocumentLink } from "./links.tsx";

export default function Chart({ text }: { text: string }) {
  const { names } = use(DocumentContext);
  try {
    const chart = chartOfBlock(text);
    const svg = DOMPurify.sanitize(chartToSvg(chart), { USE_PROFILES: { svg: true }, ADD_ATTR: ["role"] });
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
