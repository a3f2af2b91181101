import { truncate } from "../../../../core/words.ts";
import type { Package } from "../../../../formats/ooxml/package.ts";
import { children, descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { addressOfComment, type Comment, commentsIn, keyOfComment } from "../../addresses/word/comments.ts";
import { rootOf } from "../../addresses/word/stories.ts";
import type { Change } from "../../spec/changes.ts";
import type { Stray } from "../scope.ts";
import type { Atom } from "./atoms.ts";
import type { Block } from "./blocks.ts";
import { canonical, named } from "./canonical.ts";
import type { ToldText } from "./told.ts";

const PLAIN = named(
  "p",
  "pPr",
  "pStyle",
  "r",
  "rPr",
  "rStyle",
  "b",
  "bCs",
  "i",
  "iCs",
  "t",
  "tab",
  "noBreakHyphen",
  "annotationRef",
);

export function commentsOf(file: Package): Comment[] {
  return commentsIn(rootOf(file, "comments"), rootOf(file, "commentsExtended"));
}

/** Everyone else's comments must be as they were. One that gets a reply is given a key by which that names it. */
export function othersComments(before: Comment[], after: Comment[]): Stray[] {
  const formOf = (all: Comment[], comment: Comment | undefined, hasKey: boolean) =>
    comment &&
    [
      canonical(comment.element, undefined, ...(hasKey ? [] : ["paraId"])),
      comment.isResolved,
      all.indexOf(comment.parent as Comment),
    ].join();
  return Array.from({ length: Math.max(before.length, after.length) }).flatMap((_, at) => {
    const [was, is] = [before[at], after[at]];
    const hasKey = was !== undefined && keyOfComment(was.element) !== undefined;
    if (formOf(before, was, hasKey) === formOf(after, is, hasKey)) return [];
    const { author = "", text = "" } = was ?? is ?? {};
    return {
      where: addressOfComment(at),
      problem: `The comment of ${author}, "${truncate(text, 60)}", was ${was ? (is ? "changed" : "removed") : "added"}.`,
    };
  });
}

type Evidence = {
  all: Comment[];
  author: string;
  changes: Change[];
  told: ToldText;
  pairs: Map<Block, Block>;
  anchors: Atom[];
};

/** Ours must be the listed ones, in their order, each with its words and in its place. */
export function ourComments(evidence: Evidence): Stray[] {
  const { all, author, changes } = evidence;
  const ours = all.filter((comment) => comment.author === author);
  const listed = changes.filter(({ effect }) => effect.action === "comment");
  const byAddress = new Map([
    ...all.filter((one) => one.author !== author).map((one, at) => [addressOfComment(at), one] as const),
    ...listed.map(({ id }, at) => [id, ours[at]] as const),
  ]);
  const unlisted = ours
    .slice(listed.length)
    .map(({ text }) => ({ where: "Comments", problem: `No listed change makes the comment "${truncate(text, 60)}".` }));
  const mistold = listed.flatMap((change, at) => {
    const comment = ours[at];
    const isAsTold =
      comment?.text === change.effect.after && descendants(comment.element).every(PLAIN) && !comment.isResolved;
    const problem = isAsTold
      ? misplacement(change, comment, byAddress, evidence)
      : `the file has ${comment ? `"${truncate(comment.text, 80)}"` : "no comment"} for it`;
    return problem
      ? { where: change.effect.where, problem: `Comment ${change.id} is not as it is listed: ${problem}.` }
      : [];
  });
  return [...mistold, ...unlisted];
}

function misplacement(
  change: Change,
  comment: Comment,
  byAddress: Map<string, Comment | undefined>,
  { told, pairs, anchors }: Evidence,
): string | undefined {
  const isOwn = ({ element }: { element: Element }) => localAttribute(element, "id") === comment.id;
  const [starts, ends, references] = ["commentRangeStart", "commentRangeEnd", "commentReference"].map(
    (name) => anchors.filter((one) => one.name === name && isOwn(one)).length,
  );
  if (references !== 1 || starts !== ends || Number(starts) > 1) return "it is not anchored in one place";
  const { address, before, places = [] } = change.effect;
  const on = told.commented.get(change);
  if (!on) {
    const answered = byAddress.get(address);
    return answered?.text === before && comment.parent === (answered.parent ?? answered)
      ? undefined
      : `it is no reply to ${address}`;
  }
  if (comment.parent) return "it is a reply";
  const paragraph = pairs.get(on.block);
  if (!paragraph) return undefined;
  const range = paragraph.content
    .filter(({ atom }) => atom.name.startsWith("commentRange") && isOwn(atom))
    .map(({ at }) => at);
  const from = places[0]?.at ?? 0;
  // Words that a later change rewrote are held to their paragraph alone.
  const isInPlace =
    on.rewordings === on.block.rewordings ? range.join() === [from, from + before.length].join() : range.length === 2;
  return isInPlace ? undefined : `it is not on "${truncate(before, 60)}"`;
}

/** Whether the part that links replies holds nothing but what it did and entries for comments. */
export function extendsSoundly(original: Package, edited: Package): boolean {
  const [was, is] = [original, edited].map((file) => children(rootOf(file, "commentsExtended"))) as [
    Element[],
    Element[],
  ];
  const keys = new Set(commentsOf(edited).map(({ element }) => keyOfComment(element)));
  return (
    was.every((entry, at) => canonical(entry) === canonical(is[at])) &&
    is.slice(was.length).every((entry) => keys.has(localAttribute(entry, "paraId") ?? ""))
  );
}
