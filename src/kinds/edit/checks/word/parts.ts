import { isDeepStrictEqual } from "node:util";
import { CONTENT_TYPES, type Package, relationshipsPartOf } from "../../../../formats/ooxml/package.ts";
import { mainPartOf, partsOf } from "../../addresses/word/stories.ts";
import { differingEntries, type Stray } from "../scope.ts";

const COMMENT_KINDS = ["comments", "commentsExtended"];

/** The entries that differ, apart from `stories`, which are compared by what they say, and what comments need. */
export function strayParts(original: Package, edited: Package, stories: string[], hasComments: boolean): Stray[] {
  const main = mainPartOf(original);
  const comments = hasComments
    ? [original, edited].flatMap((file) => COMMENT_KINDS.flatMap((kind) => partsOf(file, kind)))
    : [];
  const relationshipsOf = (file: Package) =>
    file.relationships(main).filter(({ target }) => !comments.includes(target));
  const comesOrGoes = comments.some((part) => original.has(part) !== edited.has(part));
  const isAccountedFor = (entry: string) => {
    if (entry === relationshipsPartOf(main))
      return comesOrGoes && isDeepStrictEqual(relationshipsOf(original), relationshipsOf(edited));
    if (entry === CONTENT_TYPES) return comesOrGoes;
    return comments.includes(entry) || (stories.includes(entry) && edited.has(entry));
  };
  return differingEntries({ original, edited })
    .filter((entry) => !isAccountedFor(entry))
    .map((entry) => {
      const how = original.has(entry) ? (edited.has(entry) ? "changed" : "removed") : "added";
      return { where: entry, problem: `The part ${entry} was ${how}, and no listed change accounts for that.` };
    });
}
