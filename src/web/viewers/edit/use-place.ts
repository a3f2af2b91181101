import { useSearchParams } from "react-router";
import type { CheckResult } from "../../../core/check.ts";
import { findingsOf } from "../findings-in.ts";
import { SIDES, type Side } from "./review-context.ts";

/** The current change and the side on show, which live in the address. A finding that it names may name a change. */
export function usePlace(output: string, checks: CheckResult[]) {
  const [params, setParams] = useSearchParams();
  // A held key is quicker than the page is drawn, so each step starts from the address, which changes at once.
  const now = () => new URLSearchParams(location.search);
  function set(name: string, value: string | undefined): void {
    const next = now();
    next.set("output", output);
    if (value === undefined) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true });
  }
  const changeIn = (address: URLSearchParams) =>
    address.get("change") ?? checks.flatMap(findingsOf).find(({ key }) => key === address.get("finding"))?.finding.item;
  const side = params.get("side") ?? "";
  return {
    current: changeIn(params),
    currentNow: () => changeIn(now()),
    side: Object.hasOwn(SIDES, side) ? (side as Side) : "changes",
    show: (change: string | undefined) => set("change", change),
    showSide: (wanted: Side) => set("side", wanted === "changes" ? undefined : wanted),
  };
}
