import type { Cited } from "../../../evidence/citations/subject.ts";
import { citationAddress } from "../../../sources/address.ts";
import { newAddress } from "../places/addresses.ts";
import type { Lost } from "../places/lost.ts";
import { escaped } from "../places/names.ts";
import type { Successors } from "../places/successors.ts";
import { type Edit, editsWhere } from "./edits.ts";

const inLink = (title: string) => title.replace(/[\\[\]`*<>]/g, "\\$&");

/** Points every citation at the new data. One whose place is `lost` names the new source as a whole. */
export function newCitations(
  markdown: string,
  cited: Cited,
  next: Successors,
): { edits: Edit[]; lost: Map<string, Lost> } {
  const [addresses, titles, lost] = [new Map<string, string>(), new Map<string, string>(), new Map<string, Lost>()];
  for (const [address, lookup] of cited.lookups) {
    const place = lookup.state === "found" ? lookup.texts[0] : undefined;
    const after = place && next.text(place);
    if (!place || !after) continue;
    const found = newAddress(address, place, after, next);
    if (typeof found !== "string") lost.set(address, found);
    addresses.set(address, typeof found === "string" ? found : citationAddress(after.source));
    titles.set(inLink(place.source.title), inLink(after.source.title));
  }
  const anyOf = (texts: Map<string, string>) =>
    [...texts.keys()]
      .sort((one, other) => other.length - one.length)
      .map(escaped)
      .join("|") || "(?!)";
  const edits = [
    ...editsWhere(
      markdown,
      new RegExp(`(?:${anyOf(addresses)})(?![\\w#%]|\\.\\w)`, "g"),
      (old) => addresses.get(old) ?? old,
    ),
    ...editsWhere(
      markdown,
      new RegExp(`(?<=\\[)(?:${anyOf(titles)})(?=[^\\]\\n]*\\]\\(<?(?:attachment|query):)`, "g"),
      (old) => titles.get(old) ?? old,
    ),
  ];
  return { edits: [...edits, ...pageEdits(markdown, addresses)], lost };
}

/** A link's words may name its page: "[review.pdf, p. 3]". */
function pageEdits(markdown: string, addresses: Map<string, string>): Edit[] {
  const pageOf = (address = "") => /#page=(\d+)/.exec(address)?.[1];
  return [...markdown.matchAll(/(?<=\b(?:p\.|page) ?)\d+(?=[^[\]\n]*\]\(([^\s)]+))/g)].flatMap(
    ({ 0: page, 1: address = "", index }) => {
      const text = page === pageOf(address) && pageOf(addresses.get(address));
      return text ? [{ start: index, end: index + page.length, text }] : [];
    },
  );
}

/** Where a mark such as `[^a]` first stands, apart from its own note. */
export const firstUseOf = (label: string, markdown: string) =>
  markdown.search(new RegExp(`(?<!^)${escaped(label)}`, "im"));

/** Without the notes that only dropped rows or rewritten sentences referred to. */
export function withoutOrphanedNotes(before: string, after: string): string {
  const isUsed = (text: string, label: string) => firstUseOf(label, text) >= 0;
  return after.replace(/^(\[\^[^\]\s]+\]):.*\n?/gm, (note, label: string) =>
    isUsed(before, label) && !isUsed(after, label) ? "" : note,
  );
}
