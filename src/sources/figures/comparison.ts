import { clausesAt } from "../sentences.ts";
import type { Figure } from "./figure.ts";
import { figuresIn } from "./read.ts";

const COMPARED_WITH =
  /(?:\b(?:from|against|versus|vs\.?|compared (?:with|to))(?: (?:an?|the|about|around|just|only|some|\w+ of)\b)*|[从由比较]\p{sc=Han}{0,5})\s*[$€£¥]?$/iu;
const COMPARED_WITH_YEAR = /(?:\b(?:on|over|than|since|above|below)(?: in)?(?: fiscal)? |与)$/i;
const EARLIER =
  /\b(?:earlier|previous(?:ly)?|prior|ago|(?:year|season|quarter|month) before)\b|(?<![比较与])(?:上一?[年季届]|前一?年|此前|去年同期)/i;
const ARRIVED_AT = /(?:\bto|[至到])\s?(?:about |around |nearly |almost |just )?[$€£¥]?$/;
const YARDSTICK = /(?:\b(?:than|unlike|ahead of)\b|[高低快慢多少]于|不及)[^\d,;，；]{0,200}(?=[,;，；]|$)/gi;
/** "Than a year ago" says what sort of figure it is, and so belongs to it. */
const A_TIME = /\b(?:year|quarter|month)\b|[上去]年|同期/;

/** Whether a figure is what another is compared with: "up from 5", "5 a year earlier", "more than in 2024". */
export function isBaseline(text: string, figure: Figure): boolean {
  const before = leadOf(text, figure);
  if (COMPARED_WITH.test(before)) return true;
  if (figure.kind === "year") return COMPARED_WITH_YEAR.test(before);
  const [clause = ""] = clausesAt(text, figure);
  return EARLIER.test(clause.split(/\b(?:than|from|on|over)\b/)[0] ?? "");
}

/** Whether a figure is where a change ended: "rose to 7". */
export function isOutcome(text: string, figure: Figure): boolean {
  return ARRIVED_AT.test(leadOf(text, figure));
}

/** Blanks what a sentence only compares with and gives no figure for ("fewer than bad weather"), keeping every offset. */
export function withoutYardsticks(text: string): string {
  return text.replace(YARDSTICK, (words) =>
    A_TIME.test(words) || figuresIn(words).some(({ incidental }) => !incidental) ? words : " ".repeat(words.length),
  );
}

function leadOf(text: string, { start }: Figure): string {
  return text.slice(Math.max(0, start - 40), start);
}
