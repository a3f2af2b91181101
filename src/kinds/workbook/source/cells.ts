import type { Nodes, Root, TableCell } from "mdast";
import { isValidFormat } from "numfmt";
import { visit } from "unist-util-visit";
import { type DecimalMark, decimalMarkOf, marksIn } from "../../../core/amounts.ts";
import type { Source } from "../../../core/source.ts";
import type { SourceNames } from "../../../core/source-names.ts";
import { printedAddress } from "../../../core/source-places.ts";
import { isOwn, isWeb, namesFor, readable } from "../../../formats/cited/addresses.ts";
import { Footnotes } from "../../../formats/cited/footnotes.ts";
import { dateIn, numberIn } from "../../../formats/export/worksheets.ts";
import { proseOf } from "../../../formats/markdown.ts";
import { fault } from "./faults.ts";
import type { Input } from "./model.ts";

/** Excel's limit for a cell. */
const LONGEST_TEXT = 32_767;

/** Reads the cells of one Markdown text: their words, code, constants and citations. */
export class CellReader {
  readonly #markdown: string;
  readonly #names: SourceNames;
  readonly #notes: Footnotes;
  readonly #mark: DecimalMark | null;

  constructor(markdown: string, tree: Root, sources: Source[], language: string) {
    this.#markdown = markdown;
    this.#names = namesFor(tree, sources, language);
    this.#notes = new Footnotes(tree, this.#names.wording);
    const texts: string[] = [];
    visit(tree, "tableCell", (cell) => void texts.push(this.words(cell)));
    const proven = decimalMarkOf(marksIn(texts));
    // In German, 4.200 may be either, if no other number tells.
    const usual = new Intl.NumberFormat(language.slice(0, 2)).format(0.5).includes(",") ? null : ".";
    this.#mark = proven === "both" ? null : (proven ?? usual);
  }

  /** What a cell says outside backticks. */
  words(cell: TableCell | undefined): string {
    return bounded(proseOf((cell?.children ?? []).filter((node) => !codeIn(node))).trim());
  }

  /** What stands in backticks. */
  code(cell: TableCell | undefined): string | undefined {
    return cell && codeIn(cell)?.trim();
  }

  /** A name, with or without backticks. */
  name(cell: TableCell | undefined): string {
    return this.code(cell) ?? this.words(cell);
  }

  format(cell: TableCell | undefined): string | undefined {
    const code = this.name(cell);
    if (!code) return undefined;
    if (isValidFormat(code) && /[0#@]|yy|mm/.test(code)) return code;
    throw fault(`"${code}" is no number format.`, "Give Excel's code, such as `#,##0.00` or `0.0%`, or leave it out.");
  }

  /** A number, a date, a truth value or text. Undefined for an empty cell. */
  input(cell: TableCell | undefined): Input | undefined {
    const written = this.words(cell);
    if (!cell || /^[-–—]?$/.test(written)) return undefined;
    const { start, end } = cell.position ?? {};
    const found = this.#markdown.slice(start?.offset, end?.offset).indexOf(written);
    const place = { written, start: found < 0 ? -1 : (start?.offset ?? 0) + found };
    if (/^(?:TRUE|FALSE)$/.test(written)) return { ...place, value: written === "TRUE" };
    return { value: written, ...(dateIn(written) ?? numberIn(written, this.#mark)), ...place };
  }

  /** Its words, with each source that it cites named as a reader outside the project knows it. */
  told(node: Nodes | undefined): string {
    if (!node) return "";
    const said = readable(proseOf(node), this.#names).trim();
    const named = this.citedIn([node]).filter((name) => !said.includes(name));
    return bounded(
      said && named.length > 0 ? said + this.#names.wording.brackets(this.joined(named)) : said || this.joined(named),
    );
  }

  /** The sources and footnotes that these nodes point to, in words. */
  citedIn(nodes: Nodes[]): string[] {
    const addresses = new Map<string, string[]>();
    const remarks: string[] = [];
    const add = (address: string) => {
      const key = this.#names.keyOf(address);
      addresses.set(key, [...new Set(addresses.get(key)).add(address)]);
    };
    for (const node of nodes) {
      visit(node, (inner) => {
        const url = this.#notes.urlOf(inner) ?? "";
        if (isOwn(url) || isWeb(url)) add(url);
        if (inner.type !== "footnoteReference") return;
        const { cited, working, remark } = this.#notes.read(inner.identifier);
        for (const { address } of cited) add(address);
        remarks.push(remark.length > 0 ? readable(proseOf(remark), this.#names).trim() : working);
      });
    }
    return [...remarks.filter(Boolean), ...[...addresses.values()].map((places) => this.#nameOf(places))];
  }

  /** A page is named with its address, since a cell has no footnote to hold that. */
  #nameOf(places: string[]): string {
    const [first = ""] = places;
    return isWeb(first)
      ? [this.#names.storedTitle(first), printedAddress(first)].filter(Boolean).join(this.#names.wording.comma)
      : this.#names.nameAll(places);
  }

  joined(parts: string[]): string {
    return [...new Set(parts.filter(Boolean))].join(this.#names.wording.semicolon);
  }
}

function codeIn(node: Nodes): string | undefined {
  if (node.type === "inlineCode") return node.value;
  return "children" in node ? node.children.map(codeIn).find((code) => code !== undefined) : undefined;
}

function bounded(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  throw fault(`A text of ${text.length} characters is more than a cell holds.`, "Shorten it.");
}

/** Whether the whole of a cell's words is set in this way. */
export const isSetIn = (type: "strong" | "emphasis", cell: TableCell | undefined) =>
  cell?.children[0]?.type === type && proseOf(cell.children.slice(1)).trim() === "";

/** An amount that was left as text would count as nothing in a sum. */
export function refuseUnreadAmount({ value }: Input, isAmongNumbers = false): void {
  if (typeof value !== "string") return;
  const looksLikeOne = /^[-−+~(]?\s?\p{Sc}?\s?\d[\d.,' ]*\s?(?:k|m|mn|bn|x|million|thousand)?\s?[\p{Sc}%)]?$/iu.test(
    value,
  );
  if (isAmongNumbers ? !/\d/.test(value) : !looksLikeOne || /^0\d+$|^\d{16,}$/.test(value)) return;
  throw fault(
    `"${value}" cannot be read as a number.`,
    "Write it out, as 1200000, €4.50, 12% or 2027-03-31, with one decimal mark throughout and other words in its unit.",
  );
}
