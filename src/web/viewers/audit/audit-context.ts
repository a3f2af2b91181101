import { createContext } from "react";
import type { LedgerEntry } from "../../../core/ledger.ts";
import type { PlacedFinding } from "../findings-in.ts";

export type AuditState = {
  /** By their numbers, less one. */
  entries: LedgerEntry[];
  current?: LedgerEntry;
  /** What other checks found about a figure's sentence, by its number. */
  findings: Map<number, PlacedFinding[]>;
  /** Without a figure, the overview. */
  show(entry?: LedgerEntry): void;
};

export const AuditContext = createContext<AuditState>({ entries: [], findings: new Map(), show() {} });
