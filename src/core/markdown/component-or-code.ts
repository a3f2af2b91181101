import type { ListItem, Paragraph, Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { ARROW } from "../components/signs.ts";
import { opensWithIcon } from "./component-entries.ts";
import { proseOf } from "./spans.ts";

declare module "mdast" {
  interface CodeData {
    /** Why a list under a component's name is not drawn. */
    undrawn?: string;
  }
}

/** Branches and boxes, as `tree` prints them or as they are typed. */
const LINE_ART = /[\u2500-\u257f]|^[\s|]*[+|`\\]-{2}|^\s*\|\s*$/m;
const FOLDER = /^[\w.@/-]*[\w.]\/(?:\s+(?:#|\/\/|<-|←).*)?$/;
const FILE = /^[\w@/-]*(?:\.[\w-]+)*\.[a-z]\w{0,4}$/;
const LIKE_A_SETTING = /^\s*[\p{L} -]{1,30}[:：]\s*\S/u;

/**
 * "tree" and "diagram" also label plain text, in which some lines may look like a list. Stray lines make a block code,
 * unless it shows that it was written as a component. Then its author is told what has no place in it.
 */
export function isMeantAsComponent(body: RootContent[], hasSettings: boolean): boolean {
  const isHeld = ({ type }: RootContent) => type === "list" || type === "table";
  if (!body.some(isHeld)) return false;
  if (isMarkedUp(body)) return true;
  const words = itemLinesIn(body).map((line) => proseOf(line));
  const strays = body.filter((node) => !isHeld(node) && !isComment(node)).flatMap((node) => proseOf(node).split("\n"));
  if (LINE_ART.test([...words, ...strays].join("\n"))) return false;
  if (hasSettings) return true;
  const listsFiles = words.some((line) => FOLDER.test(line)) || words.filter(isFile).length * 2 > words.length;
  return !listsFiles && strays.every((line) => LIKE_A_SETTING.test(line));
}

/** Some item opens with words in bold or an icon. */
export function isMarkedUp(body: RootContent[]): boolean {
  return itemLinesIn(body).some(({ children: [first] }) => first?.type === "strong" || opensWithIcon(first));
}

function itemLinesIn(body: RootContent[]): Paragraph[] {
  const items: ListItem[] = [];
  visit({ type: "root" as const, children: body }, "listItem", (item) => void items.push(item));
  return items.flatMap(({ children: [line] }) => (line?.type === "paragraph" ? line : []));
}

/** A diagram's lines are often typed without their bullets. */
export function isArrowLine(line: string): boolean {
  return /^[\p{L}\p{N}]/u.test(line.trim()) && ARROW.test(line);
}

/** For a writer who meant these blocks to be drawn. */
export function undrawnNotes(tree: Root): string[] {
  const notes: string[] = [];
  visit(tree, "code", ({ data, position }) => {
    if (data?.undrawn) notes.push(`Line ${position?.start.line} is shown as code, not drawn. ${data.undrawn}`);
  });
  return notes;
}

const isFile = (line: string) => FILE.test(line);

export function isComment(node: RootContent): boolean {
  return node.type === "html" || (node.type === "paragraph" && node.children.every(isComment));
}
