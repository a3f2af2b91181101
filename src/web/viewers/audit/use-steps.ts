import { useEffect } from "react";
import { useSearchParams } from "react-router";
import type { LedgerEntry } from "../../../core/ledger.ts";

type Wanted = (entry: LedgerEntry) => boolean;

export type Steps = {
  current?: LedgerEntry;
  show(entry?: LedgerEntry): void;
  step(by: number): void;
  /** Goes round to the start, or to the end. */
  seek(isWanted: Wanted, by?: 1 | -1): void;
};

/** The figure on show, which lives in the address, and the keys that change it. */
export function useSteps(entries: LedgerEntry[], isProblem: Wanted): Steps {
  const [params, setParams] = useSearchParams();
  // A held key is quicker than the page is drawn, so each step starts from the address, which changes at once.
  const now = () => new URLSearchParams(location.search);
  const entryIn = (address: URLSearchParams) => entries[Number(address.get("figure")) - 1];

  function show(entry?: LedgerEntry): void {
    const address = now();
    if (entry) address.set("figure", String(entry.number));
    else address.delete("figure");
    if (entry?.slide) address.set("slide", String(entry.slide));
    setParams(address, { replace: true });
  }
  function step(by: number): void {
    const from = entryIn(now())?.number ?? (by === -1 ? entries.length + 1 : 0);
    show(entries[Math.min(entries.length, Math.max(1, from + by)) - 1]);
  }
  function seek(isWanted: Wanted, by: 1 | -1 = 1): void {
    const from = entryIn(now())?.number ?? 0;
    const wanted = by > 0 ? entries.filter(isWanted) : entries.filter(isWanted).reverse();
    const next = wanted.find(({ number }) => (number - from) * by > 0) ?? wanted[0];
    if (next) show(next);
  }
  function leave(): void {
    const address = now();
    address.delete("audit");
    setParams(address);
    document.querySelector<HTMLElement>(".audit-switch button")?.focus({ preventScroll: true });
  }

  useEffect(() => {
    const [next, previous] = [() => step(1), () => step(-1)];
    const actions: Record<string, () => void> = {
      ...{ j: next, ArrowRight: next, ArrowDown: next },
      ...{ k: previous, ArrowLeft: previous, ArrowUp: previous },
      Home: () => step(-Infinity),
      End: () => step(Infinity),
      n: () => seek(isProblem),
      N: () => seek(isProblem, -1),
      Escape: () => (entryIn(now()) ? show() : leave()),
    };
    const press = (event: KeyboardEvent) => {
      const action = actions[event.key];
      if (!action || !isMeantForAudit(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  return { current: entryIn(params), show, step, seek };
}

/** Fields, menus and dialogs keep their keys, and so does whatever scrolls in the panel. */
function isMeantForAudit({ target, key, altKey, ctrlKey, metaKey, defaultPrevented }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey || defaultPrevented || !(target instanceof Element)) return false;
  if (target.matches(".audit-panel :is(.scroller, .log)") && /^(Arrow|Home|End)/.test(key)) return false;
  return target.matches("body, main, #stage, #stage *");
}
