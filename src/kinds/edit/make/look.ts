import type { SkillContext, SkillResult } from "../../../agent/skill.ts";
import { plural, truncate } from "../../../core/words.ts";
import { inParts, partOf, resultRoom } from "../../../skills/parts.ts";
import { pieceLine } from "../change-lines.ts";
import type { Piece } from "../editor.ts";
import { fenced } from "../prompts.ts";
import { openEdit } from "./open-edit.ts";
import { lookInto, type Question } from "./replay.ts";

/** A search costs little, however common its words are. */
const FOUND_TOKENS = 1500;

async function ask(questions: Question[], context: SkillContext): Promise<{ path: string; pieces: Piece[] }> {
  const { path, list } = await openEdit(context);
  return { path, pieces: (await lookInto(path, list, questions, context)).flat() };
}

function inPart(pieces: Piece[], part: number, tokens: number): string {
  if (pieces.length === 0) return "There is nothing there.";
  const { text, position } = partOf(inParts(pieces.map(pieceLine).join("\n"), tokens), part, "The answer");
  return [fenced(text), position].filter(Boolean).join("\n");
}

export async function outline(under: string | undefined, part: number, context: SkillContext): Promise<SkillResult> {
  const { path, pieces } = await ask([{ outline: under || null }], context);
  const summary = `Read the outline of ${path}${under ? ` under ${under}` : ""}`;
  return { text: inPart(pieces, part, resultRoom(context)), summary };
}

export async function read(addresses: string[], part: number, context: SkillContext): Promise<SkillResult> {
  const { path, pieces } = await ask(
    addresses.map((address) => ({ read: address })),
    context,
  );
  const summary = `Read ${truncate(addresses.join(", "), 100)} of ${path}`;
  return { text: inPart(pieces, part, resultRoom(context)), summary };
}

export async function find(words: string, part: number, context: SkillContext): Promise<SkillResult> {
  const { path, pieces } = await ask([{ find: words }], context);
  const count = plural(pieces.length, "place");
  const summary = `Looked for “${truncate(words, 60)}” in ${path}: ${count}`;
  if (pieces.length === 0) return { text: "These words stand nowhere. Try fewer, or other ones.", summary };
  return { text: `${count}.\n${inPart(pieces, part, Math.min(FOUND_TOKENS, resultRoom(context)))}`, summary };
}
