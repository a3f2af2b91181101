import { withHighlightsFollowing } from "../../core/markdown/component-highlight.ts";
import type { Unplaced } from "../../core/refresh.ts";
import type { Claim } from "../../evidence/citations/claim.ts";
import { readClaims } from "../../evidence/citations/claims.ts";
import { faultOf } from "../../evidence/citations/faults.ts";
import { type CitationTools, readCited } from "../../evidence/citations/index.ts";
import { brokenCitations } from "../../evidence/citations/references.ts";
import { traceFigures } from "../../evidence/citations/trace.ts";
import { defineHandles } from "../../sources/define-handles.ts";
import type { SourceStore } from "../../sources/source-store.ts";
import { stillSaying } from "./stale-check.ts";
import { withoutOrphanedNotes } from "./text/citations.ts";
import { wordsOfClaim } from "./text/claim-words.ts";
import { type Doubt, sentencesAmong } from "./text/doubts.ts";
import { type Edit, withEdits } from "./text/edits.ts";

/** A sentence as it stands in the Markdown, with its marks. `rewrite` is a model's, once it has passed. */
export type Sentence = Doubt & Edit & { claim: Claim; rewrite?: string; fault?: string };

type Tools = CitationTools & { sources: SourceStore };

const OPENING = /[*_[]*$/;
const CLOSING = /^(?:[*_]+|\]\([^)\n]*\)|\[\^[^\]\n]+\]| ?`=[^`\n]*`)*/;

/** One file whose sentences may be replaced, each only if the text is no worse for it. */
export class Wording {
  readonly path: string;
  readonly sentences: Sentence[];
  readonly #markdown: string;
  readonly #tools: Tools;

  constructor(path: string, markdown: string, doubts: Doubt[], tools: Tools) {
    this.path = path;
    this.#markdown = markdown;
    this.#tools = tools;
    const claims = sentencesAmong(readClaims(markdown).claims);
    this.sentences = doubts.flatMap((doubt) => {
      const claim = claims[doubt.sentence];
      const [first, last] = [claim?.offsets?.[0], claim?.offsets?.at(-1)];
      if (!claim || first === undefined || last === undefined || claim.form === "block-quotation") return [];
      const start = first - (OPENING.exec(markdown.slice(Math.max(0, first - 6), first))?.[0].length ?? 0);
      const end = last + 1 + (CLOSING.exec(markdown.slice(last + 1))?.[0].length ?? 0);
      return [{ ...doubt, claim, start, end, text: markdown.slice(start, end) }];
    });
  }

  async text(): Promise<string> {
    const edits = this.sentences.flatMap(({ start, end, rewrite }) => (rewrite ? [{ start, end, text: rewrite }] : []));
    const edited = withHighlightsFollowing(this.#markdown, withEdits(this.#markdown, edits));
    const text = await defineHandles(edited, this.#tools.sources);
    return withoutOrphanedNotes(this.#markdown, text);
  }

  /** Takes a rewrite, or says in `fault` why not. */
  async offer(sentence: Sentence, written: string): Promise<void> {
    const rewrite = written.replace(/\s+/g, " ").trim();
    if (rewrite === (sentence.rewrite ?? sentence.text).replace(/\s+/g, " ")) return;
    sentence.fault = faultOfForm(sentence.text, rewrite);
    if (sentence.fault) return;
    const [earlier, before] = [sentence.rewrite, await this.#faults()];
    sentence.rewrite = rewrite;
    const after = await this.#faults();
    const countIn = (faults: typeof after, key: string) => faults.filter((each) => each.key === key).length;
    const fresh = after.findLast(({ key }) => countIn(after, key) > countIn(before, key));
    if (fresh)
      [sentence.rewrite, sentence.fault] = [earlier, `Your rewrite “${rewrite}” was not taken. ${fresh.problem}`];
  }

  /** Notes what code can see to be wrong with the sentences as they now stand. */
  async inspect(open: Unplaced[]): Promise<void> {
    const faults = await this.#faults();
    for (const sentence of this.sentences) {
      const words = sentence.rewrite ? plainWords(sentence.rewrite) : wordsOfClaim(sentence.claim);
      const turned = sentence.rewrite
        ? undefined
        : open.find((each) => each.path === this.path && stillSaying(each, [sentence.claim]));
      sentence.fault ??=
        faults.find((each) => each.words === words)?.problem ?? (turned && `${turned.text}: ${turned.reason}.`);
    }
  }

  async #faults(): Promise<{ key: string; problem: string; words?: string }[]> {
    const cited = await readCited({ path: this.path, text: await this.text() }, this.#tools);
    return [
      ...traceFigures(cited)
        .filter(({ state }) => state === "failed" || state === "untraced")
        .map((trace) => ({
          key: `${trace.state} ${trace.figure.value}`,
          problem: faultOf(trace).problem,
          words: wordsOfClaim(trace.claim),
        })),
      ...brokenCitations(cited.tree).map(({ written }) => ({
        key: written,
        problem: `${written} is no mark that was shown.`,
      })),
    ];
  }
}

export function plainWords(markdown: string): string {
  return readClaims(markdown.replace(/\[\^[^\]]+\]/g, ""))
    .claims.map(wordsOfClaim)
    .join(" ");
}

function faultOfForm(old: string, rewrite: string): string | undefined {
  const addresses = rewrite.match(/\]\([^)]*\)|<[a-z/][^>]*>|https?:\/\/[^\s)]+/gi) ?? [];
  const isCited = (text: string) => /\[\^|\]\(/.test(text);
  if (!/\p{L}/u.test(rewrite) || /^(?:[#>|]|[-+*] |```)/.test(rewrite) || rewrite.length > old.length * 2 + 200)
    return "A rewrite is one sentence of about the same length.";
  if (addresses.some((address) => !old.includes(address))) return "A rewrite brings no new link.";
  return isCited(old) && !isCited(rewrite) ? "A rewrite keeps the sentence's marks." : undefined;
}
