import { unescape as unescaped } from "node:querystring";
import type { Link, PhrasingContent } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import type { Source } from "../../core/source.ts";
import type { Wording } from "../../core/wording.ts";

/** An address that means something only inside the project, written as bare text. */
export const OWN_ADDRESS = /(attachment:[^\s<>()，。；、]*[^\s<>().,;，。；、]|query:[0-9a-f]{4,})/;

export const isOwn = (url: string) => /^(attachment|query):/i.test(url);
export const isWeb = (url: string) => /^https?:\/\/\S/i.test(url);

/** Turns addresses into what a reader outside the project can follow. */
export class References {
  readonly #sources: Map<string, Source>;
  readonly #wording: Wording;

  constructor(sources: Source[], wording: Wording) {
    this.#sources = new Map(
      sources.flatMap((source) => [source.address, ...source.aliases].map((name) => [unescaped(name), source])),
    );
    this.#wording = wording;
  }

  /** "report.pdf, page 12", or a page's title and its address. */
  describe(url: string): PhrasingContent[] {
    const [address = "", fragment = ""] = url.split(/#(.*)/s).map((piece) => unescaped(piece));
    const title = this.#sources.get(address)?.title ?? "";
    const { comma, computed } = this.#wording;
    if (/^query:/i.test(url)) return [text(computed(title.replace(/^Computed from /, "")))];
    if (isOwn(url))
      return [text([address.slice("attachment:".length), this.#place(fragment)].filter(Boolean).join(comma))];
    if (!isWeb(url)) return [text(url)];
    return [text(title && title + comma), { type: "link", url, children: [text(unescaped(url))] }];
  }

  /** A link where no note can follow it, as in a note or a list of sources: its words, then what it points to. */
  spellOut({ url, children }: Link): PhrasingContent[] {
    const words = textOf(children).trim();
    if (isWeb(url))
      return [...children, text(this.#wording.comma), { type: "link", url, children: [text(unescaped(url))] }];
    const description = textOf(this.describe(url));
    const [file = ""] = description.split(this.#wording.comma);
    const repeats = !words || OWN_ADDRESS.test(words) || words.includes(file) || description.includes(words);
    if (repeats) return [text(description)];
    return [...children, text(this.#wording.brackets(description.replace(/^Computed/, "computed")))];
  }

  #place(fragment: string): string {
    const [, unit = "", number = ""] = /^(page|slide|section)s?=([\d–-]+)/i.exec(fragment) ?? [];
    if (/page/i.test(unit)) return this.#wording.page(number.replace("-", "–"));
    if (/slide/i.test(unit)) return this.#wording.slide(number.replace("-", "–"));
    // Sections are cut by length, so their numbers would mean nothing to someone who opens the file.
    if (unit || !fragment) return "";
    const [, sheet = "", cells = ""] = /^(?:'?(.*?)'?!)?([A-Z]+\d*(?::[A-Z]+\d*)?)$/i.exec(fragment) ?? [];
    return sheet || cells.includes(":")
      ? [sheet && this.#wording.sheet(sheet), cells && this.#wording.cells(cells)]
          .filter(Boolean)
          .join(this.#wording.comma)
      : fragment;
  }
}

export function text(value: string): PhrasingContent {
  return { type: "text", value };
}
