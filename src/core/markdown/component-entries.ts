import type { ListItem, Paragraph, PhrasingContent, Text } from "mdast";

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
const COLON = /[:：]/g;

export function opensWithIcon(node: PhrasingContent | undefined): boolean {
  return node?.type === "text" && ICON.test(node.value);
}

/** Takes an item's icon out of its words, and sets its head in bold if only a colon marks it. */
export function markEntry(item: ListItem, source: string): void {
  const [line] = item.children;
  if (line?.type !== "paragraph") return;
  cutOpening(item, line, source);
  if (line.children[0]?.type === "strong") line.children[0].data = { isHead: true };
}

function cutOpening(item: ListItem, line: Paragraph, source: string): void {
  const [opening] = line.children;
  const holder = opening?.type === "strong" ? opening : line;
  const [first, ...rest] = holder.children;
  if (first?.type !== "text") return;
  const [shortcode = "", icon] = ICON.exec(first.value) ?? [];
  if (icon) item.data = { icon };
  const from = shortcode.length;
  const to = from + ((holder === line && UNMARKED_HEAD.exec(first.value.slice(from))?.[0].length) || 0);
  const words = sliceOf(first, source, from, to);
  const head: PhrasingContent[] = to > from ? [{ type: "strong", children: [words], position: words.position }] : [];
  holder.children = [...head, ...(to < first.value.length ? [sliceOf(first, source, to)] : []), ...rest];
}

/** An item's bold opening with the marks of its notes, and the rest of its line. A drawing sets them apart. */
export function headAndRestOf({ children }: Paragraph): PhrasingContent[][] {
  const end = children.findIndex(({ type }, index) => index > 0 && type !== "footnoteReference");
  return children[0]?.type === "strong" && end > 0 ? [children.slice(0, end), children.slice(end)] : [children];
}

/** Every cut is at or just after a colon. Counting those finds it in the source, past any escape or entity. */
function sliceOf({ value, position }: Text, source: string, from: number, to?: number): Text {
  const first = position?.start.offset ?? 0;
  const written = [...source.slice(first, position?.end.offset).matchAll(COLON)];
  const at = (index: number) => {
    const before = [...value.slice(0, index).matchAll(COLON)];
    const shift = (written[before.length - 1]?.index ?? 0) - (before.at(-1)?.index ?? 0);
    return position && { ...position.start, offset: first + index + shift };
  };
  const [start, end] = [at(from), to === undefined ? position?.end : at(to)];
  return { type: "text", value: value.slice(from, to), position: start && end && { start, end } };
}
