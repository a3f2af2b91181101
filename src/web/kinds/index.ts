import type { Contract } from "../../core/contract.ts";
import { contractRules } from "../../core/contract-rules.ts";
import { extensionOf } from "../../core/paths.ts";
import type { PageKind } from "./page-kind.ts";

export const kinds = Object.values(import.meta.glob<PageKind>("./*.tsx", { eager: true, import: "default" }));

/** A page that was opened before an upgrade may meet a kind that it does not know. */
export function kindOf({ kind }: Contract): PageKind {
  const unknown: PageKind = {
    id: kind,
    inWords: ({ path }) => [`Work of the kind “${kind}”${path ? ` at ${path}` : ""}`],
  };
  return kinds.find(({ id }) => id === kind) ?? unknown;
}

export const { contractInWords, sameDeliverable, sizeOf } = contractRules(kindOf);

/** Of the files that a project can start from. */
export const CHANGEABLE_EXTENSIONS = kinds.flatMap(({ starting }) => starting?.extensions ?? []);

export const isChangeable = (name: string) => CHANGEABLE_EXTENSIONS.includes(extensionOf(name));
