import { evaluate, parseFormula } from "../../core/formula.ts";
import type { LedgerEntry, Origin, Spot } from "../../core/ledger.ts";
import { addressOf } from "../../sources/places.ts";
import type { Holder } from "../../sources/source-text.ts";
import { isCell } from "./claim.ts";
import type { Derivation, Working } from "./derivation.ts";
import { faultOf, heldAgainst } from "./faults.ts";
import type { Known, Traced } from "./trace.ts";

/** Traces as plain data, for the page and the workbook. */
export function entriesOf(traces: Traced[]): LedgerEntry[] {
  const numbers = new Map(traces.map((trace, index) => [trace, index + 1]));
  return traces.map((trace, index) => {
    const { claim, figure, state, origin } = trace;
    return {
      number: index + 1,
      text: figure.text,
      value: figure.sign === "minus" ? -figure.value : figure.value,
      ...figure.at,
      form: claim.form === "table" || claim.form === "chart" ? claim.form : "sentence",
      context: isCell(claim) ? claim.context : claim.text,
      state,
      origin: originOf(trace, numbers),
      ...(origin?.kind === "repeat" && { repeats: numbers.get(origin.of) }),
      ...((state === "failed" || state === "untraced") && { problem: faultOf(trace).problem }),
    };
  });
}

function originOf(trace: Traced, numbers: Map<Traced, number>): Origin | null {
  const { origin } = trace;
  if (origin?.kind === "repeat") return originOf(origin.of, numbers);
  if (origin?.kind === "assumption") return origin;
  if (origin?.kind === "user") return { kind: "user", quote: origin.holder.statement.text };
  if (origin?.kind === "formula") return formulaOf(origin.working, numbers);
  if (!origin && trace.derivation) {
    const working = failedWorking(trace.derivation);
    return working && formulaOf(working, numbers);
  }
  const holder = origin?.holder ?? heldAgainst(trace);
  if (!holder) return null;
  const kind = holder.text.source.kind === "query" ? "query" : holder.statement.row ? "cell" : "passage";
  return { kind, ...spotOf(holder) };
}

function formulaOf({ written, result, inputs }: Working<Known>, numbers: Map<Traced, number>): Origin {
  const whence = (known: Known) => {
    if ("claim" in known) return { figure: numbers.get(known) };
    return known.text.source.id ? { spot: spotOf(known) } : { quote: known.statement.text };
  };
  const operands = inputs.map(({ operand, known }) => ({ written: operand.written, ...whence(known) }));
  return { kind: "formula", formula: written, result, operands };
}

/** What a formula gives in place of its figure. Its numbers are listed only if all of them were found. */
function failedWorking(derivation: Derivation<Known>): Working<Known> | null {
  const { written } = derivation;
  const formula = parseFormula(written);
  const result = formula ? evaluate(formula) : Number.NaN;
  const [inputs = []] = "readings" in derivation ? derivation.readings : [];
  return Number.isFinite(result) ? { written, result, inputs } : null;
}

export function spotOf({ text, statement, figure }: Holder): Spot {
  const { row } = statement;
  const cell = row?.cells[figure.column ?? -1]?.text;
  return {
    address: addressOf(text, statement, figure.column),
    source: text.source.title,
    stated: cell ?? `${figure.sign === "minus" ? "−" : ""}${figure.text}`,
    quote: statement.text.replace(/\s+/g, " "),
    ...(row &&
      !statement.isHeader && {
        row: statement.labels.filter((label) => label !== cell).join(", "),
        column: row.table.header[figure.column ?? -1]?.text,
      }),
  };
}
