import type { ComponentProps } from "react";
import { Link } from "react-router";

type Look = { variant?: "primary" | "secondary" | "ghost" | "danger"; size?: "sm" | "md" | "lg"; className?: string };

function classesOf({ variant = "primary", size = "md", className = "" }: Look): string {
  return `button button-${variant} button-${size} ${className}`;
}

export function Button({ variant, size, className, ...props }: Look & ComponentProps<"button">) {
  return <button type="button" {...props} className={classesOf({ variant, size, className })} />;
}

export function ButtonLink({ variant, size, className, ...props }: Look & ComponentProps<typeof Link>) {
  return <Link {...props} className={classesOf({ variant, size, className })} />;
}
