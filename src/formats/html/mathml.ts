import { baseOf, grouped, script } from "../ooxml/math.ts";

/** Puts each equation's text in its place, written as those of Office files are. */
export function replaceMath(document: Document): void {
  for (const math of document.querySelectorAll("math")) {
    // KaTeX and MathJax draw a copy beside it, which they hide from screen readers.
    const { nextElementSibling, previousElementSibling, childNodes } = math.parentElement ?? math;
    for (const copy of childNodes.length === 1 ? [nextElementSibling, previousElementSibling] : [])
      if (copy?.getAttribute("aria-hidden") === "true") copy.remove();
    const text = document.createElement("span");
    text.setAttribute("style", `display:${math.getAttribute("display") === "block" ? "block" : "inline-block"}`);
    text.textContent = textOf(math).replace(/[\u2061-\u2064]/g, "");
    math.replaceWith(text);
  }
}

function textOf(element: Element): string {
  const parts = [...element.children].map(textOf);
  const [first = "", second = "", third = ""] = parts;
  switch (element.localName) {
    case "annotation":
    case "annotation-xml":
    case "mphantom":
      return "";
    case "mspace":
      return " ";
    case "mfrac":
      if (Number.parseFloat(element.getAttribute("linethickness") ?? "") === 0) return `${first} over ${second}`;
      return `${grouped(first)}/${grouped(second)}`;
    case "mover":
    case "msup":
      return baseOf(first) + script(second, "sup");
    case "munder":
    case "msub":
      return baseOf(first) + script(second, "sub");
    case "munderover":
    case "msubsup":
      return baseOf(first) + script(second, "sub") + script(third, "sup");
    case "msqrt":
      return `√${grouped(rowOf(element, parts))}`;
    case "mroot":
      return `root(${second}, ${first})`;
    case "mfenced":
      return (element.getAttribute("open") ?? "(") + parts.join(", ") + (element.getAttribute("close") ?? ")");
    case "mtable":
      return parts.join("; ");
    case "mtr":
    case "mmultiscripts":
      return parts.filter(Boolean).join(", ");
    default:
      return parts.length > 0 ? rowOf(element, parts) : (element.textContent?.trim() ?? "");
  }
}

/** Neighbours are kept apart where they would read as one: 2 1/4, 1/2 m, x^n y. */
function rowOf({ children }: Element, parts: string[]): string {
  const names = [...children].map(({ localName }) => localName);
  const written = parts.map((text, at) => {
    const touches = /[\p{L}\p{N})]$/u.test(parts[at - 1]?.slice(-2) ?? "") && /^[\p{L}\p{N}(]/u.test(text);
    const areSimple = names[at] !== "mfrac" && /^m[ino]$/.test(names[at - 1] ?? "") && !/^\d/.test(text);
    return touches && !areSimple ? ` ${text}` : text;
  });
  return written.join("");
}
