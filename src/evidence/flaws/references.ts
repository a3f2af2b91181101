import type { Root } from "mdast";
import type { CheckResult, FileHash } from "../../core/check.ts";
import { plural, truncate } from "../../core/words.ts";
import type { SourceStore } from "../../sources/source-store.ts";
import { defineCheck, runChecks } from "../check.ts";
import { tokensOf } from "./tokens.ts";
import { type UnlinkedReference, unlinkedReferences } from "./unlinked-references.ts";

/** `sources` is null for a lone file. */
type Tools = { sources: SourceStore | null; brief: string };
type Subject = Tools & { path: string; references: UnlinkedReference[] };
type Known = { title: string; words: Set<string>; hasText: boolean };

const backed = defineCheck<Subject>({
  id: "document.references",
  claim: "Every work that it refers to without a link is named in a source or the brief",
  required: false,
  applies: ({ references }) => references.length > 0,
  async inspect({ path, references, sources, brief }) {
    const known = [{ title: "", words: new Set(tokensOf(brief)), hasText: true }, ...(await knownFrom(sources))];
    const unbacked = references.filter((reference) => !known.some((source) => backs(source, reference)));
    const [first] = unbacked;
    if (first && (!sources || known.some(({ hasText }) => !hasText))) {
      const why = sources
        ? "The text of some sources did not travel with this hand-over"
        : "A lone file has no record of what its author read";
      const example = `"${truncate(first.written, 80)}" on line ${first.line}`;
      return { notRun: `${why}. Look up ${plural(unbacked.length, "reference")} yourself, starting with ${example}.` };
    }
    return {
      measured: plural(references.length, "reference"),
      findings: unbacked.map(({ written, line }) => ({
        at: { path, line },
        problem: `${path} refers to "${truncate(written, 80)}" on line ${line}, which no stored source backs.`,
        fix: "Open the work and link to it, or remove the reference together with what rests on it.",
      })),
    };
  },
});

/** A warning about references that the citation checks cannot see, because they have no address. */
export function checkReferences(
  { path, tree }: { path: string; tree: Root },
  { sources, brief }: Tools,
  judged: { target: string; files: FileHash[] },
): Promise<CheckResult[]> {
  return runChecks([backed], { path, references: unlinkedReferences(tree), sources, brief }, judged);
}

async function knownFrom(store: SourceStore | null): Promise<Known[]> {
  const known: Known[] = [];
  for (const source of (await store?.list()) ?? []) {
    const parts = await store?.parts(source);
    const text = [source.title, source.address, ...(parts ?? []).map((part) => part.text)].join("\n");
    const title = tokensOf(source.title);
    known.push({ title: title.length > 1 ? title.join(" ") : "", words: new Set(tokensOf(text)), hasText: !!parts });
  }
  return known;
}

function backs({ title, words }: Known, { written, keywords }: UnlinkedReference): boolean {
  return keywords.every((word) => words.has(word)) || (title !== "" && tokensOf(written).join(" ").includes(title));
}
