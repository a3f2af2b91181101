import type { SkillContext } from "../agent/skill.ts";
import { HandoverError } from "../core/errors.ts";
import { plural } from "../core/words.ts";
import { startOf } from "../model/tokens.ts";

const MAX_RESULT_TOKENS = 16_000;

/** The tokens that one result may take, so that it fits the agent's window beside its task. */
export function resultRoom({ window = Number.POSITIVE_INFINITY }: Pick<SkillContext, "window">): number {
  return Math.min(Math.floor(window / 4), MAX_RESULT_TOKENS);
}

/** Pieces that join up to the text again, each ending with a line where it can. */
export function inParts(text: string, tokens: number): string[] {
  const parts: string[] = [];
  for (let rest = text; rest !== "" || parts.length === 0; ) {
    const fitting = startOf(rest, Math.max(tokens, 10));
    const lineEnd = fitting.lastIndexOf("\n") + 1;
    const end = fitting.length < rest.length && lineEnd > fitting.length / 2 ? lineEnd : fitting.length;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return parts;
}

/** A part by its number from 1, and the sentence that tells the model how to go on. */
export function partOf(parts: string[], number: number, name: string): { text: string; position: string } {
  const text = parts[number - 1];
  if (text === undefined) {
    const problem = `${name} has ${plural(parts.length, "part")}, so there is no part ${number}.`;
    throw new HandoverError({ code: "no-such-part", problem, fix: "Ask for an earlier part." });
  }
  const next = number < parts.length ? ` Ask for part ${number + 1} to read on.` : "";
  return { text, position: parts.length > 1 ? `This is part ${number} of ${parts.length}.${next}` : "" };
}
