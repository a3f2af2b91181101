/**
 * Runs inside the sandbox before the analysis, after simple-statistics. It defines all that an analysis can see, and
 * gives back the function that runs one. Its errors turn the slips that JavaScript lets pass into messages.
 */
export const GUEST = `(function (load, markRead, layout) {
  const { tables: layouts, assumptions: assumed } = JSON.parse(layout);
  const stringify = JSON.stringify;

  // Whatever inherits from this throws when a name is misspelt, and does not go on with undefined.
  const strict = (owner, kind, names) => new Proxy({}, {
    get(target, key) {
      if (typeof key === "symbol" || key in target || key === "toJSON") return target[key];
      throw new ReferenceError(owner + " has no " + kind + " " + stringify(key) +
        (names.length > 0 ? ", only " + names.map((name) => stringify(name)).join(", ") : ""));
    },
  });

  globalThis.tables = Object.create(strict("tables", "table", layouts.map(({ name }) => name)));
  layouts.forEach(({ name, columns }, index) => {
    let rows;
    const loadRows = () => {
      const parent = strict(name, "column", columns);
      const all = [];
      for (let batch; (batch = JSON.parse(load(index))).length > 0; ) {
        for (const cells of batch) {
          const row = {};
          for (let column = 0; column < columns.length; column++) row[columns[column]] = cells[column];
          all.push(Object.setPrototypeOf(row, parent));
        }
      }
      const watcher = { get(target, key) { markRead(index); delete watcher.get; return target[key]; } };
      return new Proxy(all, watcher);
    };
    Object.defineProperty(tables, name, { enumerable: true, get: () => (rows ??= loadRows()) });
  });

  globalThis.assumptions = Object.freeze(
    Object.setPrototypeOf(assumed, strict("assumptions", "entry", Object.keys(assumed))));

  // As a spreadsheet rounds: 1.005 to 1.01, and -2.5 to -3.
  globalThis.round = (value, digits = 0) => value === null ? null :
    Math.sign(value) * Math.round(Number((Math.abs(value) * 10 ** digits).toPrecision(15))) / 10 ** digits;
  globalThis.console = { log() {} };

  globalThis.$emptyCell = () => {
    throw new TypeError("it calculates with an empty cell or a missing value: filter such rows out, or write ?? 0 where empty means none");
  };

  // simple-statistics would take an empty cell for 0.
  const hasGap = (value) => Array.isArray(value) ? value.some(hasGap) : value == null || value !== value;
  for (const [name, original] of Object.entries(ss)) {
    if (typeof original !== "function") continue;
    ss[name] = new Proxy(original, {
      apply(target, self, values) {
        if (values.some((value) => Array.isArray(value) && hasGap(value)))
          throw new TypeError("ss." + name + " was given an empty cell or NaN: filter such rows out first");
        return target(...values);
      },
    });
  }

  const unrepeatable = (what) => () => {
    throw new Error("there is no " + what + ", since an analysis must give the same result every time");
  };
  Math.random = unrepeatable("randomness");
  Date.now = unrepeatable("clock");
  globalThis.Date = new Proxy(Date, {
    apply: Date.now,
    construct: (target, values) => values.length > 0 ? new target(...values) : target.now(),
  });

  // JSON would turn these into null, or leave them out.
  const isLost = (value) => value === undefined || typeof value === "function" ||
    (typeof value === "number" && !Number.isFinite(value));
  return (analysis) => stringify(analysis(tables, assumptions), (key, value) =>
    isLost(value) ? { "\\0lost": typeof value === "function" ? "a function" : String(value) } : value);
})`;
