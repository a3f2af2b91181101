import { HandoverError } from "../../../core/errors.ts";
import { isSourceAddress } from "../../../sources/address.ts";
import { placeOfHandle } from "../../../sources/handles.ts";
import { addressOf } from "../../../sources/places.ts";
import type { SourceCache } from "../../../sources/source-cache.ts";
import type { Change } from "../spec/changes.ts";

type Cited = NonNullable<Change["sources"]>[number];

/** The exact places that an agent means by handles or addresses. Throws if one leads nowhere. */
export async function placesCited(given: string[], cache: SourceCache): Promise<Cited[]> {
  const each = given.flatMap((text) =>
    isSourceAddress(text.trim()) ? text.trim() : (text.match(/[^\s,;^[\]]+/g) ?? []),
  );
  const places: Cited[] = [];
  for (const citation of new Set(each)) places.push(await placeCited(citation, cache));
  return places;
}

async function placeCited(citation: string, cache: SourceCache): Promise<Cited> {
  const pointed = await placeOfHandle(citation, cache);
  if (pointed)
    return { title: pointed.text.source.title, address: addressOf(pointed.text, pointed.statement, pointed.column) };
  const source = isSourceAddress(citation) && cache.sourceAt(citation);
  if (source) return { title: source.title, address: citation };
  throw new HandoverError({
    code: "no-such-source",
    problem: `“${citation}” is no place in a source that was read.`,
    fix: "Copy the mark that sources_read, sources_search or a query shows after the sentence or row.",
  });
}
