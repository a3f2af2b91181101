import { stemmer } from "stemmer";
import { CJK } from "../core/length.ts";

const COMMON_ENGLISH = new Set(
  `a about according across after against almost also an and any approximately are around as at be been before being
  billion both but by can cent could did do does during each for from had has have he her his how i if in into is it its
  just may million more most nearly no not now of on only or our out over per percent roughly said say says she should so some still
  such than that the their them then there these they this those thousand to under until was we were what when where which
  while who whom whose will with within would you your`.split(/\s+/),
);

/** Reports say the same few things in many ways, and a paraphrase swaps exactly these words. */
const SAME_MEANING = [
  "rise rises rose risen rising grow grows grew grown growing growth increase increases increased increasing climb climbed climbs jumped gained up higher",
  "fall falls fell fallen falling drop drops dropped decline declines declined decrease decreased shrank slipped cut cuts reduce reduced reduces reduction down lower less fewer",
  "staff employee employees employs employed workforce headcount workers",
  "revenue revenues turnover",
  "cost costs expense expenses expenditure spend spends spending spent",
  "company companies firm firms business businesses",
  "survey surveys surveyed poll polled",
  "year years yearly annual annually",
  "day days daily",
  "week weeks weekly",
  "month months monthly",
  "loss losses lose loses lost",
  "death deaths die died dead killed",
  "pay pays paid",
  "sale sales sell sells sold",
  "build builds built building construction",
  "child children",
  "woman women female",
  "man men male",
  "household households family families",
  "resident residents inhabitant inhabitants",
  "customer customers client clients shopper shoppers",
  "student students pupil pupils",
  "doctor doctors physician physicians",
  "farmer farmers grower growers",
  "salary salaries wage wages",
  "buy buys bought buying purchase purchases purchased acquire acquired acquisition",
  "start starts started begin begins began begun launch launched",
  "close closes closed closure closures shut",
  "expect expects expected forecast forecasts projected predicted predicts",
  "target targets goal goals",
  "abroad overseas foreign international",
  "subsidy subsidies grant grants",
  "loan loans borrow borrowed borrowing lend lent lending",
  "repair repairs repaired fix",
  "trip trips journey journeys",
  "large larger largest big bigger biggest",
  "average averages averaged averaging typical typically",
  "need needs needed require requires required",
  "produce produces produced production output",
];
const SAME_PHRASES: [RegExp, string][] = [
  [
    /\b(?:make|makes|made|making) up\b|\bup to\b|\baccount(?:s|ed|ing)? for\b|[比较与]?[上去]年(?:同期)?|同比|全年/g,
    " ",
  ],
  [/\br&d\b/g, "research development"],
  [/增加(?!值)|增速|上升|上涨|提高|提升|增幅|涨幅/g, "增长"],
  [/减少|降低|下跌|下滑|回落|降幅/g, "下降"],
  [/营业收入|营收/g, "收入"],
  [/职工|雇员|职员/g, "员工"],
  [/公司|厂商/g, "企业"],
  [/境外|国外/g, "海外"],
  [/停业|倒闭|关停|关了?门/g, "关闭"],
  [/薪资|薪酬|薪水/g, "工资"],
  [/乡村/g, "农村"],
  [/老年人/g, "老人"],
  [/孩子/g, "儿童"],
];

const PIECE = new RegExp(`[${CJK}\\p{sc=Thai}]+|(?:(?![${CJK}])[\\p{L}\\p{M}\\p{N}])+`, "gu");
const JOINED_SCRIPT = new RegExp(`^[${CJK}\\p{sc=Thai}]`, "u");
const CHINESE_PARTICLES = /[的了在是和与及为有也就都而其之把被将从到至已则这该约达万亿个]/;

let meanings: Map<string, string> | undefined;

/** What a text is about, for matching: stems of words, and characters and their pairs where words are not spaced. */
export function termsOf(text: string): Set<string> {
  meanings ??= new Map(SAME_MEANING.flatMap((line) => line.split(" ").map((word, _, [first = word]) => [word, first])));
  const plain = SAME_PHRASES.reduce(
    (folded, [pattern, word]) => folded.replace(pattern, word),
    text.normalize("NFKC").toLowerCase(),
  );
  const terms = new Set<string>();
  for (const piece of plain.match(PIECE) ?? []) {
    if (JOINED_SCRIPT.test(piece)) {
      for (const run of piece.split(CHINESE_PARTICLES)) addCharacters([...run], terms);
    } else if (piece.length > 1 && !COMMON_ENGLISH.has(piece) && !/^\d+$/.test(piece)) {
      terms.add(stemOf(meanings.get(piece) ?? piece));
    }
  }
  return terms;
}

function addCharacters(characters: string[], terms: Set<string>): void {
  for (const [index, character] of characters.entries()) {
    terms.add(character);
    if (index > 0) terms.add(characters[index - 1] + character);
  }
}

/** Cut short as well, since a stemmer keeps "complaint" and "complained" apart. */
function stemOf(word: string): string {
  return /\d/.test(word) ? word : stemmer(word).slice(0, 6);
}

/** Terms that go with almost any figure, and so say little about which one is meant. */
const VAGUE = new Set(
  "rise fall cost compan year peopl total averag share rate number 增 长 增长 下 降 下降 平 均 平均 年 占 率".split(
    " ",
  ),
);

export function isVague(term: string): boolean {
  return VAGUE.has(term);
}

export function weightOfAll(terms: Iterable<string>): number {
  return [...terms].reduce((sum, term) => sum + weightOf(term), 0);
}

/** A Chinese word of two characters gives three terms, which together should weigh as one English word. */
export function weightOf(term: string): number {
  return (JOINED_SCRIPT.test(term) ? 1 / 3 : 1) * (isVague(term) ? 0.6 : 1);
}

export type Language = "chinese" | "japanese" | "english" | "other" | null;

/** Only as fine as matching needs: whether two texts can be expected to share words. Null when there are too few. */
export function languageOf(text: string): Language {
  const sample = text.slice(0, 20_000).replace(/^\s*\|.*$/gm, (row) => row.replace(/[a-z]+/gi, ""));
  const count = (pattern: RegExp) => sample.match(pattern)?.length ?? 0;
  const words = count(/[\p{Ll}\p{Lu}\p{sc=Arabic}\p{sc=Hangul}\p{sc=Thai}\p{sc=Hebrew}\p{sc=Devanagari}]{2,}/gu);
  const han = count(/\p{sc=Han}/gu);
  if (han > words) return count(/\p{sc=Hiragana}/gu) > han / 5 ? "japanese" : "chinese";
  if (count(/\b(the|of|and|to|that|with|for|is|were|has|its|by|from)\b/gi) > words / 25) return "english";
  if (count(/[^\P{L}\p{ASCII}]|\b(der|die|und|het|een|les|des|del|los|che|dan|yang)\b/gu) > words / 25) return "other";
  return words > 0 || /[a-z]{2}/i.test(text.slice(0, 2000)) ? "english" : null;
}
