import { agrees, type Figure } from "../../sources/figures/figure.ts";
import type { Match } from "../../sources/statement-index.ts";
import type { StatedFigure, Statement } from "../../sources/statements.ts";
import { CHANGE, type Heading } from "../../sources/tables/heading.ts";
import { isPeriod, type Name, namesIn, THE_TOTAL } from "../../sources/tables/names.ts";
import type { Key, KeyValue, Table, TableIndex } from "../../sources/tables/table-index.ts";
import { isVague, weightOf } from "../../sources/terms.ts";
import type { Claim } from "./claims.ts";
import { type Scopes, scopesOf, sentenceBefore } from "./scopes.ts";

type Cell = { statement: Statement; stated: StatedFigure };
/** A cell that differs from the figure's in one respect, with the name of each in that respect. */
type Neighbour = {
  ours: Name;
  theirs: Name;
  by: "row" | "column" | "time";
  stated?: StatedFigure;
  /** Another figure of the sentence stands in its row. */
  isDrawnOn?: boolean;
};

/** In a longer table, a rounded figure agrees with some cell by chance. */
const SHORT_TABLE = 30;
/** A term that more rows share than this names none of them. */
const NAMESAKES = 200;
/** Columns whose numbers are further apart than this are not mistaken for each other. */
const WIDEST_RATIO = 10;
const HAN = /^\p{sc=Han}/u;

/**
 * Which cell of a table a figure is said of. A cell that has the figure holds unless the sentence clearly means a
 * neighbour: it names that one for the figure, gives it no other figure, and does not name the figure's own.
 */
export class CellMatch {
  readonly #figure: Figure;
  readonly #claim: Claim;
  readonly #tables: TableIndex;
  readonly #rows: Statement[];
  readonly #scopes = new Map<Table, Map<Figure, Scopes | undefined>>();
  readonly #terms = new Map<string, Set<string>>();

  constructor(figure: Figure, claim: Claim, tables: TableIndex, matches: Match[]) {
    this.#figure = figure;
    this.#claim = claim;
    this.#tables = tables;
    this.#rows = matches.map(({ statement }) => statement).filter((statement) => tables.of(statement));
  }

  rulesOut(cell: Cell): boolean {
    const table = this.#tables.of(cell.statement);
    const heading = table?.measures.get(cell.stated.column ?? -1);
    if (!table || !heading || !isAmount(this.#figure)) return false;
    const said = this.#termsOf(this.#sentence);
    const isAnothers = [...this.#inItsColumn(cell, table), this.#inItsRow(cell, heading, table)]
      .map((neighbours) => neighbours.filter((each) => isPreferred(each, said)))
      .some((named) => named.some((each) => this.#means(each, named, cell, table)));
    return isAnothers || this.#isUnsuited(cell, heading, table);
  }

  /** Beside prose, a cell counts if its row or column is named, and by words that a better fitting sentence lacks. */
  bearsOut(cell: Cell, betterProse?: Statement): boolean {
    const table = this.#tables.of(cell.statement);
    const heading = table?.measures.get(cell.stated.column ?? -1);
    if (!table || !heading || this.rulesOut(cell)) return false;
    const byRow = this.#isNamed(cell.statement, this.#sentence);
    const byColumn = this.#isSaid(heading.name, this.#sentence, 1 / 2);
    if (betterProse) {
      const { part, start, end } = betterProse;
      return byRow && (byColumn || !heading.name.size || !this.#isNamed(cell.statement, part.text.slice(start, end)));
    }
    const isTelling = table.size <= SHORT_TABLE || cell.stated.value === this.#figure.value;
    return byRow || (isTelling && (byColumn || this.#tables.isAll));
  }

  /** The row that the sentence names for the figure, whatever that row holds. */
  rowMeant(): Statement | undefined {
    const isOwn = (row: Statement) => {
      const table = this.#tables.of(row);
      return table && this.#isNamed(row, this.#scopesIn(table).get(this.#figure)?.own ?? "");
    };
    return this.#rows.find(isOwn) ?? this.#rows.find((row) => this.#isNamed(row, this.#sentence));
  }

  #means(neighbour: Neighbour, peers: Neighbour[], { stated }: Cell, table: Table): boolean {
    const { ours, theirs, by } = neighbour;
    const scopes = this.#scopesIn(table);
    const namesTheirs = (words: string) => isPreferred(neighbour, this.#termsOf(words));
    const namesOurs = (words: string) => isMentioned(ours, theirs, this.#termsOf(words));
    const namesAPeer = (words: string) =>
      peers.some((peer) => peer.by === by && isPreferred(peer, this.#termsOf(words)));
    const wordsFor = (figure: Figure) => {
      const { own = "", wider = [], dating = [], list } = scopes.get(figure) ?? {};
      const listed = list?.pieces.filter((piece) => namesOurs(piece) || namesAPeer(piece)) ?? [];
      if (list && listed.length === list.length) return listed.slice(list.place, list.place + 1);
      if (by === "time") return dating;
      // A clause with words of its own may well name a column or the total, in other words than the table's.
      const isOpen = by === "column" || ours.has(THE_TOTAL) || theirs.has(THE_TOTAL);
      return isOpen && this.#hasStrayWords(own, table) ? [own] : [own, ...wider];
    };
    const words = wordsFor(this.#figure).find((each) => namesOurs(each) || namesTheirs(each));
    if (words === undefined || namesOurs(words)) return false;
    const { anywhere = "", role, isSweeping } = scopes.get(this.#figure) ?? {};
    const mayMeanOurs = isSweeping || (ours.has(THE_TOTAL) && this.#hasStrayWords(words, table));
    if (by === "row" && mayMeanOurs && !neighbour.isDrawnOn) return false;
    const [user] = this.#usersOf(neighbour.stated);
    // "From 5 to 7" has one subject, so a row that accounts for the 5 is still meant for the 7.
    const isFree = !user || (by === "row" && role === "result");
    if (isFree) return !namesOurs(anywhere) || this.#usersOf(stated).length > 0;
    // The neighbour has its figure, so this one is wrong only if the two have changed places.
    const [[here], [there = ""]] = [wordsFor(this.#figure), wordsFor(user)];
    return words === here && namesOurs(there) && !namesTheirs(there);
  }

  /** The cells above and below, in the rows that the sentence could name, key by key. */
  #inItsColumn({ statement, stated }: Cell, table: Table): Neighbour[][] {
    const said = this.#termsOf(this.#sentence);
    const { anywhere = "" } = this.#scopesIn(table).get(this.#figure) ?? {};
    return table.keys.map((key) => {
      const ours = keyValueOf(statement, key);
      if (!ours) return [];
      const isAlongside = (row: Statement) =>
        this.#tables.of(row) === table &&
        table.keys.every((other) => other === key || keyValueOf(row, other) === keyValueOf(statement, other));
      const alongside = this.#rows.filter(isAlongside);
      const namesakes = [...said].map((term) => key.byTerm.get(term) ?? []).filter(({ length }) => length <= NAMESAKES);
      const values = new Set([...namesakes.flat(), ...alongside.flatMap((row) => keyValueOf(row, key) ?? [])]);
      // "General Medicine" is no mention of General Surgery.
      const spoken = [...values].filter((each) => each !== ours && this.#isSaid(each.name, anywhere));
      const left = [...ours.name].filter((term) => !spoken.some(({ name }) => name.has(term)));
      const distinct = left.length ? { ...ours, name: new Set(left) } : ours;
      return [...values].flatMap((theirs) => {
        const row = alongside.find((each) => keyValueOf(each, key) === theirs);
        // Two figures seldom stand in one row by chance, whatever the sentence calls it.
        const isDrawnOn = this.#isDrawnOn(row, stated);
        if (theirs === ours || (this.#isDrawnOn(statement, stated) && !isDrawnOn)) return [];
        const beside = row?.figures.find(({ column }) => column === stated.column);
        return differences(theirs.years.length ? ours : distinct, theirs, "row").map((difference) => ({
          ...difference,
          stated: beside,
          isDrawnOn,
        }));
      });
    });
  }

  #inItsRow(cell: Cell, heading: Heading, table: Table): Neighbour[] {
    // Where a sentence names neither of "2024 actual" and "2025 budget", its year still tells them apart.
    const said = this.#termsOf(this.#sentence);
    const asSaid = (other: Heading) =>
      [...heading.name, ...other.name].some((term) => said.has(term)) ? other : { ...other, name: heading.name };
    return this.#othersInRow(cell, table)
      .filter(({ other, stated }) => heading.kind !== "percent" || other.mayBePercent || stated.kind === "percent")
      .filter(({ other, stated }) => other.isChange === heading.isChange && this.#areConfusable(stated, cell.stated))
      .flatMap(({ other, stated }) =>
        differences(heading, asSaid(other), "column").map((difference) => ({ ...difference, stated })),
      );
  }

  /** The way a figure is used names a column too: "rose by" a change, "rose to" anything but the first year. */
  #isUnsuited(cell: Cell, heading: Heading, table: Table): boolean {
    const { role, head = "", own = "" } = this.#scopesIn(table).get(this.#figure) ?? {};
    const free = this.#othersInRow(cell, table).filter(({ stated }) => !this.#usersOf(stated).length);
    const isPercent = this.#figure.kind === "percent";
    const said = this.#termsOf(this.#sentence);
    const speaksOfChange = said.has("rise") || said.has("fall") || this.#sentence.search(CHANGE) >= 0;
    return free.some(({ other }) => {
      if (!mayHold(heading, this.#figure)) return other.kind === this.#figure.kind;
      if (role === "change") return other.isChange && !heading.isChange && (other.kind === "percent") === isPercent;
      if (heading.isChange && !other.isChange) {
        return (
          this.#isSaid(other.name, head) ||
          (role === "share" && this.#isSaid(other.name, own) && !speaksOfChange) ||
          (isPercent ? role === "share" && other.name.has("share") : role === "result")
        );
      }
      const [year] = heading.years;
      const isFirst = year !== undefined && year === table.years[0] && other.years.some((later) => later > year);
      return role === "result" && isFirst && !said.has(`#${year}`) && !table.keys.some(isOfPeriods);
    });
  }

  #othersInRow({ statement, stated: own }: Cell, table: Table): { other: Heading; stated: StatedFigure }[] {
    return statement.figures.flatMap((stated) => {
      const other = table.measures.get(stated.column ?? -1);
      return other && stated.column !== own.column && mayHold(other, this.#figure) ? [{ other, stated }] : [];
    });
  }

  #areConfusable({ value: one }: Figure, { value: other }: Figure): boolean {
    const widest = this.#figure.kind === "percent" ? WIDEST_RATIO * 3 : WIDEST_RATIO;
    return Math.max(one / other, other / one) <= widest;
  }

  /** The sentence's other figures that a cell accounts for. */
  #usersOf(stated: Figure | undefined): Figure[] {
    return this.#claim.figures.filter(
      (each) => stated && each !== this.#figure && isAmount(each) && agrees(each, stated),
    );
  }

  #isNamed(row: Statement, words: string): boolean {
    return this.#tables.of(row)?.keys.some((key) => this.#isSaid(keyValueOf(row, key)?.name, words, 1 / 2)) ?? false;
  }

  #isSaid(name: Name | undefined, words: string, share = 1): boolean {
    const terms = [...(name ?? [])];
    return terms.length > 0 && terms.filter((term) => this.#termsOf(words).has(term)).length >= terms.length * share;
  }

  /** Whether another figure of the sentence stands in a row, in another column than this figure's. */
  #isDrawnOn(row: Statement | undefined, { column }: StatedFigure): boolean {
    return row?.figures.some((each) => each.column !== column && this.#usersOf(each).length > 0) ?? false;
  }

  /** Whether some of the words are not the table's. */
  #hasStrayWords(words: string, { keys, measures }: Table): boolean {
    const known = [...keys.map(({ byTerm }) => byTerm), ...[...measures.values()].map(({ name }) => name)];
    const isStray = (term: string) => !term.startsWith("#") && !known.some((terms) => terms.has(term));
    return [...this.#termsOf(words)].some(
      (term) => (weightOf(term) >= 1 || /^\p{sc=Han}{2}$/u.test(term)) && isStray(term),
    );
  }

  get #sentence(): string {
    return `${sentenceBefore(this.#claim)} , ${this.#claim.text}`;
  }

  #scopesIn(table: Table): Map<Figure, Scopes | undefined> {
    const known = this.#scopes.get(table);
    if (known) return known;
    const isName = ({ text }: Figure) => table.keys.some(({ byTerm }) => byTerm.has(`#${text}`));
    const figures = this.#claim.figures.filter((each) => each === this.#figure || (isAmount(each) && !isName(each)));
    const scopes = new Map(scopesOf(figures, this.#claim).map((each, place) => [figures[place] as Figure, each]));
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

function keyValueOf({ row }: Statement, key: Key): KeyValue | undefined {
  return key.values.get(row?.cells[key.column]?.trim() ?? "");
}

function isOfPeriods({ byTerm }: Key): boolean {
  return ["q1", "q2", "h1", "month1", "month6", "month12"].some((term) => byTerm.has(term));
}

/** What tells two rows or two columns apart. One that has no name or year cannot be told from another by it. */
function differences(ours: KeyValue, theirs: KeyValue, by: "row" | "column"): Neighbour[] {
  const yearsOf = ({ years }: KeyValue) => new Set(years.map((year) => `#${year}`));
  const isSame = (one: Name, other: Name) => one.size === other.size && [...one].every((term) => other.has(term));
  const byName: Neighbour = { ours: ours.name, theirs: theirs.name, by: [...theirs.name].some(isPeriod) ? "time" : by };
  const byYear: Neighbour = { ours: yearsOf(ours), theirs: yearsOf(theirs), by: "time" };
  const difference = isSame(ours.name, theirs.name) ? byYear : byName;
  return difference.ours.size && difference.theirs.size && !isSame(difference.ours, difference.theirs)
    ? [difference]
    : [];
}

/** One word of its own is enough for the figure's cell. "North" has none beside "North East", and is meant if that is not. */
function isMentioned(ours: Name, theirs: Name, said: Name): boolean {
  const own = [...ours].filter((term) => !theirs.has(term));
  if (own.length) return own.some((term) => said.has(term));
  return [...ours].every((term) => said.has(term)) && ![...theirs].every((term) => said.has(term));
}

/** A neighbour needs more: half of a row's name, or all of a column's, since a heading's words are common ones. */
function isPreferred({ ours, theirs, by }: Neighbour, said: Name): boolean {
  const found = [...theirs].filter((term) => said.has(term));
  // "The biggest cost" is no mention of "Production costs".
  if (found.length < theirs.size && found.every(isVague)) return false;
  // Half of 生鲜食品 is two of its characters, though only one of its three pairs.
  const size = (terms: Iterable<string>) =>
    new Set([...terms].flatMap((term) => (HAN.test(term) ? [...term] : term))).size;
  if (found.some((term) => !ours.has(term)))
    return by === "column" ? found.length === theirs.size : size(found) >= size(theirs) / 2;
  return by === "row" && found.length === theirs.size;
}

/** Whether a column is of the figure's sort. A cell of the document may leave its sign to its own heading. */
function mayHold({ kind }: Heading, figure: Figure): boolean {
  if (figure.kind === "percent") return kind === "percent" || kind === "unknown";
  if (figure.kind === "money") return kind === "money" || kind === "unknown";
  return kind !== "percent" || figure.tabular === true;
}
