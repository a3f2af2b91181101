/** What is typed into a cell. `format` shows a number as it was written. */
export type Constant = { value: number | string | boolean; format?: string };

/** A constant that the Markdown holds between these offsets. */
export type Input = Constant & { written: string; start: number };

/** A set of columns that tables share: years, months, or any named things. */
export type Periods = {
  name: string;
  labels: (Constant & { text: string })[];
  /** They follow each other in time, so that shorter ones may add up to longer ones. */
  areConsecutive: boolean;
  /** The months in each, where their labels tell. */
  months?: number;
  /** For those of the calendar: the first month, counted from year 0. */
  start?: number;
};

/** How a row's or a column's numbers are shown. */
export type Measure = { unit: string; format?: string };

/** A row of a table of lines. */
export type Item = Measure & {
  line: number;
  label: string;
  name?: string;
  /** Its source and its note, in words. */
  remark: string;
  emphasis?: "total" | "aside";
} & (
    | { role: "heading" }
    | { role: "input"; values: (Input | undefined)[] }
    | { role: "formula" | "test"; formula: string }
  );

/** One named item a row. It has one column of values, or one for each period, or one for each case. */
export type Lines = {
  type: "lines";
  line: number;
  title: string;
  across?: Periods | "cases";
  hasSources: boolean;
  items: Item[];
};

/** `isRemark` for the rows' sources or notes. */
export type ListColumn = Measure & { label: string; isRemark: boolean; name?: string; formula?: string };
export type OwnFormula = { name?: string; formula: string };
export type ListRow = { line: number; isBold: boolean; cells: (Input | OwnFormula | undefined)[] };

/** One record a row, and one name a column. `totals` follow the records, and are no part of a column's range. */
export type List = { type: "list"; line: number; columns: ListColumn[]; rows: ListRow[]; totals: ListRow[] };

/** `settings` are the lines that any chart block may have. */
export type ChartOrder = {
  type: "chart";
  line: number;
  series: string[];
  overlaid: string[];
  categories?: string;
  settings: string[];
};

export type Block = Lines | List | ChartOrder | { type: "heading" | "text"; text: string };

export type SheetSource = { title: string; blocks: Block[] };

export type WorkbookSource = {
  title: string;
  subtitle: string;
  language: string;
  /** Of every calculated amount of money, where the front matter says. */
  decimals?: number;
  periods: Periods[];
  cases: { names: string[]; chosen: string };
  sheets: SheetSource[];
};
