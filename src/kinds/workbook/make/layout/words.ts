const NAMES = ["value", "unit", "source", "note", "case", "inUse", "period", "allChecks", "alarm", "key"] as const;

/** The few words that a build adds to a workbook, in its language. */
export type Words = Record<(typeof NAMES)[number], string>;

const ENGLISH =
  "Value|Unit|Source|Note|Case|In use|Period|All checks|A check has failed|Blue cells are inputs. Everything else is calculated from them.";

const LISTS: Record<string, string> = {
  de: "Wert|Einheit|Quelle|Anmerkung|Szenario|Verwendet|Periode|Alle Prüfungen|Eine Prüfung ist fehlgeschlagen|Blaue Zellen sind Eingaben. Alles andere wird daraus berechnet.",
  fr: "Valeur|Unité|Source|Note|Scénario|Retenu|Période|Tous les contrôles|Un contrôle a échoué|Les cellules bleues sont des saisies. Tout le reste en est calculé.",
  es: "Valor|Unidad|Fuente|Nota|Escenario|En uso|Periodo|Todas las comprobaciones|Ha fallado una comprobación|Las celdas azules son datos de entrada. Todo lo demás se calcula a partir de ellas.",
  it: "Valore|Unità|Fonte|Nota|Scenario|In uso|Periodo|Tutti i controlli|Un controllo non è riuscito|Le celle blu sono dati di input. Tutto il resto è calcolato.",
  pt: "Valor|Unidade|Fonte|Nota|Cenário|Em uso|Período|Todas as verificações|Uma verificação falhou|As células azuis são entradas. Todo o resto é calculado a partir delas.",
  nl: "Waarde|Eenheid|Bron|Opmerking|Scenario|In gebruik|Periode|Alle controles|Een controle is mislukt|Blauwe cellen zijn invoer. Al het andere wordt daaruit berekend.",
  zh: "数值|单位|来源|备注|情景|当前取值|期数|全部校验|有校验未通过|蓝色单元格为输入项，其余均由其计算得出。",
  ja: "値|単位|出典|備考|ケース|採用値|期|全チェック|チェックに失敗しました|青いセルは入力値です。その他はそこから計算されます。",
  ko: "값|단위|출처|비고|시나리오|적용값|기간|전체 검증|검증에 실패했습니다|파란색 셀은 입력값입니다. 나머지는 이 값으로 계산됩니다.",
};

export function wordsFor(language: string): Words {
  const list = (LISTS[language.slice(0, 2)] ?? ENGLISH).split("|");
  return Object.fromEntries(NAMES.map((name, at) => [name, list[at]])) as Words;
}
