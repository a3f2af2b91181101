/** Words that any page of prose has, and the other languages here hardly do. */
const COMMON_WORDS = {
  en: "the and of to is that for with",
  de: "der und das ist nicht mit für von den im",
  fr: "les et est dans pour une du sur qui",
  es: "el los las y del más pero",
  it: "il di che della per è gli sono",
  pt: "não uma são os ao em é dos",
  nl: "het een van niet voor zijn dat",
  ru: "и что это как по из от",
};
const ENOUGH = 5;
const LEAD = 3;
const SAMPLE = 20_000;

/** The language whose commonest words far outnumber any other's in a text, if there is one. */
export function languageByCommonWords(text: string): string | undefined {
  const words = text
    .slice(0, SAMPLE)
    .toLowerCase()
    .split(/\P{L}+/u);
  const [first, second] = Object.entries(COMMON_WORDS)
    .map(([language, list]) => {
      const common = new Set(list.split(" "));
      return { language, count: words.filter((word) => common.has(word)).length };
    })
    .sort((a, b) => b.count - a.count);
  return first && first.count >= Math.max(ENOUGH, LEAD * (second?.count ?? 0)) ? first.language : undefined;
}
