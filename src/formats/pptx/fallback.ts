import { type Markup, xml } from "../ooxml/xml.ts";

const COMPATIBILITY = "http://schemas.openxmlformats.org/markup-compatibility/2006";
const DRAWING_2010 = "http://schemas.microsoft.com/office/drawing/2010/main";
/** An equation, and a table that runs from the right. */
const POWERPOINT_ONLY = /<a14:m>|<a:tblPr rtl="1"/;

/**
 * A shape that only PowerPoint can show is written twice, the second time for other programs. LibreOffice would choose
 * the first by its usual prefix, a14, and then leave out the equations. So the namespace is required under another.
 */
export function withFallback(write: (isFallback: boolean) => Markup): Markup {
  const native = write(false);
  if (!POWERPOINT_ONLY.test(native.source)) return native;
  return xml`<mc:AlternateContent xmlns:mc="${COMPATIBILITY}">
    <mc:Choice xmlns:a14="${DRAWING_2010}" xmlns:a14m="${DRAWING_2010}" Requires="a14m">${native}</mc:Choice>
    <mc:Fallback>${write(true)}</mc:Fallback>
  </mc:AlternateContent>`;
}
