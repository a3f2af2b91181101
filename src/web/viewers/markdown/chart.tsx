import DOMPurify from "dompurify";
import { parseChart } from "../../../core/chart.ts";
import { chartToSvg } from "../../../core/chart-svg.ts";
import { messageOf } from "../../../core/errors.ts";
import { DocumentLink } from "./links.tsx";

export default function Chart({ text }: { text: string }) {
  try {
    const chart = parseChart(text);
    const svg = DOMPurify.sanitize(chartToSvg(chart), { USE_PROFILES: { svg: true }, ADD_ATTR: ["role"] });
    const [, name = chart.source, address = chart.source] = /^\[(.*)\]\(<?(.*?)>?\)$/.exec(chart.source ?? "") ?? [];
    return (
      <>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: drawn by our own code from escaped text, then sanitised */}
        <div dangerouslySetInnerHTML={{ __html: svg }} />
        {address && (
          <figcaption>
            Source: <DocumentLink href={address}>{name}</DocumentLink>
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
