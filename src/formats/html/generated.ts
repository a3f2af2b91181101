export type Side = "before" | "after";

/** Marks the place of a number that CSS counts. */
export const COUNTED = "data-handover-counted";

const PIECE = /"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|(attr|counters?|url)\(([^)]*)\)|\//g;
/** Arrows, bullets and quotation marks only adorn. */
const TELLS = /[\p{L}\p{N}\p{Sc}%‰°±+−–()<>≤≥≈✓✔✗✘☑☐-]/u;
const HOLDS_NO_TEXT = /^(?:html|head|style|script|title|textarea|select|option|table|thead|tbody|tfoot|tr)$/;

/** Adds the text of a `::before` or `::after` rule, such as a sign or a unit, as an element with that rule's style. */
export function addGenerated(element: Element, side: Side, content: string, style: string): void {
  const text = textOf(content, element);
  const isCounted = /\bcounters?\(/.test(content);
  const isTooltip =
    /opacity:0(?:;|$)/.test(style) || (content.includes("attr(") && style.includes("position:absolute"));
  if (HOLDS_NO_TEXT.test(element.localName) || isTooltip || !(isCounted || TELLS.test(text))) return;
  // A dash before an item is its bullet, and no minus.
  if (element.localName === "li" && /^[+–-]\s*$/.test(text)) return;
  const span = element.ownerDocument.createElement("span");
  if (isCounted) span.setAttribute(COUNTED, "");
  else span.textContent = /position:absolute|float:/.test(style) ? ` ${text} ` : text;
  span.setAttribute("style", style);
  if (side === "before") element.prepend(span);
  else element.append(span);
}

function textOf(content: string, element: Element): string {
  let text = "";
  for (const [piece, double, single, call, name = ""] of content.matchAll(PIECE)) {
    // What follows a slash is for screen readers.
    if (piece === "/") break;
    text += call === "attr" ? (element.getAttribute(name.trim()) ?? "") : unescaped(double ?? single ?? "");
  }
  return text;
}

function unescaped(text: string): string {
  return text.replace(
    /\\(?:([\da-f]{1,6}) ?|(.))/gi,
    (_, hex, sign) => sign ?? String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 0x10ffff)),
  );
}
