// A brief both instructs and names a subject, and only what instructs can give a clause. This file blanks the rest:
// what is quoted or pasted, phrases that do not begin as an instruction does, and whatever follows "about" or its like.
import { anyOf, COUNT, COUNT_IN_CHINESE, MAKE, ORDER, TREAT, WORK, WORK_IN_CHINESE } from "./vocabulary.ts";

/** Stands where subject matter stood. */
export const BLANK = "…";
/** A longer phrase is not read, which keeps the patterns' work bounded. */
const LONGEST_PHRASE = 600;

const pattern = (...alternatives: string[]) => new RegExp(alternatives.join("|"), "i");

const QUOTED =
  /```[^`]*```|^>(?! ?\d).*|"[^"\n]{0,400}"|“[^“”]{0,400}”|《[^《》]{0,80}》|「[^「」]{0,400}」|(?<![\p{L}\d])['‘](?:[^'‘\n]|\b'\b){1,200}'(?![\p{L}\d])/gmu;
const BEFORE_PASTED_TEXT = pattern(
  String.raw`\b(?:(?:following|this|here is \w+)(?: \S+){0,2} ${WORK}(?=[^.:\n]{0,80}:)|following(?: \S+)? ${WORK}|${WORK} below)\b[^:\n]{0,300}[:\n]`,
  String.raw`(?:下面|以下|下列)(?:这[篇段份]|的)?(?:${COUNT_IN_CHINESE}{1,6}字的?)?(?:${WORK_IN_CHINESE}|文字|内容|材料)[^:\n]{0,100}[:\n]`,
);
const SENTENCE_END = /((?<!\b(?:approx|min|max|ca?|e\.g|i\.e|vs))[.!?;](?= |$)|[。\n]|(?<=\p{sc=Han})[!?;])/iu;
const PHRASE_END = /((?<!\d),|,(?!\d{3})|[:()]|(?<!\d ?)(?:—| [-–] ))/;

const RELATION = anyOf(`
  at least most no not never more less fewer longer shorter than under over below above up to about around roughly
  approx(?:imately|[.])? exactly just only between within max(?:imum|[.])? min(?:imum|[.])? a total of [~<>≤≥±]=?`);
const AMOUNT = `(?:${RELATION} ?){0,5}${COUNT}(?:(?:[ ~–—-]{1,3}| (?:to|and|or|but) )(?:${RELATION} ){0,3}${COUNT}){0,5}(?: or \\w+)?`;
const UNIT = anyOf("words? wds characters? chars slides? pages?");
/** "300 words" that end there, unlike "1,000 words every learner needs". */
const SIZE = `${AMOUNT} ?${UNIT}(?= ?$| (?:${RELATION}|long|in|on|or|and|but|for|with|as|each|per|tops|please|overall|altogether)\\b)`;
const FORMAT = anyOf("(?:ms_|microsoft_)?word [.]?docx pdf excel xlsx");
const ELEMENT = "(?:chart|graph|table|picture|photo|image|illustration)s?";

const COURTESY = `^[ #•-]{0,8}(?:${anyOf(`
  and but so(?:_that)? then also now please kindly just finally ideally preferably bitte (?:can|could|would|will)_you help(?:_me)?(?:_to)?
  try_to be_sure_to you_(?:must|should|will|need_to) do_not don't never`)} ){0,4}`;
/** What may follow a subject in its own sentence: an order, a word on the work itself, or a bare specification. */
const GOES_ON_INSTRUCTING = pattern(
  `${COURTESY}(?:${[
    `${ORDER}\\b`,
    "(?:i|we)(?:'d| would| also| don't| do not| no longer)* (?:need|want|like)\\b",
    "(?:it|this) (?:should|must|needs|has to)\\b",
    `(?:(?:the|your) )?(?:(?:total|target|max\\w*|min\\w*) )?(?:(?:word|character|slide) (?:count|limit)|number of ${UNIT}|length)\\b(?! (?:of|for|on|in) (?!(?:the|your) ${WORK}\\b|\\d))`,
    `(?:(?:in|with|using|totall?ing) )?${SIZE}`,
    `(?:with|including|plus|no|without) (?:\\S+ ){0,5}${ELEMENT}`,
    `(?:(?:as|in|(?:export|deliver|sav)ed \\w+) (?:both )?(?:an? )?${FORMAT}\\b|citing |(?:with )?${AMOUNT}(?: \\w+)? (?:sources|references|citations))`,
    "(?:written )?(?:in|auf|en|em) \\S+(?: \\S+)?(?: please| bitte)? ?$",
    "(?:±|\\+/?-|plus or minus|give or take)",
  ].join("|")})`,
  `^ ?(?:[并且但再也还]|其中|总共|大[约概]|控制在)?(?:请|帮我|给我|[把将用以附配加删]|去掉|不[要用需]|包[含括]|增加|添加|插入|引用|导出|要求|需要|全文|正文|篇幅|.{0,2}字数|上下浮动|不?(?:[少多低]于|超过)|[至最][少多]|[约共]?${COUNT_IN_CHINESE}[^的]{0,14}$)`,
);
/** What may also open a sentence: the work's name, as in "A 900-word post" or "The post must…", or a label. */
const STARTS_INSTRUCTING = pattern(
  GOES_ON_INSTRUCTING.source,
  `${COURTESY}(?:(?:the|your) (?:\\w+ )?(?:${WORK}|content|output|total|thing) (?:should|must|needs|has to|is to|can)\\b|(?:\\S+ ){0,4}(?:${WORK}s?|${ELEMENT}|(?<=an? )${COUNT}-${UNIT} \\w+)(?= ?$| (?:of|on|about|in|for|with|from|that|and|\\w+ing)\\b)(?<!\\b(?:the|is|are|was|were|ha[sd]|have|\\w{2,}ed) .{0,60})|(?:task|brief|instructions?|requirements?|constraints?|format|language|total) ?$)`,
  `^[^的]{0,24}?(?:(?:[写做]|生成|制作|输出|翻译|整理)(?![了过])|${WORK_IN_CHINESE}(?=[はを:]|${COUNT_IN_CHINESE}|$))`,
);

const SUBJECT_OPENS = pattern(
  // "About 300 words" approximates.
  `\\b(?<!\\ban? )about\\b(?! (?:${SIZE}|${AMOUNT} ?$))`,
  `\\b(?<!(?:based|expand|draw|drawing) )on\\b(?! (?:each|every|average|the (?:\\w+ )?(?:slide|page|intro\\w*|conclusion))\\b)`,
  `\\b(?<!(?:sure|so|make|keep) )(?:that|which)\\b(?! (?:is|has|includes|contains|runs|must be|should be|does not exceed)\\b)`,
  `\\b(?:${anyOf(`
    why how what whether who whose where when because regarding concerning (?:en)?titled called named
    arguing claiming explaining describing discussing comparing
    (?:guide|introduction|intro|ode)_to (?:review|critique|history|analysis|defen[cs]e|praise)_of (?:case|argument|tips|advice)_for against
    sur sobre`)})\\b| über `,
  // What the work is to say or do: "a memo telling staff…", "a post to convince…".
  `\\b(?=\\w+ing )(?<=\\b(?:an?|the) (?:\\S+ ){0,3}${WORK} )(?!${anyOf("using including containing totall?ing citing running")})`,
  `\\b(?=to )(?<=\\ban? (?:\\S+ ){0,3}${WORK} )to (?!(?:an?|the|my|our|your|${COUNT}|${FORMAT})\\b)`,
  `(?<=${COURTESY}| and )${TREAT}\\b`,
  "关于|有关|对于|围绕|为什么|为何|如何|怎[么样]|是否|论[证述]|讨论|探讨|解释|介绍|讲[讲述解]|谈谈|[点]评|评[价论]|主张|(?:分析|说明)(?!报告|文)|(?:主题|题目|标题)[是为]|以(?=.{1,40}为(?:主?题|中心))",
);
/** "About tides in 300 words": the closing words may be the writer's again. */
const CLOSING_INSTRUCTION = pattern(
  ` (?:in|with|within|using) ${SIZE}`,
  ` (?:in|as) an? ${AMOUNT}-${UNIT} ${WORK}\\b`,
  ` (?:with|including) (?:an?|${AMOUNT}) (?:\\S+ ){0,2}${ELEMENT}\\b`,
  ` (?:citing|with|using) ${AMOUNT}(?: \\w+)? (?:sources|references|citations)`,
  ` as an? ${FORMAT}\\b`,
  " (?:auf|en|em) \\S+$",
  ` and (?:then |also |please )?${ORDER} (?:it|an?|the|at least|${COUNT})\\b`,
);
/** A subject with a verb, or one that is itself a kind of text, may own those words: "how to pitch in 10 slides". */
const COULD_OWN_THEM = pattern(
  String.raw`\b(?:why|how|what|whether|who|whose|where|when|that|which|because|(?:en)?titled|called|named|writing|(?<= )\w+ing (?:an?|the|your|it)|to ${ORDER})\b`,
  String.raw`^ ?(?:\S+ (?:to |of |for )?)\w+ing\b|\w{3}ed$`,
  String.raw`\b(?<!(?:these|attached|my|our) )(?:${WORK}s|stories|passwords|an? ${WORK})\b`,
);
/** A subject's own lists: "should be short, and under 50 words", "how to draft, trim, and save it as PDF". */
const NEXT_QUALITY = pattern(`^ (?:and|but|or) ${SIZE}`);
const NEXT_STEP = pattern(`^ (?:and |then ){0,2}${ORDER}\\b`);
/** Chinese names the subject before the work: 一篇关于潮汐的500字文章. */
const WORK_AFTER_SUBJECT = new RegExp(
  `^.*(?=的(?:${COUNT_IN_CHINESE}{1,6}[字页](?:左右)?的?|.[文语])?${WORK_IN_CHINESE})|^以.*?为(?:主?题目?|中心)`,
  "i",
);
/** "The 300-word essay" exists already, unless it is what to write. */
const EXISTING_SIZE = new RegExp(
  `\\b(?:(?<!\\b${MAKE} )(?:the|this|these|those|that|my|our|your)|attached|following|existing|original|current|old|(?:summari[sz]e|condense|shorten|translate|edit|of|from|on) an?) ${COUNT}(?:[ -]${COUNT}){0,3}[ -]${UNIT}\\b`,
  "gi",
);

/** Each sentence of a brief, whole and with its subject matter blanked. */
export function sentencesIn(brief: string): { whole: string; instruction: string }[] {
  const text = brief
    .normalize("NFKC")
    .replaceAll("’", "'")
    .replace(/[*_]/g, "")
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .replace(QUOTED, BLANK);
  const pasted = BEFORE_PASTED_TEXT.exec(text);
  const own = pasted ? text.slice(0, pasted.index + pasted[0].length) : text;
  return cutAt(SENTENCE_END, own).map(([sentence, end]) => ({
    whole: sentence,
    instruction: instructionIn(sentence).replace(EXISTING_SIZE, BLANK) + end,
  }));
}

/** The brief with its subject matter blanked. */
export const instructionsIn = (brief: string) =>
  sentencesIn(brief)
    .map(({ instruction }) => instruction)
    .join("");

function instructionIn(sentence: string): string {
  let subject = "";
  let isUnderLabel = false;
  return cutAt(PHRASE_END, sentence)
    .map(([phrase, end]) => {
      const instructs = !isUnderLabel && phrase.length <= LONGEST_PHRASE && startsAsInstruction(phrase, subject);
      const read = instructs ? withoutSubject(phrase) : { kept: !subject && isName(phrase) ? phrase : BLANK, subject };
      subject = read.subject;
      // What follows "Topic:" or "a post about:" is that topic.
      isUnderLabel = end === ":" && (!instructs || /^ ?\S+ ?$/.test(subject));
      return read.kept + end;
    })
    .join("");
}

function startsAsInstruction(phrase: string, subject: string): boolean {
  if (!subject) return STARTS_INSTRUCTING.test(phrase);
  const continuesList = NEXT_QUALITY.test(phrase) || (/\bhow to\b/i.test(subject) && NEXT_STEP.test(phrase));
  return !continuesList && GOES_ON_INSTRUCTING.test(phrase);
}

/** A few words that tell what the next figure counts, as in "Introduction (100 words)". */
const isName = (phrase: string) => /^(?: ?\b[a-z]{1,16}\b){0,3} ?$|^\p{sc=Han}{1,4}$/iu.test(phrase);

function withoutSubject(phrase: string): { kept: string; subject: string } {
  const opens = SUBJECT_OPENS.exec(phrase);
  if (!opens) return { kept: phrase, subject: "" };
  const [head, rest] = [phrase.slice(0, opens.index), phrase.slice(opens.index)];
  const end = endOfSubject(head, rest);
  const closing = withoutSubject(rest.slice(end));
  return { kept: head + BLANK + closing.kept, subject: end < rest.length ? closing.subject : rest };
}

function endOfSubject(head: string, rest: string): number {
  if (/^\p{sc=Han}/u.test(rest)) {
    const isBeforeWork = rest.startsWith("以") || /[篇份个封段的]$/.test(head);
    return (isBeforeWork && WORK_AFTER_SUBJECT.exec(rest)?.[0].length) || rest.length;
  }
  const closing = CLOSING_INSTRUCTION.exec(rest);
  if (!closing?.index) return rest.length;
  const subject = rest.slice(0, closing.index);
  const describesAThing = closing[0].startsWith(" with a ") && /^\S+ an? /.test(subject);
  return describesAThing || COULD_OWN_THEM.test(subject) ? rest.length : closing.index;
}

/** Each piece with the mark that ends it. `marks` has one capturing group. */
function cutAt(marks: RegExp, text: string): [piece: string, mark: string][] {
  const parts = text.split(marks);
  return parts.flatMap((piece, index) => (index % 2 ? [] : [[piece, parts[index + 1] ?? ""]]));
}
