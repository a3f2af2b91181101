import { CJK } from "../core/length.ts";
import type { SourcePart } from "../core/source.ts";
import { decoded } from "./address.ts";
import type { Span } from "./sentences.ts";
import { withoutMarkup } from "./statements.ts";

export type PartSpan = Span & { part: SourcePart };

const LETTER = String.raw`\p{L}\p{M}\p{N}`;
const SPACED = `(?![${CJK}])[${LETTER}]`;
const WORD = new RegExp(`(?:${SPACED})+(?:[.,]\\d+)*|[${CJK}]`, "gu");
const GAP = `[^${LETTER}]*`;
const MAX_WORDS = 400;
/** How many words at either end of a long span are tried, until it is found and no other. */
const LENGTHS = [4, 8, 20];

/** The `text=` directives of an address, still escaped. */
export function directivesOf(address: string): string[] {
  const [, directives = ""] = /#.*?:~:(.*)/s.exec(address) ?? [];
  return directives.split("&").flatMap((directive) => /^text=(.+)/s.exec(directive)?.[1] ?? []);
}

/** Reads `[prefix-,]start[,end][,-suffix]` as browsers do, but overlooks punctuation, and so commas left unescaped. */
export function findFragment(parts: readonly SourcePart[], directive: string): PartSpan | null {
  const [, prefix = "", middle = "", suffix = ""] = /^(?:([^,]*)-,)?(.*?)(?:,-([^,]*))?$/s.exec(directive) ?? [];
  const pieces = middle.split(",").map(patternOf).filter(Boolean);
  if (pieces.length === 0 || directive.length > MAX_WORDS * 20) return null;
  const patterns = pieces.map((piece, index) => {
    const before = index === 0 ? patternOf(prefix) : "";
    const after = index === pieces.length - 1 ? patternOf(suffix) : "";
    return new RegExp(`${before && before + GAP}(${piece})${after && `(?=${GAP}${after})`}`, "giu");
  });
  for (const part of parts) {
    const visible = withoutMarkup(part.text);
    const found: Span[] = [];
    for (const pattern of patterns) {
      pattern.lastIndex = found.at(-1)?.end ?? 0;
      const words = pattern.exec(visible)?.[1];
      if (words === undefined) break;
      found.push({ start: pattern.lastIndex - words.length, end: pattern.lastIndex });
    }
    if (found.length === patterns.length) return { part, start: found[0]?.start ?? 0, end: found.at(-1)?.end ?? 0 };
  }
  return null;
}

function patternOf(escaped: string): string {
  const words = (decoded(escaped).match(WORD) ?? []).flatMap((word) => word.split(/[.,]/));
  const edge = (word: string | undefined, assertion: string) =>
    new RegExp(SPACED, "u").test(word ?? "") ? assertion : "";
  return words.length
    ? `${edge(words[0], `(?<!${SPACED})`)}${words.join(GAP)}${edge(words.at(-1), `(?!${SPACED})`)}`
    : "";
}

/** The shortest directive that leads to a span among `parts`. Null for a span without words. */
export function fragmentFor(parts: readonly SourcePart[], { part, start, end }: PartSpan): string | null {
  const visible = withoutMarkup(part.text);
  const wordsIn = (from: number, to: number): Span[] =>
    [...visible.slice(from, to).matchAll(WORD)].map(({ 0: word, index }) => ({
      start: from + index,
      end: from + index + word.length,
    }));
  const [words, earlier] = [wordsIn(start, end), wordsIn(Math.max(0, start - 300), start).slice(start > 300 ? 1 : 0)];
  if (words.length === 0) return null;
  const phrase = (some: Span[]) =>
    visible
      .slice(some[0]?.start, some.at(-1)?.end)
      .replace(/[\s|[\]#]+/g, " ")
      .replace(/[^\p{L}\p{M}\p{N}.]/gu, (sign) =>
        [...Buffer.from(sign)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join(""),
      );
  const candidates = LENGTHS.flatMap((count) => {
    const text =
      words.length <= count * 2 ? phrase(words) : `${phrase(words.slice(0, count))},${phrase(words.slice(-count))}`;
    return earlier.length ? [text, `${phrase(earlier.slice(-count))}-,${text}`] : [text];
  });
  const leadsHere = (directive: string) => {
    const found = findFragment(parts, directive);
    return found?.part === part && found.start === words[0]?.start && found.end === words.at(-1)?.end;
  };
  return candidates.find(leadsHere) ?? candidates.at(-1) ?? null;
}
