import { z } from "zod";
import type { Contract } from "../core/contract.ts";
import { HandoverError } from "../core/errors.ts";
import type { Kind } from "./kind.ts";

/** In the order in which the planner is told of them. Each is imported in place, so that a kind is one line. */
export const kinds: readonly [Kind, ...Kind[]] = [
  (await import("./document/index.ts")).documentKind,
  (await import("./deck/index.ts")).deckKind,
  (await import("./workbook/index.ts")).workbookKind,
  (await import("./edit/index.ts")).editKind,
  (await import("./app/index.ts")).appKind,
  (await import("./authored/index.ts")).authoredKind(z.lazy(() => ContractSchema)),
  (await import("./files/index.ts")).filesKind,
];

const [first, ...others] = kinds;

/** A contract of any of these kinds, with no clause that its kind does not know. */
export const ContractSchema: z.ZodType<Contract> = z.discriminatedUnion("kind", [
  first.schema,
  ...others.map(({ schema }) => schema),
]);

export function kindOf({ kind }: Pick<Contract, "kind">): Kind {
  const found = kinds.find(({ id }) => id === kind);
  if (found) return found;
  throw new HandoverError({ code: "unknown-kind", problem: `There is no kind "${kind}".`, fix: "Upgrade Handover." });
}
