import type { Editor } from "../../editor.ts";
import type { Effect } from "../../spec/changes.ts";

import { comment, reply } from "./comment.ts";
import { CommentParts } from "./comment-parts.ts";
import { deleteBlocks } from "./delete.ts";
import { insert } from "./insert.ts";
import { refuseProtected } from "./locks.ts";
import { Manuscript } from "./manuscript.ts";
import { move } from "./move.ts";
import { changesNamedIn, GUIDE, type Operation, OperationSchema } from "./operations.ts";
import { outline } from "./outline.ts";
import { find, read } from "./read.ts";
import { remarksOn } from "./remarks.ts";
import { replace } from "./replace.ts";
import { insertRow } from "./rows.ts";
import { savedOf } from "./save.ts";
import type { Pen } from "./tracking.ts";
import { cleaned, typographyOf } from "./wording.ts";

export { cleanCopy } from "./clean-copy.ts";

export const wordEditor: Editor<Operation> = {
  guide: GUIDE,
  operation: OperationSchema,
  open(original, { author, date }) {
    refuseProtected(original, "comments");
    const manuscript = new Manuscript(original);
    const comments = new CommentParts(manuscript);
    const reading = { manuscript, comments, author };
    // Taken from the original, so that it does not depend on which changes were dropped.
    typographyOf(manuscript);
    const signature = { author: cleaned(author), date: date.replace(/\.\d+/, "") };
    return {
      outline: (under) => outline(reading, under),
      read: (address) => read(reading, address),
      find: (words) => find(reading, words),
      apply(id, operation) {
        const named = changesNamedIn(operation);
        const effect = make(manuscript, comments, operation, { ...signature, changes: [id, ...named] });
        return { ...effect, needs: [...new Set([...named, ...effect.needs])].filter((other) => other !== id) };
      },
      save: () => ({ ...savedOf(manuscript, comments, signature), notes: remarksOn(manuscript) }),
    };
  },
};

function make(manuscript: Manuscript, comments: CommentParts, operation: Operation, pen: Pen): Effect {
  if (operation.op === "comment") return comment(manuscript, comments, operation, pen);
  if (operation.op === "reply") return reply(manuscript, comments, operation, pen);
  refuseProtected(manuscript.file, "trackedChanges");
  switch (operation.op) {
    case "replace":
      return replace(manuscript, operation, pen);
    case "insert":
      return insert(manuscript, operation, pen);
    case "insert_row":
      return insertRow(manuscript, operation, pen);
    case "delete":
      return deleteBlocks(manuscript, operation, pen);
    case "move":
      return move(manuscript, operation, pen);
  }
}
