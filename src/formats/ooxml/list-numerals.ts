import { romanOf } from "../numerals.ts";

/** Above this, letters would run on without end. */
const MOST_SPELT = 9999;
const ONES =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: Record<string, string> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};

type Numeral = (number: number) => string;

/** After its last letter, an alphabet starts again with each letter doubled. */
const lettered = (letters: string) => (number: number) =>
  letters.charAt((number - 1) % letters.length).repeat(Math.ceil(number / letters.length));
const digits = (signs: string) => (number: number) => String(number).replace(/\d/g, (one) => signs.charAt(Number(one)));
const digitsFrom = (zero: string) => (number: number) =>
  String(number).replace(/\d/g, (one) => String.fromCharCode(zero.charCodeAt(0) + Number(one)));
const series = (first: string, count: number) => (number: number) =>
  number <= count ? String.fromCharCode(first.charCodeAt(0) + number - 1) : String(number);
const upper = (numeral: Numeral) => (number: number) => numeral(number).toUpperCase();
const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

const latin = lettered("abcdefghijklmnopqrstuvwxyz");
const russian = lettered("абвгдежзиклмнопрстуфхцчшщыэюя");
const chinese = counted("〇一二三四五六七八九", "十百千", /^一(?=十)/);
const chineseInFull = counted("零一二三四五六七八九", "十百千", /^一(?=十)/);
const hanDigits = digits("〇一二三四五六七八九");

/** By the names that Word gives its number formats. */
const NUMERALS: Record<string, Numeral> = {
  decimal: String,
  decimalHalfWidth: String,
  decimalZero: (number) => String(number).padStart(2, "0"),
  numberInDash: (number) => `- ${number} -`,
  lowerLetter: latin,
  upperLetter: upper(latin),
  lowerRoman: romanOf,
  upperRoman: upper(romanOf),
  russianLower: russian,
  russianUpper: upper(russian),
  ordinal: (number) => number + ((number % 100) - (number % 10) === 10 ? "th" : ending(number % 10)),
  cardinalText: (number) => capitalised(spelt(number)),
  ordinalText: (number) =>
    capitalised(spelt(number).replace(/[a-z]+$/, (last) => ORDINALS[last] ?? `${last.replace(/y$/, "ie")}th`)),
  chicago: lettered("*†‡§"),
  decimalEnclosedCircle: series("①", 20),
  decimalEnclosedCircleChinese: series("①", 20),
  decimalEnclosedParen: series("⑴", 20),
  decimalEnclosedFullstop: series("⒈", 20),
  ideographEnclosedCircle: series("㊀", 10),
  decimalFullWidth: digitsFrom("０"),
  decimalFullWidth2: digitsFrom("０"),
  hindiNumbers: digitsFrom("०"),
  thaiNumbers: digitsFrom("๐"),
  ideographDigital: hanDigits,
  japaneseDigitalTenThousand: hanDigits,
  taiwaneseDigital: hanDigits,
  koreanDigital: digits("영일이삼사오육칠팔구"),
  chineseCounting: chinese,
  chineseCountingThousand: chineseInFull,
  taiwaneseCounting: chinese,
  taiwaneseCountingThousand: chineseInFull,
  japaneseCounting: counted("〇一二三四五六七八九", "十百千", /一(?=[十百千])|〇/g),
  koreanCounting: counted("영일이삼사오육칠팔구", "십백천", /일(?=[십백천])|영/g),
  chineseLegalSimplified: counted("零壹贰叁肆伍陆柒捌玖", "拾佰仟"),
  ideographLegalTraditional: counted("零壹貳參肆伍陸柒捌玖", "拾佰仟"),
  ideographTraditional: lettered("甲乙丙丁戊己庚辛壬癸"),
  ideographZodiac: lettered("子丑寅卯辰巳午未申酉戌亥"),
  aiueo: lettered("ｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜｦﾝ"),
  aiueoFullWidth: lettered(
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン",
  ),
  iroha: lettered("ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈﾅﾗﾑｳヰﾉｵｸﾔﾏｹﾌｺｴﾃｱｻｷﾕﾒﾐｼヱﾋﾓｾｽﾝ"),
  irohaFullWidth: lettered(
    "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセスン",
  ),
  ganada: lettered("가나다라마바사아자차카타파하"),
  chosung: lettered("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
  hebrew2: lettered("אבגדהוזחטיכלמנסעפצקרשת"),
  arabicAlpha: lettered("أبتثجحخدذرزسشصضطظعغفقكلمنهوي"),
  arabicAbjad: lettered("أبجدهوزحطيكلمنسعفصقرشتثخذضظغ"),
};

/** A list's number in a format such as "lowerRoman". Undefined for a format that is not known. */
export function numeralOf(number: number, format: string): string | undefined {
  if (!Object.hasOwn(NUMERALS, format)) return undefined;
  return (number >= 1 && number <= MOST_SPELT) || format === "decimalZero"
    ? NUMERALS[format]?.(number)
    : String(number);
}

/** With signs for ten, a hundred and a thousand. Each language leaves out some ones and zeros. */
function counted(signs: string, powers: string, unsaid?: RegExp): Numeral {
  return (number) => {
    const places = [...String(number)].map((digit, at, all) =>
      digit === "0" ? digit : signs.charAt(Number(digit)) + powers.charAt(all.length - at - 2),
    );
    const numeral = places.join("").replace(/0+$/, "").replace(/0+/, signs.charAt(0));
    return unsaid ? numeral.replace(unsaid, "") : numeral;
  };
}

function ending(digit: number): string {
  return ["th", "st", "nd", "rd"][digit] ?? "th";
}

function spelt(number: number): string {
  if (number < 20) return ONES.split(" ")[number] ?? "";
  const unit = number < 100 ? 10 : number < 1000 ? 100 : 1000;
  const [count, rest] = [Math.floor(number / unit), number % unit];
  const head = unit === 10 ? TENS.split(" ")[count - 2] : `${spelt(count)} ${unit === 100 ? "hundred" : "thousand"}`;
  return `${head}${rest ? (unit === 10 ? "-" : " ") + spelt(rest) : ""}`;
}
