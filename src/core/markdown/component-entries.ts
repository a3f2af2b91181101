import type { ListItem, Paragraph, PhrasingContent, RootContent, Text } from "mdast";
import { visit } from "unist-util-visit";
import { ARROW } from "../components/signs.ts";

declare module "mdast" {
  interface ListItemData {
    icon?: string;
  }
  interface StrongData {
    isHead?: boolean;
  }
}

const ICON = /^:([a-z][\w-]*):\s*/;
/** "Pilot: twelve sites", and not "9:30" or an address. */
const UNMARKED_HEAD = /^.{1,60}?(?::(?=\s)|：)/;
/** "2024 – Pilot", and not a span of time: "Q1 – Q2 Pilot" or "May – June Pilot". */
const DASHED_HEAD =
  /^[^\s=]+(?: [^\s=]+){0,2}?(?= [-–—] (?!\S*\d|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:\b|r?uary|ch|il|[ey]\b|ust|t\b|t?ember|ober)))/;
const LANDMARK = /[:： ]/g;

export function opensWithIcon(node: PhrasingContent | undefined): boolean {
  return node?.type === "text" && ICON.test(node.value);
}

/** Takes each item's icon out of its words, and sets its head in bold if only a colon or a dash marks it. */
export function markEntries(body: RootContent[], source: string): void {
  const top = body.flatMap((node) => (node.type === "list" ? node.children : []));
  // A dash has other uses, so it ends a head only where every item has one.
  const areDashed = top.length > 1 && top.every(isDashed);
  visit({ type: "root" as const, children: body }, "listItem", (item) => {
    const [line] = item.children;
    if (line?.type !== "paragraph") return;
    cutOpening(item, line, areDashed && top.includes(item) ? DASHED_HEAD : UNMARKED_HEAD, source);
    if (line.children[0]?.type === "strong") line.children[0].data = { isHead: true };
  });
}

function isDashed({ children: [line] }: ListItem): boolean {
  const first = line?.type === "paragraph" ? line.children[0] : undefined;
  const words = first?.type === "text" ? first.value.replace(ICON, "") : "";
  return DASHED_HEAD.test(words) && !UNMARKED_HEAD.test(words) && !ARROW.test(words);
}

function cutOpening(item: ListItem, line: Paragraph, unmarked: RegExp, source: string): void {
  const [opening] = line.children;
  const holder = opening?.type === "strong" ? opening : line;
  const [first, ...rest] = holder.children;
  if (first?.type !== "text") return;
  const [shortcode = "", icon] = ICON.exec(first.value) ?? [];
  if (icon) item.data = { icon };
  const from = shortcode.length;
  const to = from + ((holder === line && unmarked.exec(first.value.slice(from))?.[0].length) || 0);
  const words = sliceOf(first, source, from, to);
  const head: PhrasingContent[] = to > from ? [{ type: "strong", children: [words], position: words.position }] : [];
  holder.children = [...head, ...(to < first.value.length ? [sliceOf(first, source, to)] : []), ...rest];
}

/** An item's bold opening with the marks of its notes, and the rest of its line. A drawing sets them apart. */
export function headAndRestOf({ children }: Paragraph): PhrasingContent[][] {
  const end = children.findIndex(({ type }, index) => index > 0 && type !== "footnoteReference");
  return children[0]?.type === "strong" && end > 0 ? [children.slice(0, end), children.slice(end)] : [children];
}

/** Every cut is at or just after a colon or a space. Counting those finds it in the source, past any escape or entity. */
function sliceOf({ value, position }: Text, source: string, from: number, to?: number): Text {
  const first = position?.start.offset ?? 0;
  const written = [...source.slice(first, position?.end.offset).matchAll(LANDMARK)];
  const at = (index: number) => {
    const before = [...value.slice(0, index + 1).matchAll(LANDMARK)];
    const shift = (written[before.length - 1]?.index ?? 0) - (before.at(-1)?.index ?? 0);
    return position && { ...position.start, offset: first + index + shift };
  };
  const [start, end] = [at(from), to === undefined ? position?.end : at(to)];
  return { type: "text", value: value.slice(from, to), position: start && end && { start, end } };
}
