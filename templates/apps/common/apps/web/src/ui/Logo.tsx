import type { ReactNode } from "react";

/** The mark beside the app's name. */
export function Logo({ icon }: { icon?: ReactNode }) {
  if (!icon) return null;
  return (
    <span className="grid size-8 place-items-center rounded-control bg-accent text-on-accent *:size-4.5">{icon}</span>
  );
}
