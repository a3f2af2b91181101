/** The few words that an export adds to a document or a deck, in its language. */
export type Wording = {
  contents: string;
  notes: string;
  /** Stands above the formulas in a slide's speaker notes. */
  workings: string;
  source: string;
  sources: string;
  /** Stands between a file's name and the place in it. */
  comma: string;
  /** Stands between two sources. */
  semicolon: string;
  fullStop: string;
  brackets(text: string): string;
  /** These take one place or several: "3", "3–5, 9". */
  page(numbers: string): string;
  slide(numbers: string): string;
  sheet(name: string): string;
  cells(cells: string): string;
  rows(numbers: string): string;
  computed(origin: string): string;
  /** Tells apart computed results that have the same title. */
  calculation(number: number): string;
  assuming(assumptions: string): string;
  calculatedAs(working: string): string;
  /** At a slide's foot: after the source that `figures` are calculated from, or on its own. They may be unnamed. */
  calculated(figures: string, fromIt: boolean): string;
  /** `_` stands for each operand. */
  operators: Record<"+" | "-" | "*" | "/" | "^" | "negative", string>;
  picture(description: string): string;
};

const counted = (one: string, many: string) => (places: string) => `${/[–,:]/.test(places) ? many : one} ${places}`;
const SIGNS = { "+": "_ + _", "-": "_ − _", "*": "_ × _", "/": "_ ÷ _", negative: "−_" };

const ENGLISH: Wording = {
  contents: "Contents",
  notes: "Notes",
  workings: "Behind the figures:",
  source: "Source: ",
  sources: "Sources: ",
  comma: ", ",
  semicolon: "; ",
  fullStop: ". ",
  brackets: (text) => ` (${text})`,
  page: counted("page", "pages"),
  slide: counted("slide", "slides"),
  sheet: (name) => `sheet ${name}`,
  cells: counted("cell", "cells"),
  rows: counted("row", "rows"),
  computed: (origin) => `Computed from ${origin || "the attached tables"}`,
  calculation: (number) => `calculation ${number}`,
  assuming: (assumptions) => `assuming ${assumptions}`,
  calculatedAs: (working) => `Calculated as ${working}`,
  calculated: (figures, fromIt) =>
    fromIt ? `${figures || "figures"} calculated from it` : `own calculation${figures && ` (${figures})`}`,
  operators: {
    "+": "_ plus _",
    "-": "_ minus _",
    "*": "_ times _",
    "/": "_ divided by _",
    "^": "_ to the power of _",
    negative: "−_",
  },
  picture: (description) => `[Picture not included: ${description}]`,
};

const WORDINGS: Record<string, Wording> = {
  zh: {
    contents: "目录",
    notes: "注释",
    workings: "数字说明：",
    source: "来源：",
    sources: "来源：",
    comma: "，",
    semicolon: "；",
    fullStop: "。",
    brackets: (text) => `（${text}）`,
    page: (numbers) => `第 ${numbers} 页`,
    slide: (numbers) => `第 ${numbers} 张幻灯片`,
    sheet: (name) => `工作表 ${name}`,
    cells: (cells) => cells,
    rows: (numbers) => `第 ${numbers} 行`,
    computed: (origin) => `根据 ${origin.replace(/, sheets? /g, " 工作表 ") || "所附表格"} 计算`,
    calculation: (number) => `计算 ${number}`,
    assuming: (assumptions) => `假设 ${assumptions}`,
    calculatedAs: (working) => `计算方法：${working}`,
    calculated: (figures, fromIt) => `${figures || "数字"}${fromIt ? "据此" : "经"}计算得出`,
    operators: { ...SIGNS, "+": "_ 加 _", "-": "_ 减 _", "*": "_ 乘以 _", "/": "_ 除以 _", "^": "_ 的 _ 次方" },
    picture: (description) => `［未包含图片：${description}］`,
  },
  ja: {
    contents: "目次",
    notes: "注",
    workings: "数値の根拠：",
    source: "出典：",
    sources: "出典：",
    comma: "、",
    semicolon: "／",
    fullStop: "。",
    brackets: (text) => `（${text}）`,
    page: (numbers) => `${numbers} ページ`,
    slide: (numbers) => `スライド ${numbers}`,
    sheet: (name) => `シート ${name}`,
    cells: (cells) => cells,
    rows: (numbers) => `${numbers} 行目`,
    computed: (origin) => `${origin.replace(/, sheets? /g, " シート ") || "添付の表"} より算出`,
    calculation: (number) => `集計 ${number}`,
    assuming: (assumptions) => `${assumptions} と仮定`,
    calculatedAs: (working) => `${working} により算出`,
    calculated: (figures, fromIt) => `${figures || "数値"}は${fromIt ? "これを基に算出" : "計算値"}`,
    operators: { ...SIGNS, "^": "_ の _ 乗" },
    picture: (description) => `［画像なし：${description}］`,
  },
  ko: {
    ...ENGLISH,
    contents: "목차",
    notes: "주",
    workings: "수치의 근거:",
    source: "출처: ",
    sources: "출처: ",
    page: (numbers) => `${numbers}쪽`,
    slide: (numbers) => `슬라이드 ${numbers}`,
    sheet: (name) => `시트 ${name}`,
    cells: (cells) => cells,
    rows: (numbers) => `${numbers}행`,
    computed: (origin) => `${origin.replace(/, sheets? /g, " 시트 ") || "첨부한 표"}에서 계산`,
    calculation: (number) => `계산 ${number}`,
    assuming: (assumptions) => `${assumptions} 가정`,
    calculatedAs: (working) => `계산식: ${working}`,
    calculated: (figures, fromIt) => `${figures || "수치"}: ${fromIt ? "이 자료로 계산" : "계산값"}`,
    operators: { ...SIGNS, "^": "_의 _제곱" },
  },
  he: {
    ...ENGLISH,
    contents: "תוכן העניינים",
    notes: "הערות",
    workings: "מאחורי המספרים:",
    source: "מקור: ",
    sources: "מקורות: ",
    page: (numbers) => `עמ׳ ${numbers}`,
    slide: counted("שקופית", "שקופיות"),
    sheet: (name) => `גיליון ${name}`,
    cells: counted("תא", "תאים"),
    rows: counted("שורה", "שורות"),
    computed: (origin) => `חושב מתוך ${origin.replace(/, sheets? /g, ", גיליון ") || "הטבלאות המצורפות"}`,
    calculation: (number) => `חישוב ${number}`,
    assuming: (assumptions) => `בהנחה של ${assumptions}`,
    calculatedAs: (working) => `אופן החישוב: ${working}`,
    calculated: (figures, fromIt) => `${figures || "המספרים"}: לפי חישוב${fromIt ? " ממקור זה" : ""}`,
    operators: { ...SIGNS, "+": "_ ועוד _", "-": "_ פחות _", "*": "_ כפול _", "/": "_ חלקי _", "^": "_ בחזקת _" },
    picture: (description) => `[התמונה לא נכללה: ${description}]`,
  },
  ar: {
    ...ENGLISH,
    contents: "المحتويات",
    notes: "ملاحظات",
    workings: "ما وراء الأرقام:",
    source: "المصدر: ",
    sources: "المصادر: ",
    comma: "، ",
    semicolon: "؛ ",
    page: (numbers) => `ص ${numbers}`,
    slide: counted("الشريحة", "الشرائح"),
    sheet: (name) => `الورقة ${name}`,
    cells: counted("الخلية", "الخلايا"),
    rows: counted("الصف", "الصفوف"),
    computed: (origin) => `محسوب من ${origin.replace(/, sheets? /g, "، الورقة ") || "الجداول المرفقة"}`,
    calculation: (number) => `الحساب ${number}`,
    assuming: (assumptions) => `بافتراض ${assumptions}`,
    calculatedAs: (working) => `طريقة الحساب: ${working}`,
    calculated: (figures, fromIt) => `${figures || "الأرقام"}: قيم محسوبة${fromIt ? " من هذا المصدر" : ""}`,
    operators: { ...SIGNS, "+": "_ زائد _", "-": "_ ناقص _", "*": "_ ضرب _", "/": "_ على _", "^": "_ أس _" },
    picture: (description) => `[لم تُدرج الصورة: ${description}]`,
  },
  de: {
    ...ENGLISH,
    contents: "Inhalt",
    notes: "Anmerkungen",
    source: "Quelle: ",
    sources: "Quellen: ",
    page: (numbers) => `S. ${numbers}`,
    slide: counted("Folie", "Folien"),
    sheet: (name) => `Blatt ${name}`,
    cells: counted("Zelle", "Zellen"),
    rows: counted("Zeile", "Zeilen"),
    computed: (origin) => `Berechnet aus ${origin.replace(/, sheets? /g, ", Blatt ") || "den beigefügten Tabellen"}`,
    calculation: (number) => `Berechnung ${number}`,
    assuming: (assumptions) => `Annahme: ${assumptions}`,
    calculatedAs: (working) => `Berechnet als ${working}`,
    operators: { ...ENGLISH.operators, "*": "_ mal _", "/": "_ geteilt durch _", "^": "_ hoch _" },
  },
  es: {
    ...ENGLISH,
    contents: "Índice",
    notes: "Notas",
    source: "Fuente: ",
    sources: "Fuentes: ",
    page: counted("p.", "pp."),
    slide: counted("diapositiva", "diapositivas"),
    sheet: (name) => `hoja ${name}`,
    cells: counted("celda", "celdas"),
    rows: counted("fila", "filas"),
    computed: (origin) => `Calculado a partir de ${origin.replace(/, sheets? /g, ", hoja ") || "las tablas adjuntas"}`,
    calculation: (number) => `cálculo ${number}`,
    assuming: (assumptions) => `suponiendo ${assumptions}`,
    calculatedAs: (working) => `Calculado como ${working}`,
    operators: { ...SIGNS, "+": "_ más _", "-": "_ menos _", "*": "_ por _", "/": "_ entre _", "^": "_ elevado a _" },
  },
  fr: {
    ...ENGLISH,
    contents: "Sommaire",
    source: "Source : ",
    sources: "Sources : ",
    semicolon: " ; ",
    slide: counted("diapositive", "diapositives"),
    sheet: (name) => `feuille ${name}`,
    cells: counted("cellule", "cellules"),
    rows: counted("ligne", "lignes"),
    computed: (origin) => `Calculé à partir de ${origin.replace(/, sheets? /g, ", feuille ") || "tableaux joints"}`,
    calculation: (number) => `calcul ${number}`,
    assuming: (assumptions) => `en supposant ${assumptions}`,
    calculatedAs: (working) => `Calculé comme ${working}`,
    operators: { ...ENGLISH.operators, "-": "_ moins _", "*": "_ fois _", "/": "_ divisé par _", "^": "_ puissance _" },
  },
};

export function wordingFor(language: string): Wording {
  return WORDINGS[language.slice(0, 2)] ?? ENGLISH;
}

/** Parts a slide's speaker notes into the author's lines, and those that the build added. */
export function splitWorkings(lines: string[]): { written: string[]; workings: string[] } {
  const headings = [ENGLISH, ...Object.values(WORDINGS)].map(({ workings }) => workings);
  const start = lines.findLastIndex((line) => headings.includes(line.trim()));
  return start < 0
    ? { written: lines, workings: [] }
    : { written: lines.slice(0, start), workings: lines.slice(start) };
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
