export type CaptionKind = "figure" | "table";
export type Tone = "note" | "tip" | "important" | "warning" | "caution";

type LabelWords = Record<CaptionKind | Tone, string> & {
  /** Between a caption's word and its number, and between that and its text. */
  gap: string;
  separator: string;
};

function words(list: string, gap = " ", separator = ": "): LabelWords {
  const [figure = "", table = "", note = "", tip = "", important = "", warning = "", caution = ""] = list.split("|");
  return { figure, table, note, tip, important, warning, caution, gap, separator };
}

const ENGLISH = words("Figure|Table|Note|Tip|Important|Warning|Caution");

const WORDS: Record<string, LabelWords> = {
  en: ENGLISH,
  de: words("Abbildung|Tabelle|Hinweis|Tipp|Wichtig|Warnung|Vorsicht"),
  fr: words("Figure|Tableau|Remarque|Conseil|Important|Avertissement|Attention", " ", "\u00a0: "),
  es: words("Figura|Tabla|Nota|Consejo|Importante|Advertencia|Precaución"),
  it: words("Figura|Tabella|Nota|Suggerimento|Importante|Avviso|Attenzione"),
  pt: words("Figura|Tabela|Nota|Dica|Importante|Aviso|Cuidado"),
  nl: words("Figuur|Tabel|Opmerking|Tip|Belangrijk|Waarschuwing|Let op"),
  ru: words("Рисунок|Таблица|Примечание|Совет|Важно|Предупреждение|Осторожно", " ", ". "),
  zh: words("图|表|注|提示|重要|警告|注意", " ", "："),
  "zh-TW": words("圖|表|註|提示|重要|警告|注意", " ", "："),
  ja: words("図|表|注記|ヒント|重要|警告|注意", " ", "："),
  ko: words("그림|표|참고|팁|중요|경고|주의", " ", ". "),
  he: words("איור|טבלה|הערה|טיפ|חשוב|אזהרה|זהירות"),
  ar: words("الشكل|الجدول|ملاحظة|نصيحة|مهم|تحذير|تنبيه"),
};

/** What captions and call-outs are called in a language. */
export function labelWordsFor(language: string): LabelWords {
  return WORDS[language] ?? WORDS[language.slice(0, 2)] ?? ENGLISH;
}

/** An author's label is known in any language, since a document need not declare its own. */
export function inEveryLanguage(name: CaptionKind | Tone): string[] {
  return [...new Set(Object.values(WORDS).map((each) => each[name]))];
}
