import type { Root } from "mdast";
import { mentions } from "../../core/terms.ts";
import { proseOf } from "../../formats/markdown.ts";

/** `start` and `end` are the offsets of the heading's own line. */
export type Heading = { title: string; depth: number; start: number; end: number };

export function headingsOf(tree: Root): Heading[] {
  return tree.children.flatMap((node) => {
    if (node.type !== "heading") return [];
    const title = proseOf(node).trim();
    const { start, end } = node.position ?? {};
    return title ? [{ title, depth: node.depth, start: start?.offset ?? 0, end: end?.offset ?? 0 }] : [];
  });
}

/** A heading's words, without the numbering, case and punctuation in which two spellings of it may differ. */
export function headingKey(title: string): string {
  const words = title
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^#+\s*/, "")
    .replace(/^(\d{1,2}(\.\d+)*[.)、]|\d{1,2}(\.\d+)+\s|[一二三四五六七八九十]+、)/, "")
    .replaceAll("&", " and ")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join(" ") ?? title;
}

/** Those of `wanted` that are part of no heading. */
export function missingHeadings(tree: Root, wanted: readonly string[]): string[] {
  const found = headingsOf(tree).map(({ title }) => headingKey(title));
  return wanted.filter((title) => !found.some((heading) => mentions(heading, headingKey(title), "whole")));
}
