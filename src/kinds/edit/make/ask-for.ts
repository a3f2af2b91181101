import type { SkillContext } from "../../../agent/skill.ts";
import type { KnownAsk } from "../../../core/ask.ts";
import { HandoverError } from "../../../core/errors.ts";

const wordsIn = (text: string) => new Set(text.toLowerCase().match(/\p{sc=Han}|[\p{L}\p{N}]+/gu));

/**
 * The id of the ask that a change serves. Where the agent names none, it is the one that shares most words with the
 * change, among those that were asked last.
 */
export function askFor(named: string | undefined, change: unknown, { asks }: Pick<SkillContext, "asks">): string {
  const open = asks.filter(({ inForce }) => inForce);
  const found = named ? open.find(({ id }) => id === `ask.${/\d+/.exec(named)?.[0]}`) : likeliest(open, change);
  if (found) return found.id;
  throw new HandoverError({
    code: "no-such-ask",
    problem: named ? `There is no ask ${named}.` : "Nothing was asked for.",
    fix: `Make only changes that serve one of these: ${open.map(({ id, text }) => `${id} (${text})`).join("; ")}.`,
  });
}

function likeliest(asks: KnownAsk[], change: unknown): KnownAsk | undefined {
  const latest = Math.max(...asks.map(({ revision }) => revision));
  const words = wordsIn(JSON.stringify(Object.values(change ?? {})));
  const shared = ({ text, quote }: KnownAsk) =>
    [...wordsIn(`${text} ${quote ?? ""}`)].filter((word) => words.has(word)).length;
  return asks.filter(({ revision }) => revision === latest).toSorted((one, other) => shared(other) - shared(one))[0];
}
