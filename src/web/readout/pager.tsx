import { ChevronLeft, ChevronRight } from "lucide-react";
import type { MouseEvent } from "react";
import { READOUT_PAGE } from "../../core/readout.ts";
import { formatNumber } from "../../core/words.ts";
import { IconButton } from "../ui/button.tsx";

type Props = { page: { offset: number; total: number }; onTurn(offset: number): void };

/** Its buttons are never disabled outright, which would drop the keyboard's focus on the last page. */
export function Pager({ page: { offset, total }, onTurn }: Props) {
  if (offset === 0 && total <= READOUT_PAGE) return null;
  const end = Math.min(total, offset + READOUT_PAGE);
  const turning = (to: number, canTurn: boolean) => ({
    "aria-disabled": !canTurn,
    onClick({ currentTarget }: MouseEvent) {
      if (!canTurn) return;
      onTurn(to);
      currentTarget.closest("[role=tabpanel]")?.scrollIntoView();
    },
  });
  return (
    <div className="row pager">
      <span className="measure" role="status">
        {formatNumber(offset + 1)}–{formatNumber(end)} of {formatNumber(total)}
      </span>
      <IconButton label="Previous" icon={ChevronLeft} {...turning(Math.max(0, offset - READOUT_PAGE), offset > 0)} />
      <IconButton label="Next" icon={ChevronRight} {...turning(end, end < total)} />
    </div>
  );
}
