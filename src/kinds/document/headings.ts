import type { Root } from "mdast";
import { mentions } from "../../core/terms.ts";
import { lineOf, proseOf } from "../../formats/markdown.ts";

/** `start` and `end` are the offsets of the heading's own line. */
export type Heading = { title: string; depth: number; line: number; start: number; end: number };

export function headingsOf(tree: Root): Heading[] {
  return tree.children.flatMap((node) => {
    if (node.type !== "heading") return [];
    const title = proseOf(node).trim();
    const { start, end } = node.position ?? {};
    return title
      ? [{ title, depth: node.depth, line: lineOf(node), start: start?.offset ?? 0, end: end?.offset ?? 0 }]
      : [];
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

/** Each of `wanted`, with the first heading that it is part of. */
export function matchHeadings(tree: Root, wanted: readonly string[]): { title: string; heading?: Heading }[] {
  const headings = headingsOf(tree).map((heading) => ({ heading, key: headingKey(heading.title) }));
  return wanted.map((title) => ({
    title,
    heading: headings.find(({ key }) => mentions(key, headingKey(title), "whole"))?.heading,
  }));
}

/** Those of `wanted` that are part of no heading. */
export function missingHeadings(tree: Root, wanted: readonly string[]): string[] {
  return matchHeadings(tree, wanted).flatMap(({ title, heading }) => (heading ? [] : title));
}
