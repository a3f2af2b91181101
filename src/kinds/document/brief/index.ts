import { withContentOrdered } from "../../../sources/brief/content.ts";
import { instructionsIn } from "../../../sources/brief/instructions.ts";
import { chineseNumber, englishNumber } from "../../../sources/figures/spelled.ts";
import type { DocumentContract } from "../spec/contract.ts";
import { readExports } from "./exports.ts";
import { readLength } from "./length.ts";

const SOURCES =
  /\b(?:at least|minimum of|no (?:fewer|less) than|cit(?:e|ing)) (\d\d?|one|two|three|four|five|six|seven|eight|nine|ten) (?:(?:different|distinct|credible|reliable|reputable|academic|independent|recent|primary|cited) )*(?:sources?|references|citations)\b(?! of\b)|(?:至少|不少于)(?:引用)?(\d\d?|[一二两三四五六七八九十]+)[个篇条](?:参考文献|参考资料|(?:信息|资料)?来源)/i;

/** A contract with what the user's own words order laid over it: length, exports, sources and content. */
export function readBrief(words: string, contract: DocumentContract): DocumentContract {
  const { exports: earlier = [], ...rest } = withContentOrdered(words, contract);
  const length = readLength(words);
  const { wanted, refused } = readExports(words);
  const exports = [...new Set([...earlier, ...wanted])].filter((format) => !refused.includes(format));
  const [, english, chinese] = SOURCES.exec(instructionsIn(words)) ?? [];
  const min = english ? englishNumber(english) : chineseNumber(chinese ?? "");
  return {
    ...rest,
    ...(length && { length }),
    ...(exports.length > 0 && { exports }),
    ...(min > 0 && { sources: { min } }),
  };
}
