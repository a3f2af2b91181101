import { colourOfHex, contrast } from "../../../core/colour.ts";
import { readsRightToLeft } from "../../../core/wording.ts";
import { settingOf } from "../../docx/markup.ts";
import type { WordFile } from "../../docx/word-file.ts";
import { child, children, descendants, type Element, localAttribute, remove, xml } from "../../ooxml/xml.ts";
import { copyOf, elementOf, lengthOf, setAttribute, setProperty } from "./markup.ts";
import { bodyStyleOf, styleIdOf, stylesOf } from "./style-names.ts";

const LEAST_CONTRAST = 2;
const REFERENCES = ["pStyle", "rStyle", "tblStyle"];
/** Running text may be justified or have its first line indented, which none of the added styles should inherit. */
const PLAIN = { ind: xml`<w:ind w:left="0" w:firstLine="0"/>`, jc: xml`<w:jc w:val="left"/>` };

/** A template's styles, with those of the written text that it lacks. They are matched by name. */
export class StyleSheet {
  readonly root: Element;
  readonly #template: WordFile;
  readonly #written: WordFile;
  readonly #ids = new Map<string, string>();

  constructor(template: WordFile, written: WordFile) {
    this.#template = template;
    this.#written = written;
    this.root = (template.rootOf("styles") ?? written.rootOf("styles"))?.cloneNode(true) as Element;
  }

  /** The id of the template's own style of this name. */
  own(name: string): string | undefined {
    return styleIdOf(this.#template, name);
  }

  /** Points a part of the written text at these styles. */
  restyle(root: Element): void {
    for (const reference of descendants(root).filter(({ localName }) => REFERENCES.includes(localName ?? "")))
      setAttribute(reference, "val", this.#idFor(settingOf(reference) ?? ""));
  }

  /** Gives running text its style. Where that has nothing to part two paragraphs, one with space is added. */
  styleRunningText(body: Element): void {
    const own = bodyStyleOf(this.#template);
    const id = this.#partsParagraphs(own) ? own : this.#addSpaced(own);
    for (const paragraph of children(body, "p"))
      if (id && !child(paragraph, "pPr", "pStyle")) setProperty(paragraph, xml`<w:pStyle w:val="${id}"/>`);
  }

  /** A title that stood on a cover's dark artwork would be lost on white paper. */
  darkenTitles(): void {
    const ids = ["title", "subtitle"].map((name) => this.own(name));
    for (const style of children(this.root, "style").filter((each) => ids.includes(localAttribute(each, "styleId")))) {
      const colour = colourOfHex(settingOf(style, "rPr", "color") ?? "000000");
      if (contrast(colour, colourOfHex("FFFFFF")) < LEAST_CONTRAST && !child(style, "pPr", "shd"))
        remove(child(style, "rPr", "color"));
    }
  }

  /** So that Word checks the spelling of an English text on a German letterhead as English. */
  setLanguage(language: string): void {
    const slot = /^(?:zh|ja|ko)/.test(language) ? "eastAsia" : readsRightToLeft(language) ? "bidi" : "val";
    for (const tag of descendants(this.root, "lang"))
      if (localAttribute(tag, slot)?.slice(0, 2) !== language.slice(0, 2)) setAttribute(tag, slot, language);
    if (slot === "bidi") for (const type of descendants(this.root, "rPr")) extendToComplexScripts(type);
  }

  #idFor(id: string): string {
    const known = this.#ids.get(id);
    if (known) return known;
    const [style] = this.#written.styles.named(id).chain;
    if (!style || !this.#template.rootOf("styles")) return id;
    const own = styleIdOf(this.#template, settingOf(style, "name") ?? id, localAttribute(style, "type"));
    this.#ids.set(id, own ?? this.#unusedId(id));
    if (!own) this.#add(style, this.#idFor(id));
    return this.#idFor(id);
  }

  #add(written: Element, id: string): void {
    const style = copyOf(written, this.root);
    setAttribute(style, "styleId", id);
    this.root.appendChild(style);
    remove(child(style, "link"));
    for (const name of ["basedOn", "next"]) {
      const other = settingOf(style, name);
      if (other) setAttribute(child(style, name), "val", this.#idFor(other));
    }
    if (localAttribute(style, "type") !== "paragraph" || settingOf(written, "basedOn") !== "Normal") return;
    const normal = this.#template.styles.named(this.own("normal")).chain;
    const stretched = normal.some((each) => settingOf(each, "pPr", "jc") === "both");
    if (stretched && !child(style, "pPr", "jc")) setProperty(style, PLAIN.jc);
    if (!normal.some((each) => child(each, "pPr", "ind"))) return;
    if (child(style, "pPr", "ind")) setAttribute(child(style, "pPr", "ind"), "firstLine", 0);
    else setProperty(style, PLAIN.ind);
  }

  #partsParagraphs(id: string | undefined): boolean {
    const defaults = child(this.root, "docDefaults", "pPrDefault");
    const chain = [...this.#template.styles.named(id).chain, defaults];
    const length = (element: string, name: string) =>
      chain.map((each) => lengthOf(child(each, "pPr", element), name)).find((value) => value !== undefined);
    return Boolean(length("spacing", "after") || length("spacing", "before") || length("ind", "firstLine"));
  }

  #addSpaced(base: string | undefined): string {
    const id = this.#unusedId("SpacedText");
    const style = xml`<w:style w:type="paragraph" w:customStyle="1" w:styleId="${id}"><w:name w:val="Spaced Text"/>${base && xml`<w:basedOn w:val="${base}"/>`}<w:qFormat/><w:pPr><w:spacing w:after="140"/></w:pPr></w:style>`;
    const existing = this.own("spaced text");
    if (!existing) this.root.appendChild(elementOf(style, this.root));
    return existing ?? id;
  }

  #unusedId(wanted: string): string {
    const taken = stylesOf(this.#template).map((style) => localAttribute(style, "styleId")?.toLowerCase());
    let id = wanted;
    while (taken.includes(id.toLowerCase())) id += "0";
    return id;
  }
}

/** Hebrew and Arabic have a size and a weight of their own, which a template for other scripts leaves unset. */
function extendToComplexScripts(type: Element): void {
  for (const name of ["b", "i", "sz"]) {
    const usual = child(type, name);
    if (!usual || child(type, `${name}Cs`)) continue;
    const value = settingOf(usual);
    type.insertBefore(elementOf(xml`<w:${name}Cs${value && xml` w:val="${value}"`}/>`, type), usual.nextSibling);
  }
}
