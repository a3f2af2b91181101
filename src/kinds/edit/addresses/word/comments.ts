import { isOn } from "../../../../formats/docx/markup.ts";
import { children, descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { lettersIn } from "./letters.ts";

export type Comment = {
  element: Element;
  id: string;
  author: string;
  text: string;
  isResolved: boolean;
  parent?: Comment;
};

/** In the order of their part. A further part says which are replies, and knows each by the id of its last paragraph. */
export function commentsIn(root: Element | undefined, extended: Element | undefined): Comment[] {
  const comments = children(root, "comment").map(
    (element): Comment => ({
      element,
      id: localAttribute(element, "id") ?? "",
      author: localAttribute(element, "author") ?? "",
      text: descendants(element, "p")
        .map((paragraph) =>
          descendants(paragraph, "r")
            .flatMap((run) => children(run).map(lettersIn))
            .join(""),
        )
        .join("\n"),
      isResolved: false,
    }),
  );
  const byKey = new Map(comments.map((comment) => [keyOfComment(comment.element) ?? "", comment]));
  byKey.delete("");
  for (const entry of children(extended)) {
    const [comment, parent] = ["paraId", "paraIdParent"].map((name) => byKey.get(localAttribute(entry, name) ?? ""));
    if (comment) Object.assign(comment, { parent, isResolved: isOn(localAttribute(entry, "done")) });
  }
  return comments;
}

export function keyOfComment(comment: Element): string | undefined {
  return localAttribute(children(comment, "p").at(-1), "paraId");
}

/** Those of the original are comment1, comment2 and so on. One of ours has the id of its change. */
export function addressOfComment(index: number): string {
  return `comment${index + 1}`;
}
