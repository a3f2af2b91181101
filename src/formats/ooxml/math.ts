import { setAside, shifted } from "../content/notation.ts";
import { child, children, type Element, localAttribute } from "./xml.ts";

const UNSEEN = /Pr$|^(?:del|moveFrom|Fallback)$/;
const SCRIPTED = /^(?:sSub|sSup|sSubSup|rad|func|nary|limLow|limUpp)$/;
const OPERAND_START = /^[\p{L}\p{N}(√∛∜]/u;
const OPERAND_END = /[\p{L}\p{N})]$/u;
const ROOTS: Record<string, string> = { "": "√", 2: "√", 3: "∛", 4: "∜" };

/** An equation of Word or PowerPoint (`oMath`, `oMathPara`, or what holds them) on one line: V = P(1+r)^n. */
export function textOfMath(element: Element): string {
  // PowerPoint stores its variables as Unicode's italic letters, which no search would find.
  return textOf(element)
    .replace(/[\u{1d400}-\u{1d49b}\u{1d6a8}-\u{1d7ff}ℎ]/gu, (letter) => letter.normalize("NFKC"))
    .replace(/[\u200b\u2061-\u2064]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function textOf(element: Element): string {
  const part = (name: string) => rowOf(child(element, name)).trim();
  const each = (name: string, parent = element) => children(parent, name).map((one) => rowOf(one).trim());
  const setting = (name: string, usual: string) => {
    const stated = child(element, `${element.localName}Pr`, name);
    return stated ? (localAttribute(stated, "val") ?? "") : usual;
  };
  const isOff = (name: string, usual: string) => /^(?:0|off|false)$/.test(setting(name, usual));
  const limit = (name: "sub" | "sup") => (isOff(`${name}Hide`, "0") ? script(part(name), name) : "");
  switch (element.localName) {
    case "t":
      return element.textContent ?? "";
    case "oMathPara":
      return each("oMath").join("; ");
    case "eqArr":
      // An ampersand only aligns the lines.
      return each("e").join("; ").replaceAll("&", "");
    case "f":
      if (setting("type", "bar") === "noBar") return `${part("num")} over ${part("den")}`;
      return `${grouped(part("num"))}/${grouped(part("den"))}`;
    case "sSub":
    case "sSup":
    case "sSubSup":
      return baseOf(part("e")) + limit("sub") + limit("sup");
    case "sPre":
      return ` ${limit("sub")}${limit("sup")} ${part("e")}`;
    case "limLow":
    case "limUpp":
      return part("e") + script(part("lim"), element.localName === "limLow" ? "sub" : "sup");
    case "rad": {
      const degree = isOff("degHide", "0") ? part("deg") : "";
      return Object.hasOwn(ROOTS, degree) ? ROOTS[degree] + grouped(part("e")) : `root(${degree}, ${part("e")})`;
    }
    case "nary":
      return `${setting("chr", "∫")}${limit("sub")}${limit("sup")} ${part("e")}`;
    case "d":
      return setting("begChr", "(") + each("e").join(setting("sepChr", "|")) + setting("endChr", ")");
    case "func":
      return part("fName") + (isBracketed(part("e")) ? part("e") : `(${part("e")})`);
    case "m":
      return `[${children(element, "mr")
        .map((row) => each("e", row).join(", "))
        .join("; ")}]`;
    case "acc":
      return grouped(part("e")) + setting("chr", "\u0302");
    case "bar":
      return grouped(part("e")) + (setting("pos", "bot") === "top" ? "\u0305" : "\u0332");
    case "groupChr":
      return grouped(part("e"));
    case "borderBox":
      return ["strikeH", "strikeBLTR", "strikeTLBR"].every((name) => isOff(name, "0"))
        ? part("e")
        : setAside(part("e"), "struck");
    case "phant":
      return isOff("show", "1") ? "" : part("e");
    default:
      return rowOf(element);
  }
}

/** Neighbours are kept apart where they would read as one: 2 1/4, (1/2)m, x^n y. */
function rowOf(parent: Element | undefined): string {
  const pieces = children(parent)
    .filter(({ localName }) => !UNSEEN.test(localName ?? ""))
    .map((element) => ({ name: element.localName ?? "", text: textOf(element) }))
    .filter(({ text }) => text);
  const written = pieces.map(({ name, text }, index) => {
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    const isFollowed = OPERAND_START.test(after?.text ?? "");
    if (name === "f" && (isFollowed || /[/÷]$/.test(before?.text ?? ""))) return `(${text})`;
    const follows = OPERAND_END.test(before?.text.slice(-2) ?? "");
    const joinsDigits = /\d$/.test(before?.text.slice(-1) ?? "") && /^\d/.test(text) && name !== "r" && name !== "t";
    const lead = joinsDigits || (follows && (name === "f" || name === "func")) ? " " : "";
    return lead + text + (SCRIPTED.test(name) && isFollowed && /[\p{L}\d]$/u.test(text.slice(-2)) ? " " : "");
  });
  return written.join("");
}

export function script(text: string, side: "sub" | "sup"): string {
  if (/^[-−+]?\d+$/.test(text)) return shifted({ text, raised: side === "sup", lowered: side === "sub" });
  if (!text || /^[′″‴'*°∘]+$/.test(text)) return text;
  return (side === "sup" ? "^" : "_") + (text.length === 1 || isBracketed(text) ? text : `(${text})`);
}

/** A word such as "sin" or "log" takes its script without brackets. */
export function baseOf(text: string): string {
  return /^[\p{L}\p{M}\d.,]*$/u.test(text) ? text : grouped(text);
}

export function grouped(text: string): string {
  return /^(?:\d+(?:[.,]\d+)*|\P{M}\p{M}*\p{No}*)$/u.test(text) || isBracketed(text) ? text : `(${text})`;
}

/** True of "(a+b)", but not of "(a)+(b)". */
function isBracketed(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if ("([{".includes(text.charAt(at))) depth++;
    if (")]}".includes(text.charAt(at))) depth--;
    if (depth <= 0) return at > 0 && at === text.length - 1;
  }
  return false;
}
