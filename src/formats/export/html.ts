import type { Heading, Image, List, Nodes } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { chartToSvg, type DocumentCharts } from "../../core/chart-svg.ts";
import { stretchesOf, withSignInPlace } from "../../core/direction.ts";
import { textOfLabel } from "../../core/markdown/captions.ts";
import { seriesColoursIn } from "../../core/markdown/chart.ts";
import { proseOf, spansOfText } from "../../core/markdown/spans.ts";
import { columnsOf } from "../../core/markdown/table-columns.ts";
import { totalRowsOf } from "../../core/markdown/total-rows.ts";
import { fileNameOf } from "../../core/paths.ts";
import { sum } from "../../core/sum.ts";
import { readsRightToLeft, wordingFor } from "../../core/wording.ts";
import { printedEquation } from "../maths/printed.ts";
import { Markup, xml } from "../ooxml/xml.ts";
import type { Picture } from "../picture.ts";
import type { Artwork } from "./artwork.ts";
import { LONGEST_WORD } from "./cell-widths.ts";
import { paletteOfDesign } from "./components.ts";
import { coloursOfCallout } from "./design.ts";
import { drawingInHtml } from "./html-drawing.ts";
import { chartIn, type Manuscript, SHORT_TABLE } from "./manuscript.ts";
import { isSourceLine } from "./notes.ts";
import { pageStyleOf } from "./page-style.ts";
import { dataUrlOf, type Pictures } from "./pictures.ts";
import type { TableLayout, TableLayouts } from "./table-layout.ts";

const TAGS: Partial<Record<Nodes["type"], string>> = {
  emphasis: "em",
  strong: "strong",
};

const UNBROKEN = new RegExp(`\\S{${LONGEST_WORD + 1}}`);

/** Stands unseen in a heading of a trial print, whose text then tells the heading's page. */
export const markOf = (entry: number) => `@@${entry}@@`;

/** A number that is wider than its list's indent would be cut off at the page's margin. */
const roomFor = (last: number) => last > 99 && xml` style="padding-inline-start: ${String(last).length + 1.5}ch"`;

/** Sets a manuscript as one page of HTML that needs no other file. Without `pages`, it is the trial print. */
export class HtmlWriter {
  readonly #manuscript: Manuscript;
  readonly #pictures: Pictures;
  readonly #tables: TableLayouts;
  readonly #charts: DocumentCharts;
  readonly #pages: number[] | null;

  constructor(manuscript: Manuscript, pictures: Pictures, tables: TableLayouts, pages: number[] | null) {
    this.#manuscript = manuscript;
    this.#pictures = pictures;
    this.#tables = tables;
    this.#pages = pages;
    this.#charts = { accents: manuscript.design.accents, colours: seriesColoursIn(manuscript.blocks) };
  }

  document(stylesheet: string, name: string, artwork: Artwork): string {
    const { title, titleLine, subtitle, byline, language, cover, blocks } = this.#manuscript;
    const style = stylesheet + pageStyleOf(this.#manuscript, artwork);
    const header = xml`<header><h1>${this.#all(titleLine)}</h1>${subtitle.length > 0 && xml`<p class="subtitle">${this.#all(subtitle)}</p>`}${byline && xml`<p class="byline">${byline}</p>`}</header>`;
    const shown = (picture: Picture | undefined, name: string, alt = "") =>
      picture && xml`<img class="${name}" src="${dataUrlOf(picture)}" alt="${alt}">`;
    const front = xml`<div class="cover">${shown(artwork.cover, "picture", cover?.picture?.alt)}${header}${shown(artwork.logo, "logo", "Logo")}</div>`;
    const stretches = this.#tables.stretches(blocks);
    const pageOf = (stretch?: { sideways: boolean }) => stretch?.sideways && "sideways";
    const main = stretches.map((stretch) => xml`<div class="${pageOf(stretch)}">${this.#all(stretch.blocks)}</div>`);
    return xml`<!doctype html>
      <html lang="${language}" dir="${readsRightToLeft(language) ? "rtl" : "ltr"}">
        <head><meta charset="utf-8"><title>${title || name}</title><style>${new Markup(style)}</style></head>
        <body>${cover && front}<div class="${pageOf(stretches[0])}">${!cover && (titleLine.length + subtitle.length > 0 || byline) && header}${this.#contents()}</div><main>${main}</main><div class="${pageOf(stretches.at(-1))}">${this.#notes()}</div></body>
      </html>`.source;
  }

  #contents(): Markup | false {
    const { contents, language } = this.#manuscript;
    const entries = contents.map(
      (heading, entry) =>
        xml`<a class="level-${heading.depth}" href="#heading-${entry}"><span>${spansOfText(proseOf(heading)).map(({ text, struck, maths }) => (struck ? xml`<del>${text}</del>` : (maths && printedEquation(maths)) || text))}</span><span class="page">${this.#pages?.[entry] || ""}</span></a>`,
    );
    return entries.length > 0 && xml`<nav><p class="label">${wordingFor(language).contents}</p>${entries}</nav>`;
  }

  #notes(): Markup | false {
    const { notes, language } = this.#manuscript;
    const items = notes.map((note, index) => xml`<li id="note-${index + 1}">${this.#all(note)}</li>`);
    return (
      items.length > 0 &&
      xml`<section class="notes"><p class="label">${wordingFor(language).notes}</p><ol${roomFor(items.length)}>${items}</ol></section>`
    );
  }

  #all(nodes: Nodes[]): Markup[] {
    return nodes.map((node, index) => this.#one(node, nodes[index - 1], nodes[index + 1]));
  }

  #one(node: Nodes, previous?: Nodes, next?: Nodes): Markup {
    const inner = () => ("children" in node ? this.#all(node.children) : "value" in node ? node.value : "");
    switch (node.type) {
      case "heading":
        return this.#heading(node);
      case "paragraph": {
        const { caption, titleInCaption } = node.data ?? {};
        if (caption)
          return xml`<p class="caption${caption.below && " below"}"><b>${textOfLabel(caption)}</b>${inner()}</p>`;
        if (node.data?.setting === "title") return xml`<p class="caption">${inner()}</p>`;
        const [only, second] = node.children;
        if (only?.type === "image" && !second && this.#pictures.has(only.url)) {
          const title = !titleInCaption && (only.title || only.alt);
          return xml`<figure>${this.#image(only)}${title && xml`<figcaption>${title}</figcaption>`}</figure>`;
        }
        return xml`<p class="${isSourceLine(node) ? "source" : /[:：]$/.test(textOf(node)) && "lead-in"}">${inner()}</p>`;
      }
      case "blockquote": {
        if (!node.data?.callout) return xml`<blockquote>${inner()}</blockquote>`;
        const { bar, ground } = coloursOfCallout(node.data.callout, this.#manuscript.design);
        return xml`<aside style="--accent: #${bar}; background: #${ground}">${inner()}</aside>`;
      }
      case "list":
        return this.#list(node);
      case "table": {
        const layout = this.#tables.of(node);
        return xml`${layout.parts.map((part) => this.#table(layout, part))}`;
      }
      case "component": {
        const palette = paletteOfDesign(this.#manuscript.design);
        return node.data?.drawing
          ? drawingInHtml(node.data.drawing, palette, (nodes) => this.#all(nodes))
          : xml`${inner()}`;
      }
      case "code": {
        const chart = chartIn(node);
        const rightToLeft = readsRightToLeft(this.#manuscript.language);
        return chart
          ? xml`<figure class="chart" dir="ltr">${new Markup(chartToSvg(chart, { ...this.#charts, rightToLeft }))}</figure>`
          : xml`<pre dir="ltr">${node.value}</pre>`;
      }
      case "delete": {
        const isSpaced = (side: Nodes | undefined, edge: RegExp) => side?.type === "text" && edge.test(side.value);
        return xml`<del class="${isSpaced(previous, /\s$/) && "spaced-before "}${isSpaced(next, /^(?:\s|[.,;:!?](?!\S))/) && "spaced-after"}">${inner()}</del>`;
      }
      case "text": {
        if (!readsRightToLeft(this.#manuscript.language)) return xml`${node.value}`;
        const stretches = stretchesOf(node.value, true);
        return xml`${stretches.map(({ text }) => (withSignInPlace(text) === text ? text : xml`<bdi dir="ltr">${text}</bdi>`))}`;
      }
      case "maths":
        return printedEquation(node) ?? xml`<bdi dir="ltr">${node.value}</bdi>`;
      case "inlineCode":
        return xml`<code>${node.value}</code>`;
      case "link":
        return xml`<a href="${node.url}">${inner()}</a>`;
      case "image":
        return this.#image(node);
      case "footnoteReference":
        return xml`<sup class="note">${previous?.type === node.type && ","}<a href="#note-${node.identifier}">${node.identifier}</a></sup>`;
      case "break":
        return xml`<br>`;
      case "thematicBreak":
        return xml`<hr>`;
      default: {
        const tag = node.type === "styled" ? node.data.hName : TAGS[node.type];
        return tag ? xml`<${tag}>${inner()}</${tag}>` : xml`${inner()}`;
      }
    }
  }

  #heading(heading: Heading): Markup {
    const entry = this.#manuscript.contents.indexOf(heading);
    const tag = `h${Math.min(6, heading.depth + 1)}`;
    const mark = entry >= 0 && !this.#pages && xml`<span class="mark" dir="ltr">${markOf(entry)}</span>`;
    return xml`<${tag}${entry >= 0 && xml` id="heading-${entry}"`}>${mark}${this.#all(heading.children)}</${tag}>`;
  }

  #list({ ordered, start, children }: List): Markup {
    const items = children.map(
      ({ checked, children }) =>
        xml`<li class="${typeof checked === "boolean" && (checked ? "done" : "open")}">${this.#all(children)}</li>`,
    );
    const room = roomFor((start ?? 1) + items.length - 1);
    return ordered ? xml`<ol start="${start ?? 1}"${room}>${items}</ol>` : xml`<ul>${items}</ul>`;
  }

  #table({ table, size, padding, indent }: TableLayout, { columns, widths }: TableLayout["parts"][number]): Markup {
    const settings = columnsOf(table);
    const totals = new Set(totalRowsOf(table).map((row) => table.children.indexOf(row)));
    const [header, ...rows] = table.children.map(({ children }, row) => {
      const tag = row === 0 ? "th" : "td";
      const cells = columns.map((column) => {
        const words = textOf(children[column] ?? "");
        const fit = UNBROKEN.test(words) && " breaks";
        const { side, setOff } = settings[column] ?? {};
        return xml`<${tag} class="${side}${setOff && " set-off"}${fit}">${this.#all(children[column]?.children ?? [])}</${tag}>`;
      });
      return xml`<tr${totals.has(row) && xml` class="total"`}>${cells}</tr>`;
    });
    const total = sum(widths);
    const shares = widths.map((width) => xml`<col style="width: ${((100 * width) / total).toFixed(2)}%">`);
    return xml`<table class="${rows.length <= SHORT_TABLE && "short"}" style="font-size: ${size}pt; --padding: ${padding.toFixed(2)}pt; --indent: ${indent}pt">${shares}<thead>${header}</thead><tbody>${rows}</tbody></table>`;
  }

  #image({ url, alt }: Image): Markup {
    const picture = this.#pictures.get(url);
    if (picture) return xml`<img src="${dataUrlOf(picture)}" alt="${alt}">`;
    return xml`<em>${wordingFor(this.#manuscript.language).picture(alt || fileNameOf(url))}</em>`;
  }
}
