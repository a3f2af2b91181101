import type { Root } from "mdast";
import type { FileHashes } from "../../../core/snapshot.ts";
import { normalizeMarkdown, parseMarkdown, proseOf } from "../../../formats/markdown.ts";
import type { DocumentContract } from "../spec/contract.ts";

/** What is known beyond a document's text. */
type Setting = {
  brief: string;
  /** The project's files. A lone file has none. */
  files?: FileHashes;
  /** For a Word file, the types of each of its charts, which its text does not show. */
  wordCharts?: string[][];
};

/** What the document checks judge. A file that is missing is judged as an empty one. */
export type Subject = Setting & {
  contract: DocumentContract;
  path: string;
  exists: boolean;
  text: string;
  tree: Root;
  prose: string;
};

export function subjectOf(
  contract: DocumentContract,
  path: string,
  markdown: string | null,
  { brief, files, wordCharts }: Setting = { brief: "" },
): Subject {
  const text = normalizeMarkdown(markdown ?? "");
  const tree = parseMarkdown(text);
  return { contract, path, exists: markdown !== null, text, tree, prose: proseOf(tree), brief, files, wordCharts };
}
