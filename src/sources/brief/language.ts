import { anyOf, COUNT_IN_CHINESE, MAKE, ORDER, WORK, WORK_IN_CHINESE } from "./vocabulary.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const VARIANTS = ["zh-Hans", "zh-Hant", "en-GB", "en-US", "pt-BR", "pt-PT"];
/** Stands for the language's name, so that the patterns need not list every one. */
const NAME = "§";

const ENDS_THERE = `(?: language)?(?= ?(?:$|[,.;:!?)…\\n])| (?:please|bitte|only|throughout|for|with|an?|as|using|of|in|to (?:my|our|the|an?)|(?:ask|tell|invit|thank|request)ing|and ${ORDER})\\b)`;
const ORDERED = new RegExp(
  [
    `(?:^|[.,;(\\n•-] ?|\\b(?:${MAKE}|${WORK}s?|it|this|everything|words|be|written|bitte) )(?:(?:entirely|only|all) )?in(?:to)? (?:${anyOf("plain simple formal fluent")} )?${NAME}${ENDS_THERE}`,
    `\\btranslate [^.,\\n]{1,60} (?:in)?to ${NAME}${ENDS_THERE}`,
    `(?:^|[.,;\\n] ?)language: ?${NAME}${ENDS_THERE}`,
    `\\b(?:auf|en|em) ${NAME}${ENDS_THERE}`,
    `[用以]${NAME}来?(?:撰?写|回答|回复|输出|制?作|做|完成|…)|(?:翻译|改写?)[成为]${NAME}(?:$|[,。])`,
    `[写做作成]一?[篇份封个](?:${COUNT_IN_CHINESE}{1,6}[字词页]的?)?${NAME}${WORK_IN_CHINESE}`,
  ].join("|"),
);
/** "With an abstract in German" is of a part, and "not in German" orders no language. */
const NOT_OF_THE_WHOLE =
  /(?:\b(?:with|includ\w+|add|plus|also|not|never|if|attached(?<!(?:translate|summari[sz]e|rewrite) the attached))\b|n't|不要|别|摘要|标题)[^.,;。\n]{0,60}$/;

/** The tag of the one language that a brief's instructions order. Where they name two, it is null. */
export function readLanguage(instructions: string): string | null {
  const { tags, anyName } = languageNames();
  const named = new Set<string | undefined>();
  const text = instructions.toLowerCase().replace(anyName, (name) => {
    named.add(tags.get(name));
    return NAME;
  });
  const order = named.size === 1 && ORDERED.exec(text);
  if (!order) return null;
  const end = order.index + order[0].indexOf(NAME);
  return NOT_OF_THE_WHOLE.test(text.slice(Math.max(0, end - 100), end)) ? null : ([...named][0] ?? null);
}

let known: { tags: Map<string, string>; anyName: RegExp } | undefined;

/** Each language's name in English, in Chinese and in itself. */
function languageNames() {
  if (known) return known;
  const codes = Intl.DisplayNames.supportedLocalesOf(LETTERS.flatMap((one) => LETTERS.map((other) => one + other)));
  const namesIn = (locale: string) => new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
  const [english, chinese] = [namesIn("en"), namesIn("zh")];
  const tags = new Map<string, string>();
  for (const tag of [...codes, ...VARIANTS]) {
    const names = [english.of(tag), chinese.of(tag), chinese.of(tag)?.replace(/语$/, "文"), namesIn(tag).of(tag)];
    for (const name of names.map((each) => each?.toLowerCase())) {
      if (name && /^[\p{L}\p{M} ]+$/u.test(name) && !tags.has(name)) tags.set(name, tag);
    }
  }
  const longestFirst = [...tags.keys()].sort((one, other) => other.length - one.length);
  const bounded = longestFirst.map((name) => (/^[a-z]/.test(name) ? `(?<![a-z])${name}(?![a-z])` : name));
  known = { tags, anyName: new RegExp(bounded.join("|"), "g") };
  return known;
}
