/** A sign that is written, or a word of direction that stands right at the number. Brackets may or may not be a minus. */
export type Sign = "minus" | "plus" | "fall" | "rise" | "brackets";

const AMOUNT = "(?:[A-Z]{0,3}[$€£¥₹]|[A-Z]{3} )?";
const BY = `(?: (?:by|of|um|de))?(?: (?:about|around|roughly|nearly|almost|just|only|some|over|more than|a further|another))? ${AMOUNT}$`;
const FALL =
  "fell|fall(?:s|en|ing)?|drop(?:s|ped)?|decline[ds]?|decrease[ds]?|shr[au]nk|slipped|dipped|retreated|down|loss(?= of)|deficit(?= of)|sank|fiel|gesunken";
const RISE =
  "rose|rise[ns]?|rising|grew|grow(?:s|n|th|ing)?|increase[ds]?|climbed|jumped|gain(?:s|ed)?|up|profit(?= of)|surplus(?= of)|stieg|wuchs|gestiegen";

/** The sign, then what may stand before the number, and what after it. */
const SIGNS: [Sign, RegExp, RegExp?][] = [
  [
    "minus",
    new RegExp(
      String.raw`(?:(?:^|[\s(（:：=|~≈\p{sc=Han}])(?<![\d%] )[-–]|−|[$€£¥][-–]|\b(?:minus|negative) |负)${AMOUNT}$`,
      "u",
    ),
  ],
  ["plus", new RegExp(String.raw`(?:^|[\s(（])\+${AMOUNT}$`)],
  [
    "fall",
    new RegExp(`\\b(?:${FALL})${BY}|(?:下[降跌滑]|减少|降低)了?约?$`, "i"),
    /^ (?:fall|drop|decline|decrease|lower|fewer)\b/i,
  ],
  [
    "rise",
    new RegExp(`\\b(?:${RISE})${BY}|(?:增[长加]|上[升涨]|提高)了?约?$`, "i"),
    /^ (?:rise|growth|increase|gain|higher)\b/i,
  ],
];

/** In English, German, French, Spanish, Portuguese, Italian, Dutch, Chinese and Japanese. Elsewhere, write the minus. */
const LOSS = new RegExp(
  String.raw`(?<!\p{L})(?:(?:${FALL}|los[set]\p{L}*|lower\p{L}*|less|fewer|below|under|behind|short\p{L}*|miss(?:ed|es)?|cuts?|slid|eased|sank|shed|off)(?!\p{L})` +
    "|wors|sav[ei]|declin|decreas|dropp|shrink|reduc|contract[ei]|weak|slump|plung|tumbl|negati|deficit|overdra|overspen|outflow|cost|expens|spen[dt]|paid|refund|charge|debt|owe|rent|tax|wage|salar|fee|interest|deprecia" +
    "|verlust|verlor|gesunken|sink|fiel|gefallen|rückg|zurück|weniger|kosten|baiss|recul|pert|perd|chut|moins|coût|ca[íiy]|baj[aoó]|pérdid|menos|dismin|diminu|queda|cal[oa]|daal|dalin|verlies)" +
    "|[降跌减減亏负負損损少低]|下滑|赤字|支出|成本|费用|マイナス|[▲△]",
  "iu",
);

export function signAround(before: string, after: string): Sign | undefined {
  const sign = SIGNS.find(([, lead, tail]) => lead.test(before) || tail?.test(after))?.[0];
  if (sign === "fall" && /^ (?:behind|short)\b/.test(after)) return undefined;
  return sign ?? (/\([$€£¥]?$/.test(before) && after.startsWith(")") ? "brackets" : undefined);
}

export function speaksOfLoss(text: string): boolean {
  return LOSS.test(text);
}

export function directionOf(sign: Sign | undefined): -1 | 0 | 1 {
  return sign === "minus" || sign === "fall" ? -1 : sign === "plus" || sign === "rise" ? 1 : 0;
}
