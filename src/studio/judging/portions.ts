import { truncate } from "../../core/words.ts";
import { piecesOf } from "../../formats/reader.ts";
import type { WorkPart } from "../../kinds/accounting.ts";
import { tokensOf } from "../../model/tokens.ts";

const MAX_PORTIONS = 24;
const MAX_TOKENS_A_PORTION = 100_000;
const MAX_TOKENS = 400_000;
const TOKENS_A_TAG = 30;

/** The work in as few portions as the room allows. What lies past the limit is named in the last. */
export function portionsOf(parts: WorkPart[], tokens: number): WorkPart[][] {
  const room = Math.min(tokens, MAX_TOKENS_A_PORTION);
  const portions: WorkPart[][] = [];
  let used = 0;
  for (const piece of parts.flatMap((part) => piecesWithin(part, room - TOKENS_A_TAG))) {
    const size = tokensOf(piece.text) + TOKENS_A_TAG;
    const last = used + size <= room ? portions.at(-1) : undefined;
    if (last) last.push(piece);
    else portions.push([piece]);
    used = last ? used + size : size;
  }
  const unread = portions.splice(Math.min(MAX_PORTIONS, Math.floor(MAX_TOKENS / room))).flat();
  if (unread.length > 0) {
    const text = truncate(unread.map(({ label }) => label).join(", "), 500);
    portions.at(-1)?.push({ label: "Not shown, because the work is too long", at: {}, text });
  }
  return portions;
}

function piecesWithin(part: WorkPart, room: number): WorkPart[] {
  const tokens = tokensOf(part.text);
  if (tokens <= room) return [part];
  // Some passages take more tokens a character than the whole does.
  const pieces = piecesOf(part.text, Math.max(100, Math.floor((0.8 * room * part.text.length) / tokens)));
  return pieces.map((text, index) => ({
    at: part.at,
    label: `${part.label} (${index + 1} of ${pieces.length})`,
    text,
  }));
}
