import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";
import { integerOf, isOn, settingOf } from "./markup.ts";

const LONGEST_CHAIN = 30;
/** Word stores its own headings under their English names. Other programs store the names that they show. */
const HEADING =
  /^(?:heading|[üu]?berschrift|titre|t[íi]?tulo|titolo|kop|rubrik|overskrift|otsikko|nagłówek|nadpis|címsor|başlık|заголовок|标题|標題|見出し|제목) ?([1-9])$/;
const TITLE = /^(?:title|titel|titre|título|titolo|标题|表題)$/;
const BODY_TEXT = 9;

export type Style = {
  /** In lower case. */
  name: string;
  /** Its definition, then those that it is based on. */
  chain: Element[];
};

/** The styles of a Word file. */
export class Styles {
  readonly defaults: Style;
  readonly #definitions = new Map<string | undefined, Element>();
  readonly #usual = new Map<string | undefined, string | undefined>();
  readonly #resolved = new Map<string | undefined, Style>();

  constructor(root: Element | undefined) {
    this.defaults = { name: "", chain: children(child(root, "docDefaults"), "rPrDefault") };
    for (const style of children(root, "style")) {
      const id = localAttribute(style, "styleId");
      if (id !== undefined) this.#definitions.set(id, style);
      if (isOn(localAttribute(style, "default"))) this.#usual.set(localAttribute(style, "type"), id);
    }
  }

  named(id: string | undefined): Style {
    const known = this.#resolved.get(id);
    if (known) return known;
    const chain: Element[] = [];
    let next = this.#definitions.get(id);
    while (next && !chain.includes(next) && chain.length < LONGEST_CHAIN) {
      chain.push(next);
      next = this.#definitions.get(settingOf(next, "basedOn"));
    }
    const style = { name: nameOf(chain[0]) || (id ?? "").toLowerCase(), chain };
    this.#resolved.set(id, style);
    return style;
  }

  ofParagraph(paragraph: Element): Style {
    return this.named(settingOf(paragraph, "pPr", "pStyle") ?? this.#usual.get("paragraph"));
  }

  ofTable(table: Element): Style {
    return this.named(settingOf(table, "tblPr", "tblStyle") ?? this.#usual.get("table"));
  }
}

/** From 1, if the paragraph is a heading by its outline level or by the name of its style. */
export function headingOf(paragraph: Element, { name, chain }: Style): number | undefined {
  const byName = (words: string) => Number(HEADING.exec(words)?.[1]) - 1;
  const levels = [
    TITLE.test(name) ? 0 : byName(name),
    integerOf(paragraph, "pPr", "outlineLvl"),
    ...chain.flatMap((style) => [integerOf(style, "pPr", "outlineLvl"), byName(nameOf(style))]),
  ];
  const level = levels.find((one) => one !== undefined && one >= 0) ?? BODY_TEXT;
  return level < BODY_TEXT ? level + 1 : undefined;
}

function nameOf(style: Element | undefined): string {
  return (settingOf(style, "name") ?? "").toLowerCase();
}
