import { agrees, type Figure } from "../../sources/figures/figure.ts";
import type { Match } from "../../sources/statement-index.ts";
import type { StatedFigure, Statement } from "../../sources/statements.ts";
import type { Heading } from "../../sources/tables/heading.ts";
import { type Name, namesIn, yearsIn } from "../../sources/tables/names.ts";
import type { Key, Table, TableIndex } from "../../sources/tables/table-index.ts";
import { weightOf } from "../../sources/terms.ts";
import type { Claim } from "./claims.ts";
import { type Scopes, scopesOf } from "./scopes.ts";

type Cell = { statement: Statement; stated: StatedFigure };
/** Whom some words name: the cell in question, another in its place, or nobody. */
type Named = "this" | "another" | undefined;

/** In a longer table, a rounded figure agrees with some cell by chance. */
const SHORT_TABLE = 30;
/** A term that more rows share than this names none of them. */
const NAMESAKES = 200;
const THE_WHOLE =
  /\b(?:total\w*|overall|all|company|group|combined|whole|altogether)\b|[总合共]计|整体|总体|全[国部公]|公司/i;
const SPREAD = /\b(?:rang|var[iy])|不等/i;

/**
 * Which cell of a table a figure is said of. Words match a table poorly, since a row has few and the header has all,
 * so a cell that has the figure holds unless the sentence names another row, year or column for it.
 */
export class CellReading {
  readonly #figure: Figure;
  readonly #claim: Claim;
  readonly #tables: TableIndex;
  readonly #scopes = new Map<Table, Scopes>();
  readonly #terms = new Map<string, Set<string>>();

  constructor(figure: Figure, claim: Claim, tables: TableIndex) {
    this.#figure = figure;
    this.#claim = claim;
    this.#tables = tables;
  }

  rulesOut(cell: Cell): boolean {
    const reading = this.#read(cell);
    return reading !== undefined && [...reading.row, ...reading.column].includes("another");
  }

  /** Beside prose, which may be what the sentence is about, a cell must be named to count. */
  bearsOut(cell: Cell): boolean {
    const reading = this.#read(cell);
    if (!reading || this.rulesOut(cell)) return false;
    if (!this.#tables.isAll) return reading.row.includes("this") && reading.column.includes("this");
    return (
      reading.row.includes("this") || reading.table.size <= SHORT_TABLE || cell.stated.value === this.#figure.value
    );
  }

  /** The row that the sentence names for the figure, whatever that row holds. */
  rowMeant(matches: Match[]): Statement | undefined {
    return matches.find(({ statement }) => {
      const table = this.#tables.of(statement);
      const named = table ? this.#row(statement, table) : [];
      return named.includes("this") && !named.includes("another");
    })?.statement;
  }

  #read({ statement, stated }: Cell): { table: Table; row: Named[]; column: Named[] } | undefined {
    const table = this.#tables.of(statement);
    const heading = table?.measures.get(stated.column ?? -1);
    if (!table || !heading || !isAmount(this.#figure)) return undefined;
    const column = [this.#year(heading.years, table), this.#measure(heading, statement, table)];
    return { table, row: this.#row(statement, table), column };
  }

  #row({ row }: Statement, table: Table): Named[] {
    return table.keys.flatMap((key) => {
      const value = key.values.get(row?.cells[key.column]?.trim() ?? "");
      if (!value) return [];
      return [
        value.isTotal ? this.#total(key, table) : this.#value(value.name, key, table),
        this.#year(value.years, table),
      ];
    });
  }

  #value(name: Name, key: Key, table: Table): Named {
    if (!name.size) return undefined;
    const scopes = this.#scopesIn(table);
    const { own, dating, lead, earlier, later, before, role, isRelative, movesOn } = scopes;
    const namedBy = (words: string) => contest(name, rivalsIn(key, this.#termsOf(words)), this.#termsOf(words), true);
    const inherited = key.isTime && movesOn && role === "to" ? [] : earlier;
    const wider = key.isTime && isRelative ? [] : [lead, ...inherited, later, before];
    const named = firstNamed(scopes, [key.isTime ? dating : own, ...wider], namedBy);
    const isOfTheWhole = !named && THE_WHOLE.test(own) && key.hasTotal;
    return isOfTheWhole && namedBy(this.#claim.context) !== "this" ? "another" : named;
  }

  #total(key: Key, table: Table): Named {
    const { own, lead, earlier, role } = this.#scopesIn(table);
    for (const words of [own, lead, ...(role === "plain" ? [] : earlier)]) {
      const terms = this.#termsOf(words);
      if (rivalsIn(key, terms).some((name) => [...name].every((term) => terms.has(term)))) return "another";
      if (THE_WHOLE.test(words)) return "this";
    }
    return undefined;
  }

  #year(years: number[], table: Table): Named {
    if (!years.length) return undefined;
    const scopes = this.#scopesIn(table);
    const { dating, lead, earlier, role, isRelative, movesOn } = scopes;
    const namedBy = (words: string): Named => {
      const said = yearsIn(this.#termsOf(words));
      if (!said.length) return undefined;
      if (said.some((year) => years.includes(year))) return "this";
      return movesOn && earlier.includes(words) && Math.max(...said) < Math.min(...years) ? undefined : "another";
    };
    const named = firstNamed(scopes, isRelative ? [dating] : [dating, lead, ...earlier], namedBy);
    if (named || table.years.length < 2 || table.keys.some(({ isTime }) => isTime) || SPREAD.test(this.#claim.text))
      return named;
    const impossible = role === "from" ? table.years.at(-1) : role === "to" ? table.years[0] : undefined;
    return years.every((year) => year === impossible) ? "another" : undefined;
  }

  #measure(heading: Heading, { figures }: Statement, table: Table): Named {
    const scopes = this.#scopesIn(table);
    const { own, head, lead, earlier, role } = scopes;
    const figure = this.#figure;
    const others = figures.flatMap((stated) => {
      const other = table.measures.get(stated.column ?? -1);
      return other && other !== heading && mayHold(other, figure, stated) ? [{ ...other, stated }] : [];
    });
    if (!mayHold(heading, figure)) return others.length ? "another" : undefined;
    if (!suits(heading, role, figure) && others.some((other) => suits(other, role, figure))) return "another";
    const amounts = others.filter(({ isChange }) => heading.isChange && !isChange && figure.kind !== "percent");
    if (amounts.some(({ name }) => name.size && [...name].every((term) => this.#termsOf(head).has(term))))
      return "another";
    const rivals = others.filter((other) => competes(other, heading, figure));
    // Words outside its clause may be about a column that another figure of the sentence has taken.
    const free = rivals.filter(
      ({ stated }) => !this.#claim.figures.some((used) => used !== figure && agrees(used, stated)),
    );
    // A clause with words of its own may well name the column, in other words than the heading's.
    const isTelling = (term: string) =>
      weightOf(term) >= 1 && !term.startsWith("#") && !table.keys.some(({ byTerm }) => byTerm.has(term));
    const wider = [...this.#termsOf(own)].some(isTelling) ? [] : [lead, ...earlier];
    return firstNamed(scopes, [own, ...wider], (words) => {
      const names = (wider.includes(words) ? free : rivals).map(({ name }) => name);
      return contest(heading.name, names, this.#termsOf(words), false);
    });
  }

  #scopesIn(table: Table): Scopes {
    const isName = ({ text }: Figure) => table.keys.some(({ byTerm }) => byTerm.has(`#${text}`));
    const dividers = () =>
      this.#claim.figures.filter((each) => each === this.#figure || (isAmount(each) && !isName(each)));
    const scopes = this.#scopes.get(table) ?? scopesOf(this.#figure, dividers(), this.#claim);
    this.#scopes.set(table, scopes);
    return scopes;
  }

  #termsOf(words: string): Set<string> {
    const terms = this.#terms.get(words) ?? namesIn(words);
    this.#terms.set(words, terms);
    return terms;
  }
}

function isAmount({ kind, incidental }: Figure): boolean {
  return !incidental && kind !== "year" && kind !== "date";
}

/** Asks the figure's own words first, and then ever wider ones. */
function firstNamed({ list }: Scopes, widening: string[], namedBy: (words: string) => Named): Named {
  const listed = list?.pieces.map(namedBy).filter(Boolean) ?? [];
  if (list && listed.length === list.length) return listed[list.place];
  if (listed.includes("this")) return "this";
  for (const words of widening) {
    const named = namedBy(words);
    if (named) return named;
  }
  return undefined;
}

function rivalsIn({ byTerm }: Key, terms: Set<string>): Name[] {
  const namesakes = [...terms].map((term) => byTerm.get(term) ?? []).filter(({ length }) => length <= NAMESAKES);
  return [...new Set(namesakes.flat())];
}

/** A rival wins with words that `name` lacks. If `isExact`, "North" also wins over "North East" by being said in full. */
function contest(name: Name, rivals: Name[], terms: Set<string>, isExact: boolean): Named {
  const said = (some: Name) => [...some].filter((term) => terms.has(term));
  const ours = said(name);
  const wins = (rival: Name) => {
    const theirs = said(rival);
    const isWhole = theirs.length > 0 && theirs.length === rival.size;
    if (ours.some((term) => !rival.has(term))) return isExact && isWhole && ours.length * 2 < name.size;
    if (theirs.some((term) => !name.has(term))) return theirs.length * 2 >= rival.size;
    return isExact && isWhole && ours.length < name.size;
  };
  if (rivals.some(wins)) return "another";
  const isTelling = ours.some((term) => !rivals.some((rival) => rival !== name && rival.has(term)));
  return isTelling || (ours.length > 0 && ours.length === name.size) ? "this" : undefined;
}

/** Whether a column is of the figure's sort. A cell of the document may leave its sign to its own heading. */
function mayHold({ kind }: Heading, figure: Figure, stated?: Figure): boolean {
  if (figure.kind === "percent") return kind === "percent" || (kind === "unknown" && (stated?.value ?? 0) < 1000);
  if (figure.kind === "money") return kind === "money" || kind === "unknown";
  return kind !== "percent" || figure.tabular === true;
}

/** A number without a currency is a count before it is money, and "29% of revenue" is no claim about its growth. */
function competes(other: Heading, heading: Heading, { kind, tabular }: Figure): boolean {
  if (other.isChange !== heading.isChange) return false;
  return other.kind !== "money" || heading.kind === "money" || kind !== "count" || tabular === true;
}

function suits({ isChange }: Heading, role: Scopes["role"], { kind }: Figure): boolean {
  if (role === "change") return isChange;
  // Growth itself may go "from 3% to 5%".
  return !isChange || (kind === "percent" ? role !== "share" : role !== "from" && role !== "to");
}
