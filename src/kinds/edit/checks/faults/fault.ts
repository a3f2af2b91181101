import type { Finding } from "../../../../core/check.ts";
import { groupBy } from "../../../../core/group-by.ts";
import type { Check, CheckTools, NotRun } from "../../../../evidence/check.ts";

/** A user's file, as it came and as it is now. `path` is that of the edited one. */
export type Versions = { path: string; original: Uint8Array; edited: Uint8Array };

/** `key` is the same for the same fault in both files, wherever it has moved. */
export type Fault<Found = Finding> = { key: string; place?: string; finding: Found };

/** The edited file's faults of one sort: those that the changes brought, and those that the original has too. */
export type Sorted<Found = Finding> = { added: Found[]; old: Found[] };

/** A check that has been answered for both files. */
export type Compared = Pick<Check<unknown>, "id" | "required"> & {
  claim: string;
  outcome: (Sorted & { measured?: string; repairable?: boolean; pictures?: Picture[] }) | NotRun;
};

export type Picture = { label: string; record: string };

export type FaultFinder = (versions: Versions, tools: CheckTools) => Promise<Compared[]>;

/** Each fault of the original excuses one of the edited file: that in its own place, if there is one. */
export function sortFaults<Found>(before: Fault<Found>[], after: Fault<Found>[]): Sorted<Found> {
  const excuses = groupBy(before, ({ key }) => key);
  const placeOf = ({ key, place }: Fault<Found>) => `${place} ${key}`;
  const places = new Set(before.map(placeOf));
  const inPlace = after.filter((fault) => places.has(placeOf(fault)));
  const old = new Set([...new Set([...inPlace, ...after])].filter(({ key }) => excuses.get(key)?.pop()));
  const findings = (isOld: boolean) => after.filter((fault) => old.has(fault) === isOld).map(({ finding }) => finding);
  return { added: findings(false), old: findings(true) };
}
