import type { Link, PhrasingContent, Root } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import { midSentence, type SourceNames } from "../../core/source-names.ts";
import { MOST_CELLS, printedAddress } from "../../core/source-places.ts";
import { isCitationMarker } from "../citation-marker.ts";
import { isOwn, isWeb, OWN_ADDRESS } from "../cited/addresses.ts";
import type { Cited } from "../cited/footnotes.ts";

/** Turns addresses into what a reader outside the project can follow. */
export class References {
  readonly names: SourceNames;
  /** The places that the document cites in each source. */
  readonly #places = new Map<string, Set<string>>();

  constructor(tree: Root, names: SourceNames) {
    this.names = names;
    visit(tree, "link", ({ url }) => {
      const key = names.keyOf(url);
      this.#places.set(key, (this.#places.get(key) ?? new Set()).add(url));
    });
  }

  /** "report.pdf, page 12", or a page's title and its address. */
  describe(url: string): PhrasingContent[] {
    return isOwn(url) || isWeb(url) ? this.#spelt([url], []) : [text(url)];
  }

  /** A link where no note can follow it, as in a note or a list of sources: its words, then what it points to. */
  spellOut({ url, children }: Link): PhrasingContent[] {
    return this.#spelt([url], children);
  }

  /** Each source once, with its places. The cells of a much cited workbook are left to the ledger, so they share a note. */
  list(cited: Cited[]): PhrasingContent[] {
    const keys = [...new Set(cited.map(({ address }) => this.names.keyOf(address)))];
    return keys.flatMap((key, index) => {
      const own = cited.filter(({ address }) => this.names.keyOf(address) === key);
      const { words = "" } = own.find(({ words, address }) => !isCitationMarker(words, address)) ?? {};
      const cells = (this.#places.get(key)?.size ?? 0) <= MOST_CELLS;
      const urls = own.map(({ address }) => address);
      return [...(index > 0 ? [text(this.names.wording.semicolon)] : []), ...this.#spelt(urls, [text(words)], cells)];
    });
  }

  /** The same list within a line: after a colon as it is, and after other words in brackets. */
  listAfter(before: string, cited: Cited[]): PhrasingContent[] {
    const [open = "", close = ""] = /(^|[:：,;，；])\s*$/.test(before)
      ? [" "]
      : this.names.wording.brackets("\n").split("\n");
    return [text(/(^|[\s：，；])$/.test(before) ? open.trim() : open), ...this.list(cited), text(close)];
  }

  #spelt(urls: string[], label: PhrasingContent[], cells = true): PhrasingContent[] {
    const { names } = this;
    const { comma, brackets } = names.wording;
    const [url = ""] = urls;
    const words = textOf(label).trim();
    if (isWeb(url)) {
      const title = words && !isWeb(words) ? label : [text(names.storedTitle(url))];
      const link: Link = { type: "link", url, children: [text(printedAddress(url))] };
      return textOf(title) ? [...title, text(comma), link] : [link];
    }
    const name = names.nameAll(urls, { cells });
    const isTitle =
      words === names.storedTitle(url) || url.startsWith(`attachment:${words}`) || words.includes(names.title(url));
    if (isTitle || OWN_ADDRESS.test(words) || name.includes(words)) return [text(name)];
    return [...label, text(/[)）]$/.test(name) ? comma + midSentence(name) : brackets(midSentence(name)))];
  }
}

export function text(value: string): PhrasingContent {
  return { type: "text", value };
}
