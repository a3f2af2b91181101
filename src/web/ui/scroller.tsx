import type { ComponentProps } from "react";

/** The part of a panel that scrolls. */
export function Scroller({ label, className = "", ...rest }: ComponentProps<"section"> & { label: string }) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
  return <section className={`scroller ${className}`} aria-label={label} tabIndex={0} {...rest} />;
}

/** Brings `target` to the middle of its scroller, and leaves the page around it where it is. */
export function reveal(target: Element | null | undefined): void {
  const scroller = target?.closest(".scroller");
  if (!target || !scroller) return;
  const [inner, outer] = [target.getBoundingClientRect(), scroller.getBoundingClientRect()];
  scroller.scrollBy({
    top: inner.top - outer.top - Math.max(0, outer.height - inner.height) / 2,
    left: inner.left - outer.left - Math.max(0, outer.width - inner.width) / 2,
  });
}
