import type { Holder, SourceText } from "../../sources/source-text.ts";

const YEAR = /^(19|20)\d\d$/;

/** A label's words in any order, without a unit in brackets: "Revenue 2024 (€m)" is 2024_revenue. */
function wordsOf(label: string): string[] {
  const plain = label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<![a-z])fy ?(?:20)?(\d\d)(?!\d)/g, "20$1");
  return (plain.replace(/\((?!(?:19|20)\d\d\))[^()]*\)/g, "").match(/[\p{L}\p{M}]+|\d+/gu) ?? []).sort();
}
const keyOf = (label: string) => wordsOf(label).join(" ");

type Table = { header: string[][]; holders: Holder[]; rowsByLabel: Map<string, Holder[][]> };

const indexed = new WeakMap<SourceText, Table[]>();

/** A long table is stored in parts that repeat its header. A page's rows without rules are one table, and so is its prose. */
function tablesIn(text: SourceText): Table[] {
  const tables = new Map<string, Table>();
  let row: Holder[] = [];
  for (const holder of text.holders) {
    const { statement } = holder;
    if (row[0]?.statement !== statement) row = [];
    const labels = statement.isHeader ? [] : statement.labels;
    const header = statement.isHeader ? [] : (statement.row?.table.header.map((cell) => cell.text) ?? []);
    const sheetOrPage = statement.part.locator.replace(/(?:^|!)[A-Z\d:]+$/, "");
    const key = header.length || labels.length ? JSON.stringify([header, statement.row?.table.title, sheetOrPage]) : "";
    const table: Table = tables.get(key) ?? { header: header.map(wordsOf), holders: [], rowsByLabel: new Map() };
    tables.set(key, table);
    for (const label of row.length === 0 ? new Set(labels.map(keyOf)) : []) {
      const rows = table.rowsByLabel.get(label) ?? [];
      rows.push(row);
      table.rowsByLabel.set(label, rows);
    }
    row.push(holder);
    table.holders.push(holder);
  }

  return [...tables.values()];
}

/**
 * The numbers that a cell of the work may be, going by its labels. Where a table of the source has a row or a column of
 * that very name, only those count in it. `named` are the ones that the labels point to.
 */
export function holdersByLabels(labels: string[], text: SourceText): { possible: Holder[]; named: Holder[] } {
  const wanted = labels.map(wordsOf).filter((words) => words.length > 0);
  const [named, others]: [Holder[][], Holder[][]] = [[], []];
  const tables = indexed.get(text) ?? tablesIn(text);
  indexed.set(text, tables);
  for (const { header, holders, rowsByLabel } of tables) {
    const counts = new Map<Holder[], number>();
    for (const row of wanted.flatMap((words) => rowsByLabel.get(words.join(" ")) ?? []))
      counts.set(row, (counts.get(row) ?? 0) + 1);
    const most = [...counts.values()].reduce((best, count) => Math.max(best, count), 0);
    const inRows = most > 0 ? [...counts.keys()].filter((row) => counts.get(row) === most).flat() : holders;
    const columns = columnsNamed(wanted, header);
    if (most === 0 && !columns) others.push(holders);
    else named.push(inRows.filter(({ figure }) => columns?.has(figure.column ?? 0) ?? true));
  }
  return { named: named.flat(), possible: [...named, ...others].flat() };
}

/** "Revenue" means the column of that name or one like "Revenue 2024"; "2024" means any but those of other years. */
function columnsNamed(labels: string[][], header: string[][]): Set<number> | null {
  const choices = labels.flatMap((label) => {
    const has = (heading: string[]) => label.every((word) => heading.includes(word));
    const isYear = label.length === 1 && YEAR.test(label[0] ?? "");
    const isNamed = header.some(
      (heading) => has(heading) && (heading.length === label.length || label.some((word) => YEAR.test(word))),
    );
    return isNamed
      ? [header.map((heading) => has(heading) || (isYear && !heading.some((word) => YEAR.test(word))))]
      : [];
  });
  if (choices.length === 0) return null;
  const columns = [...header.keys()];
  const inAll = columns.filter((column) => choices.every((choice) => choice[column]));
  return new Set(inAll.length ? inAll : columns.filter((column) => choices.some((choice) => choice[column])));
}
