import type { Length } from "../../../../core/clauses.ts";
import { markdownLength } from "../../../../formats/markdown.ts";

const FENCED = /^```(?:markdown|md|text)?\n([\s\S]*)\n```$/;
const PREAMBLE = /^(?:sure|certainly|of course|okay|here(?:['’]s| is| are)|好的|当然|以下是)[^\n]{0,160}[:：]\n+/i;
const NOT_THE_PIECE =
  /^(?:(?:I['’]m |I am )?sorry\b[^.\n]{0,20}\bI (?:can|am|do)|I apologi[sz]e, but|I (?:cannot|can['’]t|am unable to|am not able to) (?:help|assist|write|provide|create|fulfil|comply)|as an AI\b|I(?: have|['’]ve)? (?:written|wrote|saved|created|drafted) (?:the|your|it)\b|(?:done|finished)[.!]|(?:it|the \w+) (?:is|has been) (?:finished|written|saved|done)\b|(?:很?抱歉|对不起)[，,]\s*(?:我|作为))/i;
/** A heading, also one without its marks, or a line that announces what follows. */
const LEADS_IN = /^#|^\*\*.*\*\*$|[:：]$|^.{0,80}\p{L}$/u;
/** Shorter than this, a closing block is a greeting or a name, and a sentence may fairly occur twice. */
const SHORT_CHARACTERS = 40;

export const countOf = (text: string, { unit }: Length) => markdownLength(text, unit).count;

/** How far a text lies outside its bounds: below zero if it is too short. */
export function missOf(text: string, length: Length): number {
  const count = countOf(text, length);
  return Math.min(0, count - (length.min ?? 0)) + Math.max(0, count - (length.max ?? count));
}

/** A reply without its wrapping. Empty when it is a refusal, or a report about work and not the work. */
export function pieceIn(reply: string): string {
  const piece = reply.trim().replace(PREAMBLE, "").replace(FENCED, "$1").trim();
  return NOT_THE_PIECE.test(piece) ? "" : piece;
}

/** They join up to the text again. A list's number is no sentence. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=(?<!^\s*\d+)[.!?]["”’)*]*\s+|[。！？][”」]?|\n)(?![\s”」])/m);
}

/** Leaves out each sentence that has been said before: a model that goes in circles must not reach a length by it. */
export function withoutRepeats(text: string, before: string): string {
  const keyOf = (sentence: string) => sentence.toLowerCase().replace(/\P{L}/gu, "");
  const said = new Set(sentencesOf(before).map(keyOf));
  const isNew = (sentence: string) =>
    Buffer.byteLength(sentence) < SHORT_CHARACTERS || said.size < said.add(keyOf(sentence)).size;
  const blocks = text.split(/\n{2,}/).map((block) => {
    const kept = sentencesOf(block).map((each) => (isNew(each) ? each : each.endsWith("\n") ? "\n" : ""));
    return kept
      .join("")
      .replace(/^\d+\. *$/gm, "")
      .replace(/\n+/g, "\n")
      .trimEnd();
  });
  return blocks.filter((block) => block.trim() && !before.includes(block)).join("\n\n");
}

/** The text with as many whole sentences of `more` as its bounds allow, set before its closing paragraph. */
export function withAddition(text: string, more: string, length: Length): string {
  const blocks = text.trimEnd().split(/\n{2,}/);
  const closing = blocks.findLastIndex((block) => Buffer.byteLength(block) > 2 * SHORT_CHARACTERS);
  const introduced = LEADS_IN.test(blocks[closing - 1] ?? "");
  const inList = /^\s*(?:\d+\.|[-*|]) /.test(blocks[closing] ?? "");
  const place = closing - Number(introduced);
  const at = inList ? closing + 1 : place > 0 ? place : blocks.length;
  const sentences = sentencesOf(withoutRepeats(more, text));
  if (/^(?:\.{3}|…)/.test(sentences[0] ?? "")) sentences.splice(0, /\p{L}/u.test(sentences[0] ?? "") ? 1 : 2);
  // Only what ends as a sentence may come last: not a heading, a greeting, or words that were cut off.
  for (let count = sentences.length; count > 0; count--) {
    const addition = sentences.slice(0, count).join("").trim();
    if (!/[.!?。！？]["”’」)*]*$/.test(addition)) continue;
    const whole = blocks.toSpliced(at, 0, addition).join("\n\n");
    if (missOf(whole, length) <= 0) return whole;
  }
  return text;
}
