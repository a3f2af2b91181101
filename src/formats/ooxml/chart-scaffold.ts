import { attribute, child, children, type Element, type Markup, xml } from "./xml.ts";

/** What a series serves that holds no data of its own. */
export type Scaffold = "waterfall" | "totals";

const NAMESPACE = "urn:handover:chart";

/** An extension of a series, which Office passes over. */
export function scaffoldMarkup(of: Scaffold): Markup {
  return xml`<c:ext uri="{8E3F6C1A-52B7-4D09-A6C4-7F21D0B95E38}" xmlns:h="${NAMESPACE}"><h:scaffold of="${of}"/></c:ext>`;
}

export function scaffoldOf(series: Element): string | undefined {
  const marks = children(child(series, "extLst")).flatMap((extension) => children(extension, "scaffold"));
  return attribute(
    marks.find(({ namespaceURI }) => namespaceURI === NAMESPACE),
    "of",
  );
}
