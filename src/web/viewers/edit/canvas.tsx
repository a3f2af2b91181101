import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { reveal, Scroller } from "../../ui/scroller.tsx";

/** Marks an element as the place of these changes. */
export function placeOf(changes: (string | undefined)[] | undefined) {
  return { "data-changes": changes?.filter(Boolean).join(" ") || undefined };
}

const SETTLING_FRAMES = 4;

type Props = { label: string; current?: string; drawn: unknown[]; onShow(change: string): void; children: ReactNode };

/** Where the file is shown. It lights up the places of the current change, and a click on a place chooses its change. */
export function Canvas({ label, current, drawn, onShow, children }: Props) {
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    const selector = `[data-changes~="${CSS.escape(current ?? "")}"]`;
    const places = current ? [...(scroller.current?.querySelectorAll(selector) ?? [])] : [];
    for (const place of places) place.setAttribute("data-current", "");
    // What is out of sight is laid out only on the way there, which moves the place.
    let frame = 0;
    const settle = (left: number) => {
      keepInView(places[0]);
      if (left > 0) frame = requestAnimationFrame(() => settle(left - 1));
    };
    settle(SETTLING_FRAMES);
    return () => {
      cancelAnimationFrame(frame);
      for (const place of places) place.removeAttribute("data-current");
    };
  }, [current, ...drawn]);

  function choose({ target }: MouseEvent): void {
    const here = (target as Element).closest("[data-changes]")?.getAttribute("data-changes")?.split(" ") ?? [];
    const next = here[(here.indexOf(current ?? "") + 1) % here.length];
    if (next && !getSelection()?.toString()) onShow(next);
  }

  return (
    <Scroller className="edit-canvas" label={label} ref={scroller} onClick={choose}>
      {children}
    </Scroller>
  );
}

/** What is in plain sight stays where it is. */
export function keepInView(target: Element | null | undefined): void {
  const outer = target?.closest(".scroller")?.getBoundingClientRect();
  if (!target || !outer) return;
  const inner = target.getBoundingClientRect();
  const margin = Math.min(outer.height / 8, Math.max(0, outer.height - inner.height) / 2);
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) reveal(target);
  const frame = target.closest("[data-scrolls-sideways]");
  const { left = 0, right = 0 } = frame?.getBoundingClientRect() ?? {};
  if (inner.width < right - left && (inner.left < left || inner.right > right))
    frame?.scrollBy({ left: (inner.left + inner.right - left - right) / 2 });
}
