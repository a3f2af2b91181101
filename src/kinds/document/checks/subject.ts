import type { Root } from "mdast";
import { normalizeMarkdown, parseMarkdown, proseOf } from "../../../formats/markdown.ts";
import type { DocumentContract } from "../spec/contract.ts";

/** What the document checks judge. A file that is missing is judged as an empty one. */
export type Subject = {
  contract: DocumentContract;
  path: string;
  exists: boolean;
  text: string;
  tree: Root;
  prose: string;
};

export function subjectOf(contract: DocumentContract, path: string, markdown: string | null): Subject {
  const text = normalizeMarkdown(markdown ?? "");
  const tree = parseMarkdown(text);
  return { contract, path, exists: markdown !== null, text, tree, prose: proseOf(tree) };
}
