import type { Chart } from "../../core/chart.ts";
import { chineseNumber, englishNumber } from "../figures/spelled.ts";
import { anyOf } from "./vocabulary.ts";

export type Element = "charts" | "tables" | "pictures";
/** "Add" asks for more than there is, so it never lowers a count. */
export type Mention = { wish: "have" | "add" | "remove"; min: number; type?: Chart["type"] };

const PLAIN = "simple small short clear single detailed brief relevant";
/** Only these words may stand before the noun: an org chart is no chart of figures, nor a coffee table a table. */
const NAMES: Record<Element, { qualifiers: string; noun: string; chinese: string }> = {
  charts: {
    qualifiers: `${PLAIN} bar column line pie area doughnut donut scatter waterfall stacked horizontal sales revenue trend comparison`,
    noun: "(?:chart|graph)",
    chinese: "(?:柱[状形]图|条形图|折线图|饼状?图|面积图|环形图|散点图|瀑布图)",
  },
  tables: {
    qualifiers: `${PLAIN} price pricing cost comparison summary data results feature budget markdown`,
    noun: "table",
    chinese: "(?:(?:对比|比较|价格|数据|汇总)表格?|表格)",
  },
  pictures: { qualifiers: PLAIN, noun: "(?:picture|photo(?:graph)?|image)", chinese: "(?:图片|照片|插图|配图)" },
};
const CHART_TYPES: [Chart["type"], RegExp][] = [
  ["column", /column|柱/],
  ["bar", /bar|条形/],
  ["line", /line|折线/],
  ["pie", /pie|饼/],
  ["area", /area|面积/],
  ["doughnut", /doughnut|donut|环形/],
  ["scatter", /scatter|散点/],
  ["waterfall", /waterfall|瀑布/],
];

const QUANTITY = String.raw`(?:at least )?(?<count>an?|[1-9]\d?|one|two|three|four|five|six|seven|eight|nine|ten)`;
/** The noun must end its phrase: "a table tennis club" and "the chart title" are other things. */
const ENDS_THERE = String.raw`(?= ?(?:$|[,.;:!?()…])| (?:of(?! contents| figures)|or (?:chart|graph|table|picture|photo|image)s|and|but|for|with|that|to|in|into|on|at|from|by|per|too|please|(?:show|list|compar|summari[sz]|plott)ing)\b)`;
const ORDERS =
  /(?:\b(?:with|includ(?:e|es|ing)|contains?|add|insert|plus|needs?|want|(?:should|must) have)(?: [^…]{1,80}(?:,|,? and))? |(?:包[含括]|[附配加][上有带入]?|插入)(?:[^…,]{1,20}[和与及、])?)$/;
const REFUSES =
  /(?:\b(?:no|without|remove|delete|drop|skip|omit|replace|leave out|(?:don't|do not|no longer) (?:need|want|include|add|use))(?: \w+ (?:or|and))? |(?:不需?要|不用|删[掉除去]|去掉)(?:[加配附]|包含)?)$/;
/** With no word to say which kind, these are furniture: "a table for four", "a post for a café with a table". */
const THING = /^\S+ (?:table|picture)s?$/;
const PLACED =
  /^ (?:for (?:\d\d?|two|three|four|five|six|eight|ten)(?=$|[,.!?]| ?…| (?:people|guests|on|at)\b)|(?:by|at) (?:the|\d))/;
const OWNED = /\b(?:for|of) an? (?:\S+ ){1,2}with $/;
const DENIES = /(?:\b(?:not|never|without)\b|n't|不|别|无需)[^,]*$/;
const LEAVES_A_CHOICE =
  /\b(?:if|unless|optional(?:ly)?|may(?:be)?|might|perhaps|feel free|consider|you (?:can|could)|(?:where|wherever|when|as) (?:it|they|that|you|useful|helpful|needed|necessary|appropriate|relevant|possible))\b|如[果有需]|若|可以|可选|必要时|酌情|适当/;

/** What a brief's sentences plainly order or refuse of one kind of element. */
export function mentionsOf(element: Element, sentences: { whole: string; instruction: string }[]): Mention[] {
  const { qualifiers, noun, chinese } = NAMES[element];
  const named = new RegExp(
    `\\b(?:${QUANTITY} |(?:all the|the|any|all) )?(?:${anyOf(qualifiers)} ){0,2}${noun}s?${ENDS_THERE}` +
      `|(?:(?:至少)?(?<han>[1-9一两三四五六七八九])[个张幅])?${chinese}(?=$|[,。;和与及、…]|展示|显示|对比|列出)`,
    "g",
  );
  return sentences.flatMap(({ whole, instruction }) => {
    if (LEAVES_A_CHOICE.test(whole.toLowerCase())) return [];
    const text = instruction.toLowerCase();
    return [...text.matchAll(named)].flatMap(({ 0: written, index, groups: { count, han } = {} }): Mention[] => {
      const before = text.slice(Math.max(0, index - 120), index);
      const type = CHART_TYPES.find(([, name]) => name.test(written))?.[0];
      const refusal = REFUSES.exec(before);
      if (refusal) return DENIES.test(before.slice(0, refusal.index)) ? [] : [{ wish: "remove", min: 0, type }];
      const order = ORDERS.exec(before)?.[0];
      const isCounted = count || !/^[a-z]/.test(written);
      const isOneOfTwo = text.startsWith(" or ", index + written.length);
      // "Open with a picture of life in 1900" may be painted in words.
      const isFigurative = element === "pictures" && order?.startsWith("with") && count?.startsWith("a");
      const after = text.slice(index + written.length, index + written.length + 40);
      const isThing =
        THING.test(written) && (PLACED.test(after) || (OWNED.test(before) && !/^ (?:of|\w+ing)\b/.test(after)));
      if (!order || isFigurative || isThing || !isCounted || isOneOfTwo || DENIES.test(before)) return [];
      const min = count ? englishNumber(count) || 1 : chineseNumber(han ?? "一");
      return [{ wish: /^(?:add|insert|加|插入)/.test(order) ? "add" : "have", min, type }];
    });
  });
}
