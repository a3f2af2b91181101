import { contentInWords, quoted, sizeInWords } from "../../../core/clause-words.ts";
import type { KindSpec } from "../../../core/kind-spec.ts";
import { listOf, plural } from "../../../core/words.ts";
import type { DocumentContract } from "./contract.ts";

const size = ({ length }: DocumentContract) => length && { ...length, unit: length.unit ?? "words" };

export const documentSpec: KindSpec<DocumentContract> = {
  id: "document",
  inWords(contract) {
    const { path, headings, frontmatter, sources, placeholders, exports } = contract;
    return [
      `A document at ${path}`,
      sizeInWords(size(contract)),
      Array.isArray(headings)
        ? headings.length > 0 && `Has the headings ${quoted(headings)}`
        : headings && `Has at least ${plural(headings.min, "heading")}`,
      frontmatter?.length && `Its front matter has ${listOf(frontmatter)}`,
      sources && `Cites at least ${plural(sources.min, "source")}${sources.whenFound ? ", or all that are found" : ""}`,
      ...contentInWords(contract),
      placeholders?.min && `Has at least ${plural(placeholders.min, "placeholder")} to fill in`,
      exports?.length && `Comes as ${listOf(exports.map((format) => format.toUpperCase()))} too`,
    ];
  },
  size,
  demands: ({ sources, ...contract }) => ({
    ...contract,
    length: size(contract),
    sources: sources && { min: sources.min, ...(!sources.whenFound && { always: true }) },
  }),
};
