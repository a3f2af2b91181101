import type { Figure } from "../../sources/figures/figure.ts";
import { CHANGE } from "../../sources/tables/heading.ts";
import type { Claim } from "./claims.ts";

/** How a sentence uses a figure: "rose by 2 from 5 to 7", "against 5", "30% of sales". */
export type Role = "change" | "from" | "to" | "against" | "share" | "plain";

/** The words that say what a figure is about. Each field is only asked when those before it say nothing. */
export type Scopes = {
  /** Its own clause. */
  own: string;
  /** The part of its clause that may date it. In "Q2 rose from 5", Q2 is not when it was 5. */
  dating: string;
  /** What it is said to be: "revenue" in "revenue was 5". */
  head: string;
  /** All since the figure before it. */
  lead: string;
  /** What was said of the figures before it, nearest first. */
  earlier: string[];
  /** What follows its clause, up to the next figure's. */
  later: string;
  /** The sentence before, if this one points back at it. */
  before: string;
  role: Role;
  /** It is dated only by another figure: "from 5", "a year earlier", "then". */
  isRelative: boolean;
  /** As in "it had 5 in 2024 and grew to 7", it may be of a later time than the figures before it. */
  movesOn: boolean;
  /** In "A and B had 5 and 7", its place among the figures, and the pieces that may name them in turn. */
  list?: { place: number; length: number; pieces: string[] };
};

const BREAK =
  /[,;:]\s|[，；：、—()（）]|\s(?=(?:and|while|whilst|whereas|but|against|versus|vs|compared)\b)|(?=[而但])/;
const LINK = /\s(?=(?:from|to|on|with|of|at|for)\s)(?!.*\s(?:from|to|on|with|of|at|for)\s)|(?=[增降升]?[至到])/;
const COMPARISON =
  /\b(?:than|ahead of|behind|unlike|against|versus|compared|despite|after|(?:led|driven|helped|followed) by|thanks to|out(?:pac|strip|s[eo]l|weigh)\w+|beat\w*|exceed\w*|overt[oa]\w+|offset\w*|dwarf\w*)\b|[高低快慢多少]于|超过|领先|落后|仅次于|带动/i;
const BASE_YEAR =
  /\b(?:on|over|from|since|between|against|versus|vs\.?|above|below|than(?: in)?|compared (?:with|to))\s(?:19|20)\d\d\b(?!['’]s\s*$)|[比较与](?:19|20)\d\d年(?!的)/gi;
const YARDSTICK =
  /\b(?:under|over|above|below|ahead of|behind|short of) (?:the |its )?(?:budget|target|plan|forecast)/gi;
const EXCEPTION =
  /\b(?:except(?: for| in)?|excluding|outside|other than|apart from|(?<=\b(?:every|all) (?:\w+ )?)but)(?: the)? \w+|除了?\p{sc=Han}{1,8}外/giu;
const RELATIVE =
  /\b(?:earlier|before|previous(?:ly)?|prior|last year|ago|later|next|following|then|preceding|now|today|currently)\b|[上去前次]一?(?:年|季度|个?月)|随后|此前|目前|如今/i;
const HEAD = /(\p{L}+)(?: (?:was|were|is|of|reached|totall?ed|stood at)|为|是|达到?)$/u;
const POINTS_BACK = /^(?:it|its|they|their|there|that|this|these)\b|\b(?:there|its)\b|^[该其这]/i;
const LIST_GAP = /^\p{sc=Han}{0,2}\s?(?:,|,? ?and|[、和与及])\s?[$€£¥+−-]*$/u;
const QUALIFIER =
  /(?:\b(?:about|around|roughly|nearly|almost|some|just|only|over|under|more than|a further|an?|EUR|USD|GBP)\b|[\s$€£¥+−约近了-])+$/i;
const MOVED =
  "(?:(?<!ma[dk]\\w+ )up|down|rose|risen|rising|grew|grown|growing|fell|fallen|falling|climb|jump|gain|add|los[te]|losing|shr[aiu]nk|dropp|slipp|dipp|declin|increas|decreas|surg|expand|contract)(?:e?d|ing|e?s|e)?";
const ROLES: [Role, RegExp, RegExp?][] = [
  ["against", /(?:\b(?:against|versus|vs\.?|compared (?:with|to))|[比较]\S{0,6}的)$/i],
  ["from", /(?:\bfrom|[从由](?:\S{0,6}的)?)$/i],
  ["to", /(?:(?<!\b(?:came|comes?|amount\w*|close|equal|equivalent))\sto|[至到])$/i],
  [
    "change",
    new RegExp(
      `(?:\\b(?:by|${MOVED}|(?:growth|increase|rise|gain|fall|drop|decline) of)|增[长加]|[上下][升涨降滑跌]|减少|[增降涨]幅为?达?)$`,
      "i",
    ),
    /^ (?:growth|increase|rise|gain|jump|fall|drop|decline)\b/i,
  ],
  ["share", /(?:\bshare (?:of|was|is)|占\p{sc=Han}{0,8})$/iu, /^ (?:of|share)\b/i],
];

/** `figures` are those that divide the sentence among them, in order, with `figure` one of them. */
export function scopesOf(figure: Figure, figures: Figure[], claim: Claim): Scopes {
  if (claim.form === "cell") return scopesOfCell(claim);
  const { text } = claim;
  const place = figures.indexOf(figure);
  const gaps = [...figures, undefined].map((next, index) => text.slice(figures[index - 1]?.end ?? 0, next?.start));
  const divided = gaps.map((gap, index) =>
    index === 0 ? { tail: "", lead: gap } : divide(gap, index === figures.length),
  );
  const roles = rolesOf(gaps);
  const parts = roles.map((role, index) => {
    const lead = aboutItself(divided[index]?.lead).split(BREAK);
    const [tail = ""] = aboutItself(divided[index + 1]?.tail).split(COMPARISON);
    const last = lead.pop() ?? "";
    // In "cargo (2,580)" the bracket sets the figure apart from its own words.
    const clause = /\p{L}/u.test(last) ? last : `${lead.pop() ?? ""} ${last}`;
    return { clause, opening: lead.filter((piece) => !isAside(piece)).join(", "), tail, role };
  });
  const { clause = "", opening = "", tail = "", role = "plain" } = parts[place] ?? {};
  const following = aboutItself(divided[place + 1]?.lead).split(BREAK);
  const isBase = role === "from" || role === "against";
  return {
    own: `${clause} , ${tail}`,
    dating: `${isBase ? clause.split(/\b(?:from|against|versus|compared)\b|[从由比较]/).at(-1) : clause} , ${tail}`,
    head: HEAD.exec(clause.slice(-80).replace(QUALIFIER, ""))?.[1] ?? "",
    lead: `${opening}, ${clause}`,
    earlier: parts
      .slice(0, place)
      .map((part) =>
        isAside(part.clause)
          ? part.opening
          : `${part.opening}, ${part.clause}, ${part.role === "from" ? "" : part.tail}`,
      )
      .reverse(),
    later: following
      .slice(0, place === figures.length - 1 ? undefined : -1)
      .filter((piece) => !isAside(piece))
      .join(", "),
    before: POINTS_BACK.test(text) ? claim.context : "",
    role,
    isRelative: isBase || RELATIVE.test(`${clause} ${tail}`),
    movesOn: (role === "to" || role === "change") && roles[place - 1] !== "from",
    list: listAround(place, gaps),
  };
}

function scopesOfCell({ context }: Claim): Scopes {
  const column = context.split(", ").at(-1) ?? "";
  const role = column.search(CHANGE) >= 0 ? "change" : /\bshare\b|占比/i.test(column) ? "share" : "plain";
  const own = aboutItself(context);
  return {
    own,
    dating: own,
    head: role === "plain" ? column : "",
    lead: "",
    earlier: [],
    later: "",
    before: "",
    role,
    isRelative: false,
    movesOn: false,
  };
}

/** The words between two figures, shared out between them. */
function divide(gap: string, isLast: boolean): { tail: string; lead: string } {
  const at = (BREAK.exec(gap) ?? (isLast ? null : LINK.exec(gap)))?.index;
  if (at === undefined) return { tail: gap, lead: isLast ? "" : gap };
  return { tail: gap.slice(0, at), lead: gap.slice(at) };
}

function isAside(clause: string): boolean {
  const at = clause.trim().search(COMPARISON);
  return at >= 0 && /^(?:(?:and|but|well|far|just|more|\w+er)\s+|[远略均])*$/i.test(clause.trim().slice(0, at));
}

/** Without what is named only to be left out or compared with. */
function aboutItself(words = ""): string {
  return words.replace(BASE_YEAR, " ").replace(YARDSTICK, " ").replace(EXCEPTION, " ");
}

function rolesOf(gaps: string[]): Role[] {
  const roles: Role[] = [];
  for (const [index, gap] of gaps.slice(0, -1).entries()) {
    const lead = gap.slice(-80).replace(QUALIFIER, "");
    const [role] =
      ROLES.find(([, opening, closing]) => opening.test(lead) || closing?.test(gaps[index + 1] ?? "")) ?? [];
    // "Up from €5 on 7 units" and "grew 5% and 7%" each say one thing of two figures.
    const goesWith = /^\s?(?:\p{L}+ )?(?:on|and|[、和])$/u.test(lead) ? roles.at(-1) : undefined;
    roles.push(role ?? goesWith ?? "plain");
  }
  return roles;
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
