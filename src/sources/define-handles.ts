import { citationAddress } from "./address.ts";
import { HANDLE, type Pointed, placeOfHandle } from "./handles.ts";
import { addressOf } from "./places.ts";
import { SourceCache } from "./source-cache.ts";
import type { SourceStore } from "./source-store.ts";

const ANY = HANDLE.source.replace(/\((?!\?)/g, "(?:");
/** `[^kqfbt12]`, and what models write for it: without the caret, several in one bracket, or as a link's address. */
const MARKS = new RegExp(String.raw`\[\^?(${ANY}(?:\s?[,;]\s?\^?${ANY})*)\](?!\()|\]\(\[?\^?(${ANY})\]?\)`, "gi");
const DEFINITION = /^\[\^([^\]\s]+)\]:/gm;
const CHART_SOURCE = /^source:/;
/** No footnote can stand in a footnote, and a line that names sources should name them. */
const SPELLS_OUT = /^(?:\[\^[^\]\s]+\]:|[*_(]*sources?\s?[:：])/i;

/**
 * Turns the handles that a writer used as footnote marks into citations that need no Handover: each gets a note that
 * links to its exact place. `elsewhere` is the rest of the document, whose notes need no repeating.
 */
export async function defineHandles(markdown: string, sources: SourceStore, elsewhere = ""): Promise<string> {
  const written = [...markdown.matchAll(MARKS)].flatMap(([, listed, linked]) => handlesIn(listed ?? linked ?? ""));
  if (written.length === 0) return markdown;
  const cache = await SourceCache.of(sources);
  const places = new Map<string, Pointed | null>();
  for (const handle of new Set(written)) places.set(handle, await placeOfHandle(handle, cache));

  const used = new Map<string, [string, Pointed]>();
  const rewritten = markdown.split("\n").map((line) =>
    line.replace(MARKS, (mark, listed: string | undefined, linked: string | undefined, at: number) => {
      const found = handlesIn(listed ?? linked ?? "").map((handle) => [handle, places.get(handle)] as const);
      const known = found.flatMap(([handle, place]): [string, Pointed][] => (place ? [[handle, place]] : []));
      const [first] = known;
      if (!first || known.length < found.length || (at === 0 && line[mark.length] === ":")) return mark;
      if (linked) return `](${addressOf(first[1].text, first[1].statement, first[1].column)})`;
      if (SPELLS_OUT.test(line))
        return spelledOut(
          known.map(([, place]) => place),
          line,
          at,
        );
      for (const entry of known) used.set(entry[0].toLowerCase(), entry);
      return known.map(([handle]) => `[^${handle}]`).join("");
    }),
  );
  const text = rewritten.map(withOneSource).join("\n");
  for (const [, label = ""] of `${text}\n${elsewhere}`.matchAll(DEFINITION)) used.delete(label.toLowerCase());
  if (used.size === 0) return text;
  const notes = [...used.values()].map(([handle, place]) => `[^${handle}]: ${linkTo(place)}`);
  return `${text.trimEnd()}${/\n\[\^[^\n]*\s*$/.test(text) ? "\n" : "\n\n"}${notes.join("\n")}\n`;
}

/** A mark is all that a writer needs of it, and its note is long. */
export function withoutHandleNotes(markdown: string): string {
  return markdown.replace(new RegExp(String.raw`^\[\^${ANY}\]: .*\n?`, "gim"), "");
}

const handlesIn = (list: string) => list.split(/[\s,;^]+/);

/** A line of sources speaks for a whole table or chart, so it names the page or the block of rows. */
function spelledOut(places: Pointed[], line: string, at: number): string {
  const links = places.map((place) =>
    line.startsWith("[^")
      ? linkTo(place)
      : linkTo(place, citationAddress(place.text.source, place.statement.part.locator)),
  );
  return `${/\s/.test(line[at - 1] ?? " ") ? "" : " "}${[...new Set(links)].join(" ")}`;
}

/** A chart has one address for its source. */
function withOneSource(line: string): string {
  const addresses = CHART_SOURCE.test(line)
    ? [...line.matchAll(/\]\(([^)\s]+)\)/g)].map(([, address = ""]) => address)
    : [];
  if (addresses.length < 2) return line;
  const [first = ""] = addresses;
  const [whole = ""] = first.split("#");
  if (!addresses.every((address) => address.split("#")[0] === whole)) return line;
  return `source: ${addresses.every((address) => address === first) ? first : whole}`;
}

function linkTo({ text, statement, column }: Pointed, address = addressOf(text, statement, column)): string {
  return `[${text.source.title.replace(/\s+/g, " ").replace(/[\\[\]`*<>]/g, "\\$&")}](${address})`;
}
