import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

export type ButtonProps = ComponentProps<"button"> & {
  variant?: "primary" | "quiet" | "danger";
  icon?: LucideIcon;
  busy?: boolean;
};

export function Button({ variant, icon: Icon, busy, disabled, children, className = "", ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-variant={variant}
      disabled={disabled || busy}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button variant="quiet" aria-label={label} title={label} data-square {...rest} />;
}
