import type { Figure } from "../../sources/figures/figure.ts";
import { CHANGE } from "../../sources/tables/heading.ts";
import type { Claim } from "./claims.ts";

/** How a sentence uses a figure: "rose by 2 from 5 to 7", "30% of sales". "Against 5" is a base, as "from 5" is. */
export type Role = "change" | "base" | "result" | "share" | "plain";

/** The words that say what a figure is about. */
export type Scopes = {
  /** Its own clause. */
  own: string;
  /** The words that may stand in for those its clause leaves out, nearest first. */
  wider: string[];
  /** Those of both that may date it. In "Q2 rose from 5", Q2 is not when it was 5. */
  dating: string[];
  /** All that could be about it: the whole sentence, but for what it goes on to compare with. */
  anywhere: string;
  /** What it is said to be: "revenue" in "revenue was 5". */
  head: string;
  role: Role;
  /** It may be said of rows that are not named. */
  isSweeping: boolean;
  /** In "A and B had 5 and 7", its place among the figures, and the pieces that may name them in turn. */
  list?: { place: number; length: number; pieces: string[] };
};

const BREAK =
  /[,;:]\s|[，；：、—()（）]|\s(?=(?:and|while|whilst|whereas|but|against|versus|vs|compared)\b)|(?=[而但])/;
const LINK = /\s(?=(?:from|to|on|with|of|at|for)\s)(?!.*\s(?:from|to|on|with|of|at|for)\s)|(?=[增降升]?[至到])/;
/** What follows may have a subject of its own. */
const TURN = /[;；而但]|, and\b|(?<=\S\s)\b(?:while|whilst|whereas|but)\b/i;
const COMPARISON =
  /\b(?:than|ahead of|behind|unlike|against|versus|compared|despite|after|except|excluding|outside|apart from|(?:led|driven|helped|followed) by|thanks to|out(?:pac|strip|s[eo]l|weigh)\w+|beat\w*|exceed\w*|overt[oa]\w+|offset\w*|dwarf\w*)\b|as (?:much|many) as|[高低快慢多少]于|(?<![占同环])比(?![例重])|不[到及]|超过|领先|落后|仅次于|带动|除/i;
const YARDSTICK =
  /\b(?:on|over|under|from|since|between|against|versus|vs\.?|above|below|than(?: in)?|compared (?:with|to))\s(?:the |its )?(?:(?:19|20)\d\d|Q[1-4]|budget|target|plan|forecast)\b(?!['’]s\s*$)|[比较与](?:19|20)\d\d年(?!的)/gi;
const SPAN = /(?:19|20)\d\d年?\s?(?:[-–—至到]|to|and)\s?(?:19|20)\d\d/;
/** "Every region but the West grew" is about any row except the one that it names. */
const EVERY_OTHER = /\b(?:every|all|each|no|none|others?|rest|elsewhere)\b|其[他余]|各/i;
const RELATIVE =
  /\b(?:earlier|before|previous(?:ly)?|prior|last year|ago|later|next|following|then|since|preceding|now|today|currently)\b|[上去前次]一?(?:年|季度|个?月)|随后|此前|目前|如今/i;
const BASE = /\b(?:from|against|versus|compared)\b|[从由比较]/;
const ARRIVAL = /\bto(?: \S+){0,2} \S*$|(?<!达)[至到](?:\S{0,6}的)?$/;
const HEAD = /(\p{L}+)(?: (?:was|were|is|reached|totall?ed|stood at)|为|是|达到?)$/u;
const POINTS_BACK = /^(?:it|its|they|their|there|that|this|these)\b|\b(?:there|its)\b|^[该其这]/i;
const LIST_GAP = /^\p{sc=Han}{0,2}\s?(?:,|,? ?and|[、和与及])\s?[$€£¥+−-]*$/u;
const QUALIFIER =
  /(?:\b(?:about|around|roughly|nearly|almost|some|just|only|over|under|more than|a further|an?|EUR|USD|GBP)\b|[\s$€£¥+−约近了-])+$/i;
const MOVED =
  "(?:(?<!(?:ma[dk]|t[oa][ok]|sign|add|pick)\\w* )up|down|rose|risen|rising|grew|grown|growing|fell|fallen|falling|climb|jump|shr[aiu]nk|dropp|slipp|slid|cut|eas|dipp|declin|increas|decreas|surg|expand)(?:e?d|ing|e?s|e)?";
const ROLES: [Role, RegExp, RegExp?][] = [
  ["base", /(?:\b(?:from|against|versus|vs\.?|compared (?:with|to))|[比较]\S{0,6}的|[从由](?:\S{0,6}的)?)$/i],
  ["result", new RegExp(`(?:\\b${MOVED}\\b.*\\sto|[增降升涨跌减滑落]\\S?[至到](?:\\S{0,6}的)?)$`, "i")],
  [
    "change",
    new RegExp(
      `(?:\\b(?:${MOVED}(?: by)?|(?:growth|increase|rise|gain|fall|drop|decline) of)|增[长加]|[上下][升涨降滑跌]|减少|[增降涨]幅为?达?)$`,
      "i",
    ),
    /^ (?:growth|increase|rise|gain|jump|fall|drop|decline)\b/i,
  ],
  ["share", /(?:\bshare (?:of|was|is)|占\p{sc=Han}{0,8})$/iu, /^ (?:of(?! its| their)|share)\b/i],
];

/** The scopes of each of `figures`, which divide the sentence among them. */
export function scopesOf(figures: Figure[], claim: Claim): Scopes[] {
  if (claim.form === "cell") return figures.map(() => scopesOfCell(claim));
  const gaps = [...figures, undefined].map((next, index) =>
    claim.text.slice(figures[index - 1]?.end ?? 0, next?.start),
  );
  const divided = gaps.map((gap, index) =>
    index === 0 ? { tail: "", lead: gap } : divide(gap, index === figures.length),
  );
  let earlier = [sentenceBefore(claim)];
  return figures.map(({ end }, place) => {
    const turns = (divided[place]?.lead ?? "").replace(YARDSTICK, " ").split(TURN);
    const lead = (turns.at(-1) ?? "").split(BREAK);
    const last = lead.pop() ?? "";
    // In "cargo (2,580)" the bracket sets the figure apart from its own words.
    const clause = /\p{L}/u.test(last) ? last : `${lead.pop() ?? ""} ${last}`;
    const [tail = ""] = (divided[place + 1]?.tail ?? "").replace(YARDSTICK, " ").split(COMPARISON);
    const [own, opening] = [`${clause} , ${tail}`, withoutAsides(lead)];
    // In "At 5, the North leads" the subject is still to come.
    const [later = ""] =
      figures.length === 1 && /^(?:At|With) /.test(clause) ? (divided[1]?.lead ?? "").split(TURN) : [];
    if (turns.length > 1) earlier = [];
    const wider = [opening, ...earlier, withoutAsides(later.split(BREAK))];
    const role = roleOf(gaps[place] ?? "", gaps[place + 1] ?? "");
    const near = `${clause.split(role === "base" ? BASE : RELATIVE).at(-1)} , ${tail}`;
    const isRelative = role === "base" || RELATIVE.test(own);
    // What went to 7 may have done so since the time that was last named.
    const carried = ARRIVAL.test(clause) ? [/^In [^,]*/.exec(opening)?.[0] ?? ""] : [opening, ...earlier];
    const dating = SPAN.test(claim.text) ? [] : isRelative ? [near] : [near, ...carried];
    earlier = [`${opening}, ${withoutAsides([clause])}, ${role === "base" ? "" : tail}`, ...earlier];
    const isSweeping = EVERY_OTHER.test(`${turns.join(" ").split(/[,，]/).at(-1)}`);
    const isBare = /^\s*(?:$|[.。]|in\b)/.test(divided[place + 1]?.tail ?? "");
    const head = (isBare && HEAD.exec(clause.slice(-80).replace(QUALIFIER, ""))?.[1]) || "";
    const rest = withoutAsides(claim.text.slice(end).replace(YARDSTICK, " ").split(BREAK));
    const anywhere = `${sentenceBefore(claim)}, ${claim.text.slice(0, end)}, ${rest}`;
    return { own, wider, dating, anywhere, head, role, isSweeping, list: listAround(place, gaps) };
  });
}

/** The sentence before a claim, if the claim points back at it. */
export function sentenceBefore({ form, text, context }: Claim): string {
  return form === "cell" || POINTS_BACK.test(text) ? context : "";
}

function scopesOfCell({ context }: Claim): Scopes {
  const column = context.split(", ").at(-1) ?? "";
  const role = column.search(CHANGE) >= 0 ? "change" : /\bshare\b|占比/i.test(column) ? "share" : "plain";
  const own = context.replace(YARDSTICK, " ");
  return {
    own,
    wider: [],
    dating: [own],
    anywhere: context,
    head: role === "plain" ? column : "",
    role,
    isSweeping: false,
  };
}

/** The words between two figures, shared out between them. */
function divide(gap: string, isLast: boolean): { tail: string; lead: string } {
  const at = (BREAK.exec(gap) ?? (isLast ? null : LINK.exec(gap)))?.index;
  if (at === undefined) return { tail: gap, lead: isLast ? "" : gap };
  return { tail: gap.slice(0, at), lead: gap.slice(at) };
}

/** Without what is named only to be compared with. */
function withoutAsides(clauses: string[]): string {
  return clauses.map((clause) => clause.split(COMPARISON)[0]).join(", ");
}

function roleOf(before: string, after: string): Role {
  const lead = before.slice(-80).replace(QUALIFIER, "");
  return ROLES.find(([, opening, closing]) => opening.test(lead) || closing?.test(after))?.[0] ?? "plain";
}

function listAround(place: number, gaps: string[]): Scopes["list"] {
  let [first, last] = [place, place];
  while (first > 0 && LIST_GAP.test(gaps[first] ?? "")) first--;
  while (last < gaps.length - 2 && LIST_GAP.test(gaps[last + 1] ?? "")) last++;
  if (first === last || gaps.slice(first + 1, last + 1).every((gap) => gap.includes(",") && !gap.includes("and")))
    return undefined;
  const around = `${gaps.slice(0, first + 1).join(" ")}, ${gaps[last + 1]}`;
  return { place: place - first, length: last - first + 1, pieces: around.split(/[,，、和与及]|\band\b/) };
}
