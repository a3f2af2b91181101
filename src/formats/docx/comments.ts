import type { Block, Inline } from "../content/content.ts";
import { textOfBlocks } from "../content/text.ts";
import { children, type Element, localAttribute } from "../ooxml/xml.ts";
import { isOn } from "./markup.ts";
import type { WordFile } from "./word-file.ts";

type Comment = { element: Element; part: string; isResolved: boolean; isReply?: boolean; replies: Comment[] };

/** Gives the comment at a reference, and the replies to it. Each is given once. */
export function commentReader(word: WordFile, read: (element: Element, part: string) => Block[]) {
  const comments = commentsOf(word);
  const given = new Set<Comment>();
  return (reference: Element): Inline[] => {
    const first = comments.get(localAttribute(reference, "id"));
    if (!first || given.has(first)) return [];
    const thread = [first, ...first.replies].filter((comment) => !given.has(comment));
    for (const comment of thread) given.add(comment);
    return thread.map(({ element, part, isReply, isResolved }) => {
      const state = isReply ? "(reply) " : isResolved ? "(resolved) " : "";
      return {
        type: "comment",
        author: localAttribute(element, "author"),
        text: state + textOfBlocks(read(element, part)),
      };
    });
  };
}

/** A further part says which comments are replies or resolved, and knows each by the id of its last paragraph. */
function commentsOf(word: WordFile): Map<string | undefined, Comment> {
  const [part = ""] = word.partsOf("comments");
  const all = children(word.rootOf("comments"), "comment").map(
    (element): Comment => ({ element, part, isResolved: false, replies: [] }),
  );
  const byParagraph = new Map<string | undefined, Comment>(
    all.map((one) => [localAttribute(children(one.element, "p").at(-1), "paraId") ?? "", one]),
  );
  for (const extension of children(word.rootOf("commentsExtended"))) {
    const [comment, parent] = ["paraId", "paraIdParent"].map((name) =>
      byParagraph.get(localAttribute(extension, name)),
    );
    if (!comment) continue;
    comment.isResolved = isOn(localAttribute(extension, "done"));
    comment.isReply = parent !== undefined;
    parent?.replies.push(comment);
  }
  return new Map(all.map((one) => [localAttribute(one.element, "id"), one]));
}
