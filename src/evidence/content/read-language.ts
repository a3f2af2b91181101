import { languageName } from "../../core/clause-words.ts";
import { listOf } from "../../core/words.ts";
import { chineseScriptOf } from "./chinese-script.ts";
import { ownWordsOf, type Sample, samplesOf, wordsIn } from "./samples.ts";

export type Judgement =
  | { is: "wanted"; measured: string }
  /** `language` is its name. */
  | { is: "other"; language: string; measured: string }
  | { is: "unknown"; reason: string };

/** `language` is the detector's label, and is empty where it is unsure. */
type Reading = Sample & { language: string; scores: Record<string, number> };

/** Of the words whose language is told. Half of a bilingual text is enough; a title and an opening are not. */
const ENOUGH = 0.4;
const TOO_LITTLE = 0.25;
const NEARLY_ALL = 0.9;
const FEWEST_WORDS = { toPass: 4, toFail: 8 };
/** Lists of names and products score below this, in whichever language. */
const LOWEST_SCORE = 0.65;
/** How far a sample's best score must lead that of the wanted language, to count against it. */
const CLEAR_LEAD = 0.08;

/** The detector's label for languages that it knows by another's name, or in another script. */
const LABELS: Record<string, string> = {
  "nb-Latn": "no",
  "nn-Latn": "no",
  "id-Latn": "ms",
  "bs-Latn": "hr",
  "sr-Latn": "hr",
  "fil-Latn": "tl",
  "zh-Hant": "zh",
  "ckb-Arab": "ku",
  "ku-Latn": "",
};
const NAMES: Record<string, string> = { ms: "Malay or Indonesian", hr: "Croatian, Bosnian or Serbian" };
/** Too easily taken for each other for one to count against the other. */
const NEIGHBOURS = [
  ["no", "da"],
  ["hr", "sr"],
];

/** Loaded on first use, which takes a quarter of a second. */
const detector = async () => (await import("eld/extrasmall")).eld;

/** Whether a text is in the language of a BCP 47 tag. Quotations count only where there is little else. */
export async function judgeLanguage(tag: string, prose: string[], quotations: string[] = []): Promise<Judgement> {
  const labels = await labelsFor(tag);
  if (labels.length === 0) return unknown(`The language detector does not know ${languageName(tag)}.`);
  const own = samplesOf(ownWordsOf(prose));
  const readings = await read(wordsIn(own) >= FEWEST_WORDS.toFail ? own : samplesOf([...prose, ...quotations]));
  const wanted = readings.filter(({ language }) => labels.includes(language));
  const others = readings.filter((reading) => labels.every((label) => isPlainlyNot(label, reading)));
  const told = [...wanted, ...others];
  const share = wordsIn(wanted) / wordsIn(told);
  const shares = sharesOf(told);
  const measured = listOf(shares.slice(0, 3).map(([label, part]) => `${Math.round(part * 100)}% ${nameOf(label)}`));

  if (wordsIn(told) < FEWEST_WORDS.toPass || wordsIn(told) * 2 < wordsIn(readings)) return unknown(TOO_FEW);
  if (share >= ENOUGH) {
    const other = otherChineseScript(tag, wanted);
    return other ? { is: "other", language: other, measured: other } : { is: "wanted", measured };
  }
  if (share >= TOO_LITTLE) return unknown(`The text mixes languages: ${measured}.`);
  const [language = ""] = sharesOf(others)[0] ?? [];
  return wordsIn(others) < FEWEST_WORDS.toFail
    ? unknown(TOO_FEW)
    : { is: "other", language: nameOf(language), measured };
}

/** The language that nearly all of a text is plainly in, if there is one. */
export async function soleLanguageOf(prose: string[], { otherThan = "" } = {}): Promise<string | undefined> {
  const samples = samplesOf(ownWordsOf(prose));
  if (wordsIn(samples) < FEWEST_WORDS.toFail) return undefined;
  const plain = (await read(samples)).filter((reading) => isPlainlyNot(otherThan, reading));
  const [language, share = 0] = sharesOf(plain)[0] ?? [];
  return share * wordsIn(plain) >= NEARLY_ALL * wordsIn(samples) ? language : undefined;
}

const TOO_FEW = "Too little of the text tells its language.";
const unknown = (reason: string): Judgement => ({ is: "unknown", reason });
const nameOf = (label: string) => NAMES[label] ?? languageName(label);

async function read(samples: Sample[]): Promise<Reading[]> {
  const eld = await detector();
  return samples.map((sample) => {
    const result = eld.detect(sample.text);
    return { ...sample, language: result.isReliable() ? result.language : "", scores: result.getScores() };
  });
}

/** None for a language that the detector does not know, or not in this script. */
async function labelsFor(tag: string): Promise<string[]> {
  const locale = new Intl.Locale(tag);
  const { language, script } = locale.maximize();
  // Serbian is written in both its scripts.
  if (language === "sr" && !locale.script) return ["sr", "hr"];
  const usual = script === new Intl.Locale(language).maximize().script;
  const label = LABELS[`${language}-${script}`] ?? (usual ? language : "");
  return Object.values((await detector()).info().Languages).includes(label) ? [label] : [];
}

function isPlainlyNot(label: string, { language, scores }: Reading): boolean {
  const score = scores[language] ?? 0;
  const isNeighbour = NEIGHBOURS.some((pair) => pair.includes(label) && pair.includes(language));
  return !isNeighbour && score >= LOWEST_SCORE && score - (scores[label] ?? 0) >= CLEAR_LEAD;
}

/** Each language with its share of the words, the largest first. */
function sharesOf(readings: Reading[]): [string, number][] {
  const all = wordsIn(readings);
  const shares = new Map<string, number>();
  for (const { language, words } of readings) shares.set(language, (shares.get(language) ?? 0) + words / all);
  return [...shares].sort(([, one], [, other]) => other - one);
}

/** The name of the Chinese that a text is in, where the tag names the other. A bare "zh" names neither. */
function otherChineseScript(tag: string, samples: Sample[]): string | undefined {
  const locale = new Intl.Locale(tag);
  if (locale.language !== "zh" || !(locale.script ?? locale.region)) return undefined;
  const script = chineseScriptOf(samples.map(({ text }) => text).join(""));
  return script && script !== locale.maximize().script ? languageName(`zh-${script}`) : undefined;
}
