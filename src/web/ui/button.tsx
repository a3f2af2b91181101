import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, MouseEvent } from "react";

export type ButtonProps = ComponentProps<"button"> & {
  variant?: "primary" | "quiet" | "danger";
  icon?: LucideIcon;
  /** Given, true or false, by a button that sends something. */
  busy?: boolean;
};

export function Button({ variant, icon: Icon, busy, disabled, children, className = "", ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-variant={variant}
      disabled={disabled || busy}
      onClickCapture={busy === undefined ? undefined : ignoreSecondClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

/** The answer to a first click may put another action in its place, as Stop gives way to Resume. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button variant="quiet" aria-label={label} title={label} data-square {...rest} />;
}
