/** The few words that an export adds to a document, in the document's language. */
export type Wording = {
  contents: string;
  notes: string;
  source: string;
  /** Stands between a file's name and the place in it. */
  comma: string;
  brackets(text: string): string;
  page(number: string): string;
  slide(number: string): string;
  cells(sheet: string, cells: string): string;
  computed(origin: string): string;
  picture(description: string): string;
};

const ENGLISH: Wording = {
  contents: "Contents",
  notes: "Notes",
  source: "Source: ",
  comma: ", ",
  brackets: (text) => ` (${text})`,
  page: (number) => `${number.includes("–") ? "pages" : "page"} ${number}`,
  slide: (number) => `${number.includes("–") ? "slides" : "slide"} ${number}`,
  cells: (sheet, cells) =>
    [sheet && `sheet ${sheet}`, cells && `${cells.includes(":") ? "cells" : "cell"} ${cells}`]
      .filter(Boolean)
      .join(", "),
  computed: (origin) => `Computed from ${origin || "the attached tables"}`,
  picture: (description) => `[Picture not included: ${description}]`,
};

const WORDINGS: Record<string, Wording> = {
  zh: {
    contents: "目录",
    notes: "注释",
    source: "来源：",
    comma: "，",
    brackets: (text) => `（${text}）`,
    page: (number) => `第 ${number} 页`,
    slide: (number) => `第 ${number} 张幻灯片`,
    cells: (sheet, cells) => [sheet && `工作表 ${sheet}`, cells].filter(Boolean).join("，"),
    computed: (origin) => `根据 ${origin.replace(/, sheets? /g, " 工作表 ") || "所附表格"} 计算`,
    picture: (description) => `［未包含图片：${description}］`,
  },
  ja: {
    contents: "目次",
    notes: "注",
    source: "出典：",
    comma: "、",
    brackets: (text) => `（${text}）`,
    page: (number) => `${number} ページ`,
    slide: (number) => `スライド ${number}`,
    cells: (sheet, cells) => [sheet && `シート ${sheet}`, cells].filter(Boolean).join("、"),
    computed: (origin) => `${origin.replace(/, sheets? /g, " シート ") || "添付の表"} より算出`,
    picture: (description) => `［画像なし：${description}］`,
  },
  de: { ...ENGLISH, contents: "Inhalt", notes: "Anmerkungen", source: "Quelle: ", page: (number) => `S. ${number}` },
  es: { ...ENGLISH, contents: "Índice", notes: "Notas", source: "Fuente: ", page: (number) => `p. ${number}` },
  fr: { ...ENGLISH, contents: "Sommaire", source: "Source : " },
};

export function wordingFor(language: string): Wording {
  return WORDINGS[language.slice(0, 2)] ?? ENGLISH;
}

/** Chinese and Japanese share characters but not their shapes, so the font must follow the language. */
export function languageOf(text: string): string {
  const share = (script: RegExp) => (text.match(script)?.length ?? 0) / (text.length || 1);
  if (share(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu) > 0.05) return "ja";
  if (share(/\p{sc=Hangul}/gu) > 0.15) return "ko";
  if (share(/\p{sc=Han}/gu) > 0.15)
    return share(/[們這個為與國說對於會來時]/g) > share(/[们这个为与国说对于会来时]/g) ? "zh-TW" : "zh-CN";
  if (share(/\p{sc=Arabic}/gu) > 0.3) return "ar";
  return share(/\p{sc=Hebrew}/gu) > 0.3 ? "he" : "en";
}

export function readsRightToLeft(language: string): boolean {
  return /^(ar|he|fa|ur)\b/.test(language);
}
