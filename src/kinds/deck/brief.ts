import { withContentOrdered } from "../../sources/brief/content.ts";
import { instructionsIn } from "../../sources/brief/instructions.ts";
import { chineseNumber, englishNumber } from "../../sources/figures/spelled.ts";
import type { DeckContract } from "./spec/contract.ts";

type Bounds = NonNullable<DeckContract["slides"]>;

const UNITS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = ["twenty", "thirty", "forty", "fifty"];
const HAN_DIGITS = "一二三四五六七八九";
const NUMBER = String.raw`(?:(?<!\d|\d[.,])\d{1,3}(?![.,]?\d)|\b(?:(?:${TENS.join("|")})(?:[ -](?:${UNITS.slice(0, 9).join("|")}))?|${UNITS.join("|")}|dozen)\b|[${HAN_DIGITS}两十]{1,3})`;
const COUNTED = String.raw`[\s+-]*(?:(?:or (?:more|fewer|less)|short|simple|clear|concise|total|powerpoint) )?(slides?\b|pages?\b|[页頁张張枚]|スライド)`;
const MENTION = new RegExp(
  String.raw`(${NUMBER})(?:\s*(?:-|–|—|~|〜|to|or|and|到|至|から)\s*(${NUMBER}))?${COUNTED}`,
  "g",
);

const DECK_WORD = "(?:deck|presentation|slide|power ?point|ppt|幻灯|演示|簡報|简报|课件|スライド|プレゼン)";
/** A count of some slides, not of all: "add two slides", "one slide on pricing", "第3页". */
const PART_BEFORE =
  /(?:\b(?:add|insert|append|remove|delete|drop|cut|merge|split|first|last|final|next|include|including|spend|another|extra|top|by)(?: (?:about|at least|at most|the|a))?|\b(?:split|break|spread|slide \d+)\b.*\b(?:into|over|across|to)|[拆分][成为]|[第每前后这那加删掉除]|其中|包[含括]|最后)\s*$/;
const PART_AFTER =
  /^\s*(?:each\b|per\b|for (?:each|every)\b|on each\b|(?:more|fewer|less|shorter|longer)\b(?! than)|目|ずつ)/;
const COUNTS_SOMETHING_ELSE =
  /^\s*(?:[的の]?(?:(?!ppt|幻灯|演示).){0,4}(?:报告|文档|论文|图|照片|表|pdf|レポート)|report|document|paper|memo|brief|summary)/;
const RELATIONS: [before: RegExp, after: RegExp | null, bounds: (count: number) => Bounds][] = [
  [
    /(?:at least|(?:no|not) (?:fewer|less) than|min(?:imum)?(?: of)?|至少|最少|不少于|不低于)\s*$/,
    /\+|or more|minimum|at least|以上/,
    (min) => ({ min }),
  ],
  [
    /(?:at most|up to|within|(?:no|not|n't)(?: \w+)? (?:more than|longer than|exceed|over)|max(?:imum)?\.?(?: of)?|limit(?:ed)?(?: \w+)? (?:to|of)|最多|至多|不[要得]?(?:超过|多于)|最大)\s*$/,
    /or (?:fewer|less)|\bmax(?:imum)?\b|at most|tops|以内|以下|之内|まで/,
    (max) => ({ max }),
  ],
  [/(?:more than|over|超过|多于)\s*$/, null, (count) => ({ min: count + 1 })],
  [/(?:(?:fewer|less) than|under|少于|不到)\s*$/, null, (count) => ({ max: count - 1 })],
  [
    /(?:about|around|roughly|approx(?:imately|\.)?|~|大概|[约約])\s*$/,
    /or so|左右|上下|程度|前後/,
    (count) => ({ min: Math.max(1, count - Math.ceil(count / 10)), max: count + Math.ceil(count / 10) }),
  ],
];

// Between the verb and the deck stand only words that describe it: "a report on these slides" asks for no deck.
const DESCRIBING = String.raw`(?:(?!(?:about|on|from|of|for|in|with|that|to|and|these|this|my|our|the|attached)\b)\S+ ){0,5}`;
const ASKS_FOR_A_DECK = new RegExp(
  String.raw`(?:^an? |\b(?:make|create|build|prepare|design|draft|write|produce|need|want|together|into) )${DESCRIBING}(?:slides|slide ?deck|(?:pitch|sales|board|\S+-slide) deck|powerpoint|\.?pptx?)\b(?! (?:app|editor|viewer|tool|generator|maker))` +
    "|(?:做|制作|生成|准备)[^,。]{0,20}(?:ppt|幻灯片|演示文稿)(?!的|工具|编辑|生成)|スライドを作",
);

export function asksForDeck(brief: string): boolean {
  return ASKS_FOR_A_DECK.test(brief.normalize("NFKC").toLowerCase());
}

/** A contract with what the user's own words order laid over it: the number of slides, and content. */
export function readBrief(words: string, contract: DeckContract): DeckContract {
  const slides = readSlideCount(words);
  return { ...withContentOrdered(words, contract), ...(slides && { slides }) };
}

/** The number of slides that a brief asks of the whole deck, or null when it states none. */
export function readSlideCount(brief: string): Bounds | null {
  const text = instructionsIn(brief).toLowerCase();
  const found = [...text.matchAll(MENTION)].flatMap((match) => {
    const [written, from = "", to, unit = ""] = match;
    const before = text.slice(Math.max(0, match.index - 40), match.index).replace(/.*[.;。；\n] /s, "");
    const after = text.slice(match.index + written.length, match.index + written.length + 24);
    const count = numberOf(from);
    if (count < 1 || PART_BEFORE.test(before) || PART_AFTER.test(after) || !countsSlides(unit, before, after, text))
      return [];
    if (to) return numberOf(to) > count ? [{ count, bounds: { min: count, max: numberOf(to) } }] : [];
    // "One slide on pricing" and "做一张幻灯片" are rarely about the whole deck.
    if (count === 1 && !new RegExp(`^ ${DECK_WORD}`).test(after)) return [];
    const near = written + (/^[\s,(]*(?:or \w+|at \w+|\w+|..)/.exec(after)?.[0] ?? "");
    const relation = RELATIONS.find(([leading, trailing]) => leading.test(before) || trailing?.test(near));
    return [{ count, bounds: relation?.[2](count) ?? { min: count, max: count } }];
  });
  const [largest] = found.toSorted((a, b) => b.count - a.count);
  if (!largest) return null;
  // "At least 8 slides, and no more than 12 slides" states one range.
  const floor = found.find(({ bounds }) => bounds.max === undefined)?.bounds.min;
  return largest.bounds.min === undefined && floor && floor <= (largest.bounds.max ?? 0)
    ? { min: floor, ...largest.bounds }
    : largest.bounds;
}

/** Pages and sheets are slides only where the words around them say so. */
function countsSlides(unit: string, before: string, after: string, text: string): boolean {
  if (/^(slide|スライド)/.test(unit)) return true;
  if (COUNTS_SOMETHING_ELSE.test(after)) return false;
  const isDeckNext = new RegExp(`^\\s*[^\\s,。、和与]{0,16}?\\s?${DECK_WORD}`).test(after);
  return isDeckNext || new RegExp(DECK_WORD).test(unit.startsWith("page") ? before : text);
}

const numberOf = (written: string) => (/^[\da-z]/.test(written) ? englishNumber(written) : chineseNumber(written));
