import { type LucideIcon, X } from "lucide-react";
import type { ReactNode } from "react";

type ChipProps = { icon: LucideIcon; removal: string; onRemove(): void; children: ReactNode };

export function Chip({ icon: Icon, removal, onRemove, children }: ChipProps) {
  return (
    <span className="chip">
      <Icon />
      {children}
      <button type="button" aria-label={removal} onClick={onRemove}>
        <X />
      </button>
    </span>
  );
}
