import { type Formula, parseFormula } from "./formula.ts";
import type { Source } from "./source.ts";
import { decodedAddress, placesInWords } from "./source-places.ts";
import { type Wording, wordingFor } from "./wording.ts";

type Named = Pick<Source, "address" | "title"> &
  Partial<Pick<Source, "aliases" | "assumptions" | "firstTitle" | "inputs">>;

type Naming = {
  language?: string;
  citedIn?: string;
  /** What the author calls attached files, by their file names. */
  called?: Record<string, string>;
};

const QUERY = /query:\w+/gi;
const COMPUTED_TITLE = /^(?:(.*), c|C)omputed from (.*)$/s;

/** Names cited sources as a reader outside the project knows them. */
export class SourceNames {
  readonly wording: Wording;
  readonly #sources: Map<string, Named>;
  readonly #queries: string[];
  readonly #called: Map<string, string>;

  /** Computed results that share a title are numbered: as the Markdown `citedIn` cites them, or else as stored. */
  constructor(sources: Named[], { language = "en", citedIn, called = {} }: Naming = {}) {
    this.#called = new Map(Object.entries(called));
    this.wording = wordingFor(language);
    this.#sources = new Map(
      sources.flatMap((source) => [source.address, ...(source.aliases ?? [])].map((name) => [baseOf(name), source])),
    );
    const queries = (citedIn ?? sources.map(({ address }) => address).join(" ")).match(QUERY) ?? [];
    this.#queries = [...new Set(queries.map(baseOf))];
  }

  /** What all places of one source share, as do all results that are credited to the same files. */
  keyOf(address: string): string {
    const credits = /^query:/i.test(address) ? this.credits(address) : [];
    if (credits.length > 0) return credits.join("\n");
    return baseOf(this.#sources.get(baseOf(address))?.address ?? address);
  }

  /** "review.pdf, page 3"; "sales.xlsx, sheet Q3, cell C7"; a web page's title. */
  name(address: string): string {
    return this.nameAll([address]);
  }

  /** Several places of one source: "review.pdf, pages 3–4, 9". With `cells: false`, a workbook is named by its sheets. */
  nameAll(addresses: string[], { cells = true } = {}): string {
    const [first = ""] = addresses;
    // The reader has no computed result to open, so its cells would lead nowhere.
    const places = /^query:/i.test(first) ? "" : placesInWords(addresses, this.wording, { cells });
    return [this.title(first), places].filter(Boolean).join(this.wording.comma);
  }

  /** The source alone. A web page that was never opened is named by its site. */
  title(address: string): string {
    const base = baseOf(address);
    const file = this.#fileName(base);
    if (file) return this.#calledIn(base)[0] ?? file;
    if (!/^query:/i.test(base)) return this.storedTitle(address) || (URL.parse(base)?.hostname ?? "") || base;
    const credits = this.credits(base);
    if (credits.length > 0) return credits.join(this.wording.semicolon);
    const title = this.#computed(base);
    const alike = this.#queries.filter((other) => this.#computed(other) === title);
    const number = alike.length > 1 ? alike.indexOf(base) + 1 : 0;
    return number ? title + this.wording.brackets(this.wording.calculation(number)) : title;
  }

  /** What the author calls this file, or the files that this result is computed from. None, unless all have such a name. */
  credits(address: string): string[] {
    return this.assumed(address) ? [] : this.#calledIn(baseOf(address));
  }

  /** For where room is short: a computed result is named by its subject alone, if no other has the same. */
  subject(address: string): string {
    const subjectOf = (query: string) => COMPUTED_TITLE.exec(this.storedTitle(query))?.[1];
    const subject = /^query:/i.test(address) && subjectOf(address);
    if (subject && this.#queries.filter((other) => subjectOf(other) === subject).length === 1) return subject;
    const assumed = this.assumed(address);
    return assumed ? this.title(address).replace(this.wording.comma + assumed, "") : this.title(address);
  }

  /** "assuming yearly growth 5%", or empty. A computed result's title ends in it. */
  assumed(address: string): string {
    const { assumptions = [] } = this.#sources.get(baseOf(address)) ?? {};
    const { assuming, comma } = this.wording;
    return assumptions.length > 0 ? assuming(assumptions.map(assumptionInWords).join(comma)) : "";
  }

  storedTitle(address: string): string {
    return this.#sources.get(baseOf(address))?.title ?? "";
  }

  /** A later version of a file has an address of its own, which is not its name. */
  #fileName(base: string): string {
    if (this.#sources.get(base)?.firstTitle) return this.storedTitle(base);
    return /^attachment:/i.test(base) ? base.slice("attachment:".length) : "";
  }

  #calledIn(base: string): string[] {
    const { inputs = [base] } = this.#sources.get(base) ?? {};
    const names = inputs.map(baseOf).map((input) => {
      const { firstTitle = "" } = this.#sources.get(input) ?? {};
      return this.#called.get(this.#fileName(input)) ?? this.#called.get(firstTitle);
    });
    return names.every((name) => name !== undefined) ? names : [];
  }

  #computed(address: string): string {
    const title = this.storedTitle(address);
    const { comma, computed } = this.wording;
    const [, subject = "", origin] = COMPUTED_TITLE.exec(title) ?? [];
    const named =
      origin === undefined
        ? title || computed("")
        : continued(subject, comma, computed(this.#calledIn(address).join(comma) || origin));
    return [named, this.assumed(address)].filter(Boolean).join(comma);
  }
}

/** "Calculated as 150 divided by 230". Null for text that is no arithmetic. */
export function formulaInWords(written: string, wording: Wording = wordingFor("en")): string | null {
  const formula = /^\s*[=＝]/.test(written) ? parseFormula(written) : null;
  return formula && wording.calculatedAs(spoken(formula, wording));
}

/** Joins a phrase that could open a sentence to the words before it. */
export function continued(before: string, joint: string, phrase: string): string {
  return before ? before + joint + midSentence(phrase) : phrase;
}

/** Only Handover's own opening words lose their capital. A title keeps it. */
export function midSentence(phrase: string): string {
  return phrase.replace(/^(Computed from|Calculated as|Berechnet|Calculado|Calculé) /, (words) => words.toLowerCase());
}

/** Words have no order of operations, so each step inside another has brackets, unless it continues a plain run. */
function spoken(formula: Formula, wording: Wording): string {
  // A space groups digits in any language.
  if ("value" in formula)
    return formula.written.replace(/^\d{5,}/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, "\u00a0"));
  const { operator, left, right } = formula;
  const step = (part: Formula, continues = false) => {
    const words = spoken(part, wording);
    const isPlain = "value" in part || continues || (isNegation(part) && operator !== "^");
    return isPlain ? words : wording.brackets(words).trim();
  };
  if (isNegation(formula)) return wording.operators.negative.replace("_", step(right));
  const run = ["+-", "*"].find((signs) => signs.includes(operator)) ?? "";
  const operands = [step(left, "operator" in left && run.includes(left.operator)), step(right)];
  return wording.operators[operator as "+"].replace(/_/g, () => operands.shift() ?? "");
}

const isNegation = (formula: Formula) => "left" in formula && "role" in formula.left && formula.left.role === "-";

/** A share is stored as 0.05, and only its name tells it from a price of 0.05. */
function assumptionInWords({ name, value }: { name: string; value: number }): string {
  const words = name
    .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
  const isShare =
    Math.abs(value) < 1 &&
    /growth|rate|share|increase|rise|discount|tax|interest|margin|inflation|churn|percent|%|率/i.test(words);
  const style = isShare ? "percent" : "decimal";
  const useGrouping = Math.abs(value) >= 10_000;
  return `${words.replaceAll("_", " ")} ${value.toLocaleString("en-US", { style, useGrouping, maximumFractionDigits: 6 })}`;
}

const baseOf = (address: string) => decodedAddress(address.split("#")[0] ?? "");
