import type { Marks } from "../content/content.ts";
import type { Style } from "./styles.ts";

/** "apart" is in the line, but has room around it. */
export type Display = "block" | "inline" | "apart" | "table" | "rows" | "row" | "cell";

const BLOCKS =
  "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup legend li main menu nav ol p pre search section summary ul";
const BLOCK_TAGS = new Set(BLOCKS.split(" "));
/** By tag, ARIA role or CSS display. */
const TABLE_PARTS: [RegExp, Display][] = [
  [/^(?:table|inline-table)$/, "table"],
  [/^(?:thead|tbody|tfoot|rowgroup|table-(?:row|header|footer)-group)$/, "rows"],
  [/^(?:tr|row|table-row)$/, "row"],
  [/^(?:td|th|(?:grid|table-)?cell|(?:column|row)header)$/, "cell"],
];
/** The names that CSS frameworks give to struck text. Their style sheets are seldom in the page. */
const STRUCK_CLASS = /(?:^|[\s-])(?:line-through|strike(?:-?through)?)(?:\s|$)/i;
/** Icons are nudged by less. */
const LIFT = /^-0?\.[3-9]\d*em$/;

export function displayOf(element: Element, style: Style): Display {
  const { display = "" } = style;
  const role = element.getAttribute("role")?.replace(/^(?:tree)?grid$/, "table") ?? "";
  const names = [element.localName, role, display];
  const part = TABLE_PARTS.find(([pattern]) => names.some((name) => pattern.test(name)));
  if (part) return part[1];
  if (display.startsWith("inline-") || element.localName === "button") return "apart";
  if (/^(?:block|flex|grid|list-item|flow-root)/.test(display)) return "block";
  if (BLOCK_TAGS.has(element.localName) && display !== "inline") return "block";
  if (isLifted(style)) return "inline";
  return BLOCK_TAGS.has(element.localName) || Object.entries(style).some(makesRoom) ? "apart" : "inline";
}

function isLifted({ position, top = "" }: Style): boolean {
  return position === "relative" && LIFT.test(top);
}

function makesRoom([name, value = ""]: [string, string | undefined]): boolean {
  if (/^(?:margin|padding)/.test(name)) return /[1-9]/.test(value);
  return /^(?:float|position|vertical-align)$/.test(name) && !/^(?:none|static|baseline|super|sub)$/.test(value);
}

/** The marks that an element adds to those around it. */
export function marksOf(element: Element, style: Style): Marks {
  const tag = element.localName;
  const isStruck = /^(?:s|del|strike)$/.test(tag) || STRUCK_CLASS.test(element.getAttribute("class") ?? "");
  const marks = {
    bold: tag === "b" || tag === "strong",
    italic: tag === "i" || tag === "em",
    code: tag === "code",
    struck: style["text-decoration"]?.includes("line-through") ?? isStruck,
    raised: tag === "sup" || style["vertical-align"] === "super" || isLifted(style),
    lowered: tag === "sub" || style["vertical-align"] === "sub",
  };
  return Object.fromEntries(Object.entries(marks).filter(([, isSet]) => isSet));
}
