import { findAll, isOn, settingOf } from "../../docx/markup.ts";
import type { WordFile } from "../../docx/word-file.ts";
import { children, type Element, localAttribute } from "../../ooxml/xml.ts";

/** Word stores its own styles under English names, whatever their ids. LibreOffice has other names for some. */
const OTHER_NAMES: Record<string, string[]> = {
  "toc 1": ["contents 1"],
  "toc 2": ["contents 2"],
  "toc heading": ["contents heading"],
  "footnote text": ["footnote"],
  "footnote reference": ["footnote anchor"],
  hyperlink: ["internet link"],
  quote: ["quotations", "block text"],
};
const RUNNING_TEXT = /body|flie(?:ß|ss)text|textkörper|corps|cuerpo|broodtekst|正文|本文/;
/** In characters. A shorter paragraph may be a line of an address. */
const PROSE = 80;

export function stylesOf(word: WordFile): Element[] {
  return children(word.rootOf("styles"), "style");
}

/** The id that a file has for the style of this name. */
export function styleIdOf(word: WordFile, name: string, type = "paragraph"): string | undefined {
  const ofType = stylesOf(word).filter((style) => localAttribute(style, "type") === type);
  const called = (wanted: string) => ofType.find((style) => settingOf(style, "name")?.toLowerCase() === wanted);
  const lower = name.toLowerCase();
  const usual = lower === "normal" ? ofType.find((style) => isOn(localAttribute(style, "default"))) : undefined;
  return localAttribute(usual ?? [lower, ...(OTHER_NAMES[lower] ?? [])].map(called).find(Boolean), "styleId");
}

/** The style for running text: the one that the old text is in, else the one that follows a heading, else Normal. */
export function bodyStyleOf(word: WordFile): string | undefined {
  const prose = children(word.body, "p").filter(
    (paragraph) => findAll(paragraph, ["t"]).reduce((sum, text) => sum + (text.textContent?.length ?? 0), 0) >= PROSE,
  );
  const [heading] = word.styles.named(styleIdOf(word, "heading 1")).chain;
  const candidates = [...prose.map((paragraph) => settingOf(paragraph, "pPr", "pStyle")), settingOf(heading, "next")];
  const isForText = (id: string | undefined) => {
    const { name, chain } = word.styles.named(id);
    return chain.length > 0 && RUNNING_TEXT.test(name);
  };
  return candidates.find(isForText) ?? styleIdOf(word, "normal");
}
