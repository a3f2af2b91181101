import type { LedgerEntry, Origin, Spot } from "../../core/ledger.ts";
import { addressOf } from "../../sources/places.ts";
import type { Holder } from "../../sources/source-text.ts";
import { isCell } from "./claim.ts";
import { faultOf, heldAgainst } from "./faults.ts";
import type { Traced } from "./trace.ts";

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
  if (origin?.kind === "formula") {
    const { written, result, inputs } = origin.working;
    const operands = inputs.map(({ operand, known }) => ({
      written: operand.written,
      ...("claim" in known
        ? { figure: numbers.get(known) }
        : known.text.source.id
          ? { spot: spotOf(known) }
          : { quote: known.statement.text }),
    }));
    return { kind: "formula", formula: written, result, operands };
  }
  const holder = origin?.holder ?? (trace.derivation ? undefined : heldAgainst(trace));
  if (!holder) return null;
  const kind = holder.text.source.kind === "query" ? "query" : holder.statement.row ? "cell" : "passage";
  return { kind, ...spotOf(holder) };
}

export function spotOf({ text, statement, figure }: Holder): Spot {
  const { row } = statement;
  const cell = row?.cells[figure.column ?? -1]?.text;
  return {
    address: addressOf(text, statement, figure.column),
    source: text.source.title,
    stated: cell ?? `${figure.sign === "minus" ? "−" : ""}${figure.text}`,
    quote: statement.text.replace(/\s+/g, " "),
    ...(row && {
      row: statement.labels.filter((label) => label !== cell).join(", "),
      column: row.table.header[figure.column ?? -1]?.text,
    }),
  };
}
