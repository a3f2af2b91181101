import type { Evidence } from "../../core/ask.ts";
import type { CheckResult, Finding } from "../../core/check.ts";
import type { Contract } from "../../core/contract.ts";
import type { Proof } from "../../kinds/accounting.ts";
import { kindOf } from "../../kinds/index.ts";
import type { StoredAsk } from "../../store/schema.ts";
import { clausesOf, holdsTo } from "./clauses.ts";

const MAX_EVIDENCE = 4;

/** A contract with its results. */
export type Checked = { contract: Contract; checks: CheckResult[] };

/** One result, as far as it bears on an ask: another ask's missing term does not count against this one. */
export type Bearing = { check: CheckResult; findings: Finding[]; evidence: Evidence[] };

function proofsOf(ask: StoredAsk, contract: Contract): Proof[] {
  const { provable = {}, proofsOf: ofContract } = kindOf(contract);
  const clauses = ask.clauses && holdsTo(contract, ask.clauses) ? clausesOf(ask.clauses) : [];
  return [
    ...clauses.map(([clause, value]) => ({
      check: provable[clause]?.check ?? clause,
      items: Array.isArray(value) ? value : undefined,
    })),
    ...(ask.isRest ? [] : (ofContract?.(ask, contract) ?? [])),
  ];
}

/** What code has found about an ask. `isComplete` is false where a check that should prove it gave no result. */
export function bearingsOn(ask: StoredAsk, deliverables: Checked[]): { bearings: Bearing[]; isComplete: boolean } {
  const sought = deliverables.flatMap(({ contract, checks }) =>
    proofsOf(ask, contract).map(({ check: id, items }) => {
      const check = checks.find((each) => each.id === id);
      return check && bearingOf(check, items);
    }),
  );
  const bearings = [...new Map(sought.flatMap((each) => (each ? [[JSON.stringify(each), each]] : []))).values()];
  return { bearings, isComplete: sought.length > 0 && sought.every((each) => each && each.check.state !== "not-run") };
}

function bearingOf(check: CheckResult, items: string[] | undefined): Bearing {
  const isMeant = ({ item }: { item?: string }) => !items || item === undefined || items.includes(item);
  const measured = check.measured ?? check.claim;
  const found = (check.found ?? [])
    .filter(isMeant)
    .map(({ at, item }) => ({ at, text: at.scenario ? "passed" : (item ?? measured) }));
  const whole = { at: { path: check.target }, text: items ? check.claim : measured };
  return {
    check,
    findings: check.findings.filter(isMeant),
    evidence: found.length > 0 ? found.slice(0, MAX_EVIDENCE) : [whole],
  };
}

/** The failed results that stand in the way only for these asks. */
export function failingOnlyFor(asks: StoredAsk[], deliverables: Checked[]): CheckResult[] {
  const bearings = asks.flatMap((ask) => bearingsOn(ask, deliverables).bearings);
  const theirs = new Set(bearings.flatMap(({ findings }) => findings));
  return [...new Set(bearings.map(({ check }) => check))].filter(
    ({ state, findings }) => state !== "passed" && findings.every((finding) => theirs.has(finding)),
  );
}
