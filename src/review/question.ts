import { truncate } from "../core/words.ts";
import type { Origin } from "../evidence/citations/trace.ts";
import type { Holder, SourceText } from "../sources/source-text.ts";
import type { Statement } from "../sources/statements.ts";
import type { Evidence } from "./evidence.ts";
import { nameOf, passagesOf, plain, type Recipes } from "./passages.ts";
import { CUT, FORMS } from "./prompts.ts";

const CONTEXT_CHARACTERS = 500;

/** The prompt of one call: the passages that its claims share, then the claims. */
export function questionOf(batch: Evidence[], recipes: Recipes): string {
  const { text, numbers } = passagesOf(new Map(batch.flatMap(({ shown }) => [...shown])), recipes);
  return [text, ...batch.map((evidence, index) => claimInWords(evidence, index + 1, numbers))].join("\n\n");
}

function claimInWords({ assertion, alternatives, isCut }: Evidence, number: number, numbers: Map<Statement, number>) {
  const { form, text, heading, context, cites, figures } = assertion;
  const told = new Set<Origin>();

  function placeOf(statement: Statement, index = -1): string {
    const column = !statement.isHeader && statement.row?.table.header[index]?.text;
    const line = numbers.has(statement) ? `L${numbers.get(statement)}` : "the header";
    return column ? `${line} under “${column}”` : line;
  }

  function placesOf(holder: Holder): string {
    const holders = [holder, ...(alternatives.get(holder) ?? [])];
    return `at ${[...new Set(holders.map(({ statement, figure }) => placeOf(statement, figure.column)))].join(", and ")}`;
  }

  function originOf(origin?: Origin): string {
    if (!origin) return "not placed by code";
    if (origin.kind === "assumption") return `an assumption, labelled “${truncate(origin.label, 100)}”`;
    if (origin.kind === "repeat")
      return `the same number as in “${truncate(origin.of.claim.text, 200)}”, ${originOf(origin.of.origin)}`;
    if (origin.kind !== "formula") return placesOf(origin.holder);
    const { written, inputs } = origin.working;
    if (told.size === told.add(origin).size) return `worked out as ${written}`;
    const operands = inputs.map(
      ({ operand, known }) => `${operand.written} is ${"claim" in known ? originOf(known.origin) : placesOf(known)}`,
    );
    return `worked out as ${written} (${[...new Set(operands)].join("; ")})`;
  }

  function citationOf(cited: SourceText): string {
    const named = cited.focus?.statements.filter((each) => !each.isHeader && numbers.has(each)) ?? [];
    const [top, bottom] = [named[0], named.at(-1)];
    if (top && bottom && top !== bottom) return `${placeOf(top)} to ${placeOf(bottom)}`;
    const span = cited.focus?.spans[0];
    if (top)
      return placeOf(
        top,
        top.row?.cells.findIndex(({ start, end }) => span && start <= span.start && end >= span.end),
      );
    const [first, last] = [cited.parts[0]?.locator, cited.parts.at(-1)?.locator];
    if (cited === cited.whole || !first) return nameOf(cited);
    return `${nameOf(cited)} (${first === last ? first : `${first} to ${last}`})`;
  }

  return [
    `Claim ${number}: ${text}`,
    FORMS[form].is,
    heading && `Heading: ${truncate(heading, CONTEXT_CHARACTERS)}`,
    context && `${FORMS[form].context}: ${truncate(context, CONTEXT_CHARACTERS)}`,
    cites.length > 0 ? `Cites: ${[...new Set(cites.map(citationOf))].join("; ")}` : "",
    ...figures.map((figure) => `Figure ${figure.text}: ${originOf(figure.origin)}`),
    isCut ? CUT : "",
  ]
    .filter(Boolean)
    .map(plain)
    .join("\n");
}
