import type { Length } from "../../../core/clauses.ts";
import { type Mention, mentionsIn } from "./mentions.ts";

const TOLERANCE = 0.1;

type Relation = "at-least" | "more-than" | "at-most" | "less-than" | "exactly" | "about";

const NOT = String.raw`(?:\b(?:no|not|never|nothing|without|cannot)|n't)(?: (?:to|be|go|going|run|write|writing|use|make|it|get|any))*`;
const LEAD_OUT = String.raw`(?:\s*(?:of|is|be|at|to|a|an|about|around|length|:|=))*\s*$`;
const lead = (english: string, chinese: string) =>
  new RegExp(`(?:${english})${LEAD_OUT}|(?:${chinese})[为是在要写达到有需:\\s]*$`);

/** The first that fits decides, so negations come before what they negate. */
const RELATIONS: [Relation, RegExp, RegExp?][] = [
  [
    "at-least",
    lead(
      `${NOT} (?:(?:less|fewer|shorter) than|under|below)|\\bat lea?s[te]|\\bmin(?:imum)?(?: word count)?|>=|≥`,
      "[不别勿][得能要可应]?(?:少于|低于|短于|小于|下于?)|至少|最少|最低|起码|下限",
    ),
    /^[\s,(]*(?:\+|-?plus\b(?! an?\b)|or (?:more|longer|above|over)|and (?:up|above)\b|(?:at (?:the |a )?)?min(?:imum)?\b(?! of)|at least\s*(?:$|[,)]))|^[或及]?以上|^起步?/,
  ],
  [
    "at-most",
    lead(
      `${NOT} (?:(?:more|longer) than|over|above|beyond|past|exceed(?:ing)?)|\\b(?:at most|up to|within|max(?:imum)?(?: word count)?|limit(?:ed)?(?: [\\w ]{1,24} to)?|cap(?:ped)?(?: it)?)|<=|≤`,
      "[不别勿][得能要可应]?(?:超过?|超出|多于|高于|大于)|最多|至多|上限|限制?",
    ),
    /^[\s,(]*(?:or (?:less|fewer|shorter|under|below)|(?:at (?:the )?)?(?:max(?:imum)?|most)\b(?! of)|tops\b|limit\b|cap\b)|^[或及]?(?:以内|以下|之内|内(?!容)|为限)/,
  ],
  [
    "more-than",
    lead(String.raw`\b(?:(?:more|longer|greater) than|over|above|exceed(?:ing|s)?|upwards of)|>`, "超过|多于|大于"),
  ],
  ["less-than", lead(String.raw`\b(?:(?:less|fewer|shorter) than|under|below)|<`, "少于|低于|小于|不到")],
  ["exactly", lead(String.raw`\b(?:exactly|precisely)`, "正好|恰好|刚好"), /^\s*exactly\b|^整/],
];

const PIECE =
  "section|paragraph|chapter|part|item|point|bullet|slide|sentence|answer|entry|heading|tip|step|question|page|line";
const SIDE_PIECE =
  "abstract|(?:executive )?summary|intro(?:duction)?|conclusion|(?:sub)?title|headline|(?:meta )?description|tl;?dr|caption|excerpt|opening|closing|sidebar|preface|subject line|section|paragraph|chapter";
const SIDE_PIECE_IN_CHINESE =
  "摘要|引言|前言|导语|开头|结尾|结论|结语|标题|简介|总结|(?:第.{1,2}|最后一)(?:部分|[章节段])";

/** The length that a brief asks of the whole piece, or null when it states none. "About" means ±10%. */
export function readLength(brief: string): Length | null {
  const mentions = mentionsIn(brief).filter(isOfTheWhole);
  const totals = mentions.filter(isCalledTotal);
  const main = (totals.length ? totals : mentions).toSorted(
    (one, other) => (other.to ?? other.from) - (one.to ?? one.from),
  )[0];
  if (!main) return null;
  // Two pieces with a length each: nothing says which of them a contract is for.
  if (
    !totals.length &&
    mentions
      .slice(1)
      .some(({ before }) => /(?:\b(?:and|plus|also)(?: write)? an?|[和及再另]写?一[篇份段条])\s*$/.test(before))
  )
    return null;
  // "At least 300 words and at most 500" are two mentions of one length. A stated bound wins over a tolerance.
  const related = mentions.filter(
    (other) =>
      other.unit === main.unit && other.from * 4 >= main.from && (other === main || isBound(other) || isBound(main)),
  );
  const stated = related.toSorted((one, other) => Number(isBound(one)) - Number(isBound(other)));
  const merged: Length = Object.fromEntries(
    stated.flatMap((mention) => Object.entries({ ...boundsOf(mention), ...trailingBound(mention) })),
  );
  const bounds = (merged.min ?? 0) <= (merged.max ?? Infinity) ? merged : boundsOf(main);
  // 字 in a Chinese brief for an English text means words.
  const isForEnglish = /字(?!符)/.test(main.written) && /[用成篇份的封]英[文语]/.test(brief);
  return main.unit === "characters" && !isForEnglish ? { ...bounds, unit: "characters" } : bounds;
}

function relationOf({ before, after }: Mention): Relation {
  return RELATIONS.find(([, leading, trailing]) => leading.test(before) || trailing?.test(after))?.[0] ?? "about";
}

function isBound(mention: Mention): boolean {
  return mention.to !== undefined || relationOf(mention) !== "about";
}

function boundsOf(mention: Mention): Length {
  const { from, to, written, after } = mention;
  if (to !== undefined) return { min: from, max: to };
  const relation = relationOf(mention);
  if (relation === "at-least") return { min: from };
  if (relation === "more-than") return { min: from + 1 };
  if (relation === "at-most") return { max: from };
  if (relation === "less-than") return { max: from - 1 };
  if (relation === "exactly") return { min: from, max: from };
  if (/[多余]/.test(written)) return { min: from };
  const [, amount, percent] =
    /^[\s,(]*(?:±|\+\/?-|plus or minus|give or take|上下浮动)\s*(\d+)\s*(%)?/.exec(after) ?? [];
  const slack = Math.round(amount && !percent ? Number(amount) : from * (amount ? Number(amount) / 100 : TOLERANCE));
  return { min: Math.max(0, from - slack), max: from + slack };
}

/** The other bound, where it goes without its unit: "at least 300 but no more than 500 words". */
function trailingBound({ before, after, from }: Mention): Length {
  const amount = (text?: string) => Number(text?.replaceAll(",", ""));
  const low =
    /(?:at least|no (?:less|fewer) than|min(?:imum)?(?: of)?|(more than|over)|不少于|至少) ?(\d[\d,]*\d)[\s,]*(?:and|but|且)?\D{0,20}$/.exec(
      before,
    );
  const high =
    /^[\s,]*(?:and|but|且|但)?\s*(?:at most|no(?:t)? more than|max(?:imum)?(?: of)?|(less than|fewer than|under)|不超过|最多) ?(\d[\d,]*\d)\s*(?:$|[,)])/.exec(
      after,
    );
  const joined =
    /\d[\s,]*(?:and|but|且|但)?\s*(?:at most|not? more than|max(?:imum)?(?: of)?|less than|fewer than|under|不超过|最多)\s*$/.test(
      before,
    );
  if (low && joined && amount(low[2]) < from) return { min: amount(low[2]) + (low[1] ? 1 : 0) };
  return high && amount(high[2]) > from ? { max: amount(high[2]) - (high[1] ? 1 : 0) } : {};
}

function isCalledTotal({ before, after }: Mention): boolean {
  return (
    /(?:\b(?:total(?:l?ing)?|overall|whole|entire|altogether)\b|全文|总字数|总共|总计|合计|整篇)[^,\d]{0,36}$/.test(
      before,
    ) || /^[\s,]*(?:in )?(?:total|overall|all\b|altogether)/.test(after)
  );
}

function isOfTheWhole(mention: Mention): boolean {
  const { from, to = from, unit, written } = mention;
  // "Use these five words" and "a story with 3 characters" count other things.
  if (to < (unit === "words" ? 10 : 20) && !/-word$/.test(written)) return false;
  if (isOfTheMaterial(mention) || isAChange(mention)) return false;
  return isCalledTotal(mention) || !(isOfEachPiece(mention) || isOfASidePiece(mention));
}

function isOfEachPiece({ before, after, written }: Mention): boolean {
  const clause = before.split(/\d\s*-?(?:words?|字)/).at(-1) ?? "";
  return (
    new RegExp(
      `\\b(?:each|every|per)(?: of the)?(?: \\w+)? (?:${PIECE})s?\\b[^,]*$|\\beach(?: one| of them| of which)?(?: (?:should|must|be|is|of|with|in|about|around|roughly|at|least|most|under|no|more|than|up|to|between|having))* $`,
    ).test(clause) ||
    new RegExp(`\\b(?:${PIECE})s (?:of|to|under|should|must|at)\\b[a-z ]{0,24}$`).test(clause) ||
    /每(?![天日周月年位])[^,]{0,14}$|每[^,]{0,8},?[^,]{0,2}(?:不少于|不超过|约)$|各约?$/.test(clause) ||
    /^(?: or \w+| long| max)?,? ?(?:each\b(?! [a-z])|apiece|per |a (?:day|minute|week)|(?:for|in|on) (?:each|every)\b|\/)|^(?:左右|以内|以上)?\/|^[每一][段篇章节条]/.test(
      after,
    ) ||
    (/-word$/.test(written) && /^ (?!news|sales|series|sports|\w+ics|\w+(?:ss|is|us)\b)\w+s\b/.test(after))
  );
}

/** "With a 150-word abstract" is a part, while "write a 150-word abstract" is the whole. */
function isOfASidePiece({ before, after }: Mention): boolean {
  const isAdded = /\b(?:with|includ\w+|add|plus|and|then|followed by|contain\w*)(?: an?| one)(?: \w+)? $/;
  const named = new RegExp(
    `\\b(?:${SIDE_PIECE})\\b(?: (?:should|must|can|is|be|to|of|in|at|least|most|about|around|roughly|under|within|no|not|more|longer|than|exceed|up|max|between|stay))*[\\s:(,]*$`,
  ).exec(before);
  if (named) {
    const opening = before.slice(0, named.index);
    return (
      isAdded.test(opening) ||
      (/(?:^|\b(?:the|its|each|keep)\s(?:\w+ )?|[,:-]\s*)$/.test(opening) &&
        !/\b(?:write|draft) the (?:\w+ )?$/.test(opening))
    );
  }
  if (new RegExp(`^[- ](?:long )?(?:${SIDE_PIECE})\\b`).test(after)) return isAdded.test(before);
  if (new RegExp(`^ (?:for|in|on) the (?:${SIDE_PIECE})\\b`).test(after)) return true;
  return (
    new RegExp(`(?:^|[,(:、]|其中|[附含括把将])(?:${SIDE_PIECE_IN_CHINESE})[^,]{0,8}$`).test(before) ||
    (new RegExp(`^(?:左右|以内)?的?(?:${SIDE_PIECE_IN_CHINESE})`).test(after) &&
      /(?:附|包含|包括|加上?|配)[^,]{0,6}$/.test(before))
  );
}

/** The length of what is to be read, not of what is to be written. */
function isOfTheMaterial({ before, after }: Mention): boolean {
  return (
    /\b(?:(?:have|wrote|written|got) an?|first|last|top) $/.test(before) ||
    (/\b(?:currently|now|already|it is|it's|(?:draft|original|attachment|source) (?:is|has|runs to))(?: (?:about|around|over|at|only))* $/.test(
      before,
    ) &&
      !/\b(?:so|sure|until|that) it(?: is|'s)\b/.test(before)) ||
    (/(?:这[篇份段本个]|附件[中里的]*|原文[有共约]*|原稿[有共约]*|目前[有是约]*|现在[有是约]*|[把将][^,到至成为]{0,6})$/.test(
      before,
    ) &&
      !/控制在$/.test(before)) ||
    /^的?原[文稿]/.test(after)
  );
}

/** "Add 200 words" says nothing about the total. */
function isAChange({ before, after }: Mention): boolean {
  return (
    /\b(?:add|adding|another|extra|remove|cut|trim|drop|lose|by)(?: (?:about|around|roughly|at least|some|an?))? $|^ ?add an? [^,]*$|(?:增加|添加|再加|再写|补充|删[掉去除减]|减少|多写)[约大了]*$/.test(
      before,
    ) || /^ (?:more(?! or less)|longer|shorter|fewer|less)\b/.test(after)
  );
}
