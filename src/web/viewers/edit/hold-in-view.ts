import { reveal } from "../../ui/scroller.tsx";

const READERS_MOVES = ["wheel", "touchmove", "pointerdown", "keydown"];

/**
 * Brings an element into view and keeps it there, until the reader scrolls or the returned function is called. What was
 * out of sight is laid out only on the way there, and pictures and fonts come later still, all of which moves it.
 */
export function holdInView(target: Element | null | undefined): () => void {
  const scroller = target?.closest(".scroller");
  if (!target || !scroller) return () => {};
  let frame = 0;
  // Scrolling at once would lay out more, and so change the sizes that are just being reported.
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => keepInView(target, scroller));
  });
  const release = () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
    for (const move of READERS_MOVES) scroller.removeEventListener(move, release);
  };
  keepInView(target, scroller);
  for (const part of [scroller, ...scroller.children]) observer.observe(part);
  for (const move of READERS_MOVES) scroller.addEventListener(move, release, { passive: true });
  return release;
}

/** What is in plain sight stays where it is. */
function keepInView(target: Element, scroller: Element): void {
  const [inner, outer] = [target.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const margin = Math.min(outer.height / 8, Math.max(0, outer.height - inner.height) / 2);
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) reveal(target);
  const frame = target.closest("[data-scrolls-sideways]");
  const { left = 0, right = 0 } = frame?.getBoundingClientRect() ?? {};
  if (inner.width < right - left && (inner.left < left || inner.right > right))
    frame?.scrollBy({ left: (inner.left + inner.right - left - right) / 2 });
}
