import { lettersOf } from "../ooxml/symbol-fonts.ts";
import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";
import { findAll, integerOf, settingOf, switchOf } from "./markup.ts";

/** These mark a place or set a value, and show nothing of their own. */
const SILENT = /^(?:XE|TC|TA|RD|SET|ASK|IF|NEXT|PRIVATE|ADVANCE|ADDIN|FORMTEXT|TOC|HYPERLINK|PAGEREF|)$/;
const PAGE_NUMBER = /^(?:PAGE|NUMPAGES|SECTIONPAGES)$/;
const DEEPEST = 50;

/** A field is stored as its code, then the result that it last had. */
export type Field = {
  code: string;
  /** Such as "HYPERLINK". It is known once the code has ended. */
  name?: string;
  link?: string;
  form?: Element;
  hasResult?: boolean;
};

/** The fields that are open in one run of text. A field may hold others, and span many paragraphs. */
export class Fields {
  readonly #open: Field[] = [];
  readonly #root: Element;
  readonly #sequences = new Map<string, number>();
  #unpaired: Set<Element> | undefined;

  constructor(root: Element) {
    this.#root = root;
  }

  get innermost(): Field | undefined {
    return this.#open.at(-1);
  }

  /** Whether what is read now belongs to a field's code, as does the result of a field within that code. */
  get inCode(): boolean {
    return this.#open.some(({ name }) => name === undefined);
  }

  find(wanted: (field: Field) => unknown): Field | undefined {
    return this.#open.findLast(wanted);
  }

  /** "begin", "separate" or "end". A field that never ends would swallow the rest of the text, so it never begins. */
  stepOf(character: Element): string | undefined {
    this.#unpaired ??= unpairedIn(this.#root);
    return this.#unpaired.has(character) ? undefined : localAttribute(character, "fldCharType");
  }

  begin(code: string, form?: Element): void {
    this.#open.push({ code, form });
  }

  addCode(code: string): void {
    if (this.innermost) this.innermost.code += code;
  }

  separate(): void {
    const field = this.innermost;
    if (!field || field.name !== undefined) return;
    field.name = /^\s*(=|\w*)/.exec(field.code)?.[1]?.toUpperCase() ?? "";
    if (field.name === "HYPERLINK") field.link = addressOf(field);
  }

  markResult(): void {
    for (const field of this.#open) field.hasResult = true;
  }

  end(): Field | undefined {
    this.separate();
    return this.#open.pop();
  }

  /** What a field that has ended shows besides its stored result. Undefined if that is not known. */
  shownBy({ code, name = "", form, hasResult }: Field): string | undefined {
    const answer = answerOf(form);
    if (answer !== undefined) return answer;
    if (name === "SEQ" || name === "AUTONUM") {
      const sequence = `${name} ${argumentsOf(code)[0]}`;
      const number = Number(/\\r\s*(\d+)/.exec(code)?.[1] ?? (this.#sequences.get(sequence) ?? 0) + 1);
      this.#sequences.set(sequence, number);
      return hasResult || /\\h/.test(code) ? "" : `${number}${name === "SEQ" ? "" : "."}`;
    }
    if (hasResult || SILENT.test(name) || PAGE_NUMBER.test(name)) return "";
    if (name !== "SYMBOL") return undefined;
    return lettersOf(String.fromCharCode(Number(argumentsOf(code)[0])), /\\f\s*"([^"]*)"/.exec(code)?.[1]);
  }
}

export function isPageNumber({ name = "" }: Field): boolean {
  return PAGE_NUMBER.test(name);
}

/** The words of a field's code that follow its name. */
export function argumentsOf(code: string): string[] {
  return [...code.slice(0, 4000).matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word).slice(1);
}

/** Where a HYPERLINK field leads, unless that is within the document. */
function addressOf({ code }: Field): string | undefined {
  const words = argumentsOf(code);
  const address = words.find((word, at) => !word.startsWith("\\") && !/^\\[lot]$/.test(words[at - 1] ?? ""));
  const anchor = words.includes("\\l") ? words[words.indexOf("\\l") + 1] : "";
  return address && (anchor ? `${address}#${anchor}` : address);
}

/** What the checkbox or drop-down of an older form shows. Neither stores it as text. */
export function answerOf(form: Element | undefined): string | undefined {
  const [box, list] = [child(form, "checkBox"), child(form, "ddList")];
  if (box) return (switchOf(box, "checked") ?? switchOf(box, "default")) ? "☑" : "☐";
  const chosen = integerOf(list, "result") ?? integerOf(list, "default") ?? 0;
  return list && (settingOf(children(list, "listEntry")[chosen]) ?? "");
}

/** The marks of fields that have no start or no end, or lie too deep in others. */
function unpairedIn(root: Element): Set<Element> {
  const open: Element[][] = [];
  const unpaired: Element[][] = [];
  for (const character of findAll(root, ["fldChar"])) {
    const step = localAttribute(character, "fldCharType");
    if (step === "begin") open.push([]);
    open.at(-1)?.push(character);
    if (step !== "end") continue;
    const field = open.pop() ?? [character];
    if (field.length === 1 || open.length >= DEEPEST) unpaired.push(field);
  }
  return new Set([...open, ...unpaired].flat());
}
