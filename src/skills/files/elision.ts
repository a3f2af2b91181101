const ELLIPSIS = /\.{3}|…/;
const MARKUP_COMMENT = /<!--(.*?)-->/;
const CODE_COMMENT = /(?:^|\s)(?:\/\/|#|--)\s?(.*)|\/\*(.*?)\*\/|<!--(.*?)-->/;
/** A line of prose that is set apart from the text: in brackets, in italics, or trailing off. */
const ASIDE = /^(?:[[(（【].*[\])）】]|[*_]\S.*[*_]|(?:\.{3}|…).*|.*(?:\.{3}|…))$/;
/** Words after an ellipsis, which no spread operator looks like. */
const STRAY_WORDS = /^(?:\.{3}|…) ?\p{L}+ [\p{L} .…]+$/u;

const OTHERS =
  "(?:rest|remainder|remaining|other|existing|previous|original|earlier|everything(?: else| above| below)?)";
const PIECE =
  "(?:code|files?|contents?|text|document|article|post|report|essay|sections?|chapters?|paragraphs?|slides?|lines|" +
  "routes?|handlers?|functions?|methods?|imports?|components?|class|styles?|css|html|jsx|tests?|logic|implementation)";
const AS_IT_WAS =
  "(?:(?:is|are|remains?|stays?|kept|left|continues?) )?(?:unchanged|(?:the )?same(?: as (?:before|above))?|" +
  "as (?:before|above|is|it was)|omitted(?: for brevity)?|(?:go(?:es)? )?here|continues?)(?: here| below)?";
const LEAD = "^(?:keep )?(?:all )?(?:the |your )?";
const WORDS = "(?: \\S+){0,4}?";

/** Says outright that a piece of this very file is missing. */
const CERTAIN = new RegExp(
  [
    `${LEAD}${OTHERS}${WORDS} ${PIECE} ${AS_IT_WAS}$`,
    `${LEAD}(?:rest|remainder) of${WORDS} ${PIECE}$`,
    `^rest ${AS_IT_WAS}$`,
    `^(?:${PIECE} )?(?:omitted|truncated) for brevity$`,
    "characters are left out here to fit",
    "^(?:其余|其他|以下|剩余|后续)(?:内容|代码|部分|章节)?(?:保持不变|不变|省略|同上|略)$",
    "^(?:以下|残り)は?(?:省略|略|同じ|変更なし)$",
  ].join("|"),
);
/** An honest remark as well, so it counts only beside an ellipsis or where the text has become shorter. */
const LIKELY = new RegExp(
  `${LEAD}(?:${OTHERS}${WORDS} ${AS_IT_WAS}|(?:\\S+ ){0,2}(?:unchanged|same as (?:before|above)))$`,
);
/** An ordinary caption, but for an ellipsis. */
const POSSIBLE = new RegExp(`${LEAD}${OTHERS}${WORDS} ${PIECE}$`);

/** The first new line that stands in for content, as "// … rest unchanged" does. `before` is the text it replaces. */
export function findElision(text: string, before: string, isProse: boolean): string | undefined {
  const known = new Set(before.split("\n").map((line) => line.trim()));
  const shrank = text.length < before.length * 0.8;
  // An article may well show abridged code.
  return (isProse ? text.replace(/^ *(`{3,}|~{3,})[\s\S]*?^ *\1/gm, "") : text)
    .split("\n")
    .map((line) => line.trim())
    .find((line) => line.length < 200 && !known.has(line) && elides(line, isProse, shrank));
}

function elides(line: string, isProse: boolean, shrank: boolean): boolean {
  const comment = (isProse ? MARKUP_COMMENT : CODE_COMMENT).exec(line)?.slice(1).join("");
  const remark = comment ?? line;
  const words = (remark.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
  const setApart = comment !== undefined || (isProse ? ASIDE : STRAY_WORDS).test(line);
  if (!setApart) return shrank && /^\p{L}/u.test(line) && CERTAIN.test(words);
  const trailsOff = ELLIPSIS.test(remark);
  return CERTAIN.test(words) || ((shrank || trailsOff) && LIKELY.test(words)) || (trailsOff && POSSIBLE.test(words));
}
