import { truncate } from "../../core/words.ts";
import type { Piece } from "./editor.ts";
import type { Change, Effect } from "./spec/changes.ts";

/** What stands around a workbook's cell are its labels, which must not run into its figure. */
export function asOneLine(effect: Effect): Effect {
  if (!effect.seen) return effect;
  const labels = [effect.lead, effect.tail].filter(Boolean).join(", ");
  return { ...effect, lead: labels && `${labels}: `, tail: undefined };
}

/** A change as a model is told of it, on one line. `length` bounds each stretch of words. */
export function changeLine({ id, ask, effect, dropped, assumed }: Change, length = 2000): string {
  const { action, where, address, before, after, lead = "", tail = "", grid } = asOneLine(effect);
  const words = (text: string) => truncate(text.replace(/\s*\n\s*/g, " ¶ "), length);
  const cells = (rows: string[][]) => rows.map((row) => row.join(" | ")).join("\n");
  const [was, is] =
    grid && action === "replace" ? [cells(grid.before), cells(grid.after)] : [before, effect.markdown ?? after];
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
