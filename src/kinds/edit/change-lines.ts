import { truncate } from "../../core/words.ts";
import type { Piece } from "./editor.ts";
import type { Change } from "./spec/changes.ts";

/** A change as a model is told of it, on one line. `length` bounds each stretch of words. */
export function changeLine({ id, ask, effect, dropped, assumed }: Change, length = 2000): string {
  const { action, where, address, before, after, lead = "", tail = "", grid } = effect;
  const words = (text: string) => truncate(text.replace(/\s*\n\s*/g, " ¶ "), length);
  const cells = (rows: string[][]) => rows.map((row) => row.join(" | ")).join("\n");
  const [was, is] = grid ? [cells(grid.before), cells(grid.after)] : [before, after];
  const told =
    action === "comment"
      ? `comment on “${words(was)}”: ${words(is)}`
      : action === "move"
        ? `moved “${words(was)}”${is === was ? "" : ` → ${words(is)}`}`
        : `${words(lead)}${was && `[-${words(was)}-]`}${is && `{+${words(is)}+}`}${words(tail)}`;
  const remarks = [dropped && "dropped by the user", assumed && `assumed: ${words(assumed)}`].filter(Boolean);
  return `${id} for ${ask}, ${where} [${address}]: ${told || action}${remarks.length > 0 ? ` (${remarks.join("; ")})` : ""}`;
}

export const pieceLine = ({ address, what, text }: Piece) => `[${address}]${what && ` ${what}:`} ${text}`.trimEnd();
