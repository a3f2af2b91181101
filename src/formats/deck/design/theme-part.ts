import { type Markup, xml } from "../../ooxml/xml.ts";

export const THEME_COLOURS = [
  ...["dk1", "lt1", "dk2", "lt2"],
  ...["accent1", "accent2", "accent3", "accent4", "accent5", "accent6"],
  ...["hlink", "folHlink"],
];

/** The name of a theme that was made from a brand, whose colours are known to be chosen and in order. */
export const BRAND_SCHEME = "Handover brand";

export function themeMarkup(
  name: string,
  colours: Record<string, string>,
  fonts: { heading: string; body: string },
): Markup {
  const font = (family: string) => xml`<a:latin typeface="${family}"/><a:ea typeface=""/><a:cs typeface=""/>
    <a:font script="Jpan" typeface="Yu Gothic"/><a:font script="Hang" typeface="Malgun Gothic"/>
    <a:font script="Hans" typeface="Microsoft YaHei"/><a:font script="Hant" typeface="Microsoft JhengHei"/>`;
  const fill = xml`<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>`;
  const thrice = (markup: Markup) => [markup, markup, markup];
  return xml`<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="${name}"><a:themeElements>
    <a:clrScheme name="${name}">${THEME_COLOURS.map((key) => xml`<a:${key}><a:srgbClr val="${colours[key]}"/></a:${key}>`)}</a:clrScheme>
    <a:fontScheme name="${name}">
      <a:majorFont>${font(fonts.heading)}</a:majorFont><a:minorFont>${font(fonts.body)}</a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="${name}">
      <a:fillStyleLst>${thrice(fill)}</a:fillStyleLst>
      <a:lnStyleLst>${thrice(xml`<a:ln w="12700">${fill}</a:ln>`)}</a:lnStyleLst>
      <a:effectStyleLst>${thrice(xml`<a:effectStyle><a:effectLst/></a:effectStyle>`)}</a:effectStyleLst>
      <a:bgFillStyleLst>${thrice(fill)}</a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements></a:theme>`;
}

export function colourMapMarkup(dark: boolean): Markup {
  const [ground, ink] = dark ? ["dk", "lt"] : ["lt", "dk"];
  const unchanged = THEME_COLOURS.slice(4).map((key) => xml` ${key}="${key}"`);
  return xml`<p:clrMap bg1="${ground}1" tx1="${ink}1" bg2="${ground}2" tx2="${ink}2"${unchanged}/>`;
}
