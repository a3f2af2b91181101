import { type Markup, xml } from "../xml.ts";
import { NAMESPACE, type Style } from "./model.ts";

const FIRST_OWN_FORMAT = 164;

/** Entries that are referred to by their place, each kept once. */
class Entries {
  readonly all: Markup[] = [];
  readonly #places = new Map<string, number>();

  constructor(...first: Markup[]) {
    for (const entry of first) this.placeOf(entry);
  }

  placeOf(entry: Markup): number {
    if (!this.#places.has(entry.source)) this.#places.set(entry.source, this.all.push(entry) - 1);
    return this.#places.get(entry.source) ?? 0;
  }
}

/** The styles of one workbook, gathered while its sheets are written. */
export class Styles {
  readonly #font: string;
  readonly #formats: string[] = [];
  readonly #fonts = new Entries();
  readonly #fills = new Entries(
    ...["none", "gray125"].map((type) => xml`<fill><patternFill patternType="${type}"/></fill>`),
  );
  readonly #borders = new Entries();
  readonly #cells = new Entries();
  readonly #alerts = new Entries();
  readonly #known = new Map<string, number>();

  constructor(font = "Calibri") {
    this.#font = font;
    this.ofCell({}, false);
  }

  /** `isText` keeps a cell text when it is edited, whatever it starts with. */
  ofCell(style: Style, isText: boolean): number {
    const key = JSON.stringify([style, isText]);
    const place = this.#known.get(key) ?? this.#cells.placeOf(this.#cellMarkup(style, isText));
    this.#known.set(key, place);
    return place;
  }

  ofAlert({ ink, fill }: { ink: string; fill: string }): number {
    return this.#alerts.placeOf(
      xml`<dxf><font><b/><color rgb="FF${ink}"/></font><fill><patternFill><bgColor rgb="FF${fill}"/></patternFill></fill></dxf>`,
    );
  }

  /** A font's properties. `name` is the element of its family, which is another in a run of text. */
  letters({ bold, italic, size = 11, ink = "000000", font = this.#font }: Style, name: string, struck = false): Markup {
    return xml`${bold && xml`<b/>`}${italic && xml`<i/>`}${struck && xml`<strike/>`}<sz val="${size}"/><color rgb="FF${ink}"/><${name} val="${font}"/>`;
  }

  markup(): Markup {
    const codes = this.#formats.map(
      (code, at) => xml`<numFmt numFmtId="${FIRST_OWN_FORMAT + at}" formatCode="${code}"/>`,
    );
    const list = (name: string, all: Markup[]) =>
      all.length > 0 && xml`<${name} count="${all.length}">${all}</${name}>`;
    return xml`<styleSheet xmlns="${NAMESPACE}">
      ${list("numFmts", codes)}${list("fonts", this.#fonts.all)}${list("fills", this.#fills.all)}${list("borders", this.#borders.all)}
      <cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
      ${list("cellXfs", this.#cells.all)}${list("dxfs", this.#alerts.all)}
    </styleSheet>`;
  }

  #cellMarkup(style: Style, isText: boolean): Markup {
    const { fill, format, align, vertical, indent, wrap } = style;
    if (format && !this.#formats.includes(format)) this.#formats.push(format);
    const formatId = format ? FIRST_OWN_FORMAT + this.#formats.indexOf(format) : 0;
    const fontId = this.#fonts.placeOf(xml`<font>${this.letters(style, "name")}</font>`);
    const fillId = fill
      ? this.#fills.placeOf(xml`<fill><patternFill patternType="solid"><fgColor rgb="FF${fill}"/></patternFill></fill>`)
      : 0;
    const placing = xml`${align && xml` horizontal="${align}"`}${vertical && xml` vertical="${vertical}"`}${wrap && xml` wrapText="1"`}${indent ? xml` indent="${indent}"` : ""}`;
    return xml`<xf numFmtId="${formatId}" fontId="${fontId}" fillId="${fillId}" borderId="${this.#borders.placeOf(borderMarkup(style))}"
      applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"${isText && xml` quotePrefix="1"`}>${placing.source && xml`<alignment${placing}/>`}</xf>`;
  }
}

function borderMarkup({ around, above = around, below = around }: Style): Markup {
  const sides = Object.entries({ left: around, right: around, top: above, bottom: below });
  return xml`<border>${sides.map(([side, colour]) => colour && xml`<${side} style="thin"><color rgb="FF${colour}"/></${side}>`)}</border>`;
}
