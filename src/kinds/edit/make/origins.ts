import { HandoverError } from "../../../core/errors.ts";
import { isSourceAddress } from "../../../sources/address.ts";
import { defineHandles } from "../../../sources/define-handles.ts";
import { placeOfHandle } from "../../../sources/handles.ts";
import { addressOf } from "../../../sources/places.ts";
import type { SourceCache } from "../../../sources/source-cache.ts";
import type { SourceStore } from "../../../sources/source-store.ts";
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

/** An operation's Markdown cites for itself. Its handles become footnotes, so that it is made again without the sources. */
export async function withCitations(
  {
    operation,
    sources,
    formulas,
    assumed,
  }: Pick<Change, "operation" | "formulas" | "assumed"> & { sources?: string[] },
  store: SourceStore,
): Promise<Change["operation"]> {
  if (typeof operation.markdown !== "string") return operation;
  if (sources?.length || formulas?.length || assumed) {
    throw new HandoverError({
      code: "edit-refused",
      problem: "New slides name their sources themselves, so their change takes no `sources`, `formulas` or `assumed`.",
      fix: "Put each mark after its figure in the Markdown, and each formula or assumption in a footnote.",
    });
  }
  return { ...operation, markdown: await defineHandles(operation.markdown, store) };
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
