import {
  CircleDashed,
  CircleHelp,
  CircleX,
  Equal,
  Flag,
  Lightbulb,
  type LucideIcon,
  Quote,
  Sigma,
  Table2,
  UserRound,
} from "lucide-react";
import { type ComponentProps, type CSSProperties, type ReactNode, use, useEffect, useRef } from "react";
import { MARKINGS, type Marking, markingOf } from "../../../core/ledger-words.ts";
import { reveal } from "../../ui/scroller.tsx";
import { AuditContext } from "./audit-context.ts";

const ICONS: Record<Marking, LucideIcon> = {
  failed: CircleX,
  untraced: CircleHelp,
  unchecked: CircleDashed,
  cell: Table2,
  passage: Quote,
  query: Sigma,
  formula: Equal,
  user: UserRound,
  assumption: Lightbulb,
};

/** Each origin has a sign of its own, so that none is told by colour alone. */
export function MarkingIcon({ marking }: { marking: Marking }) {
  const Icon = ICONS[marking];
  return <Icon className="marking-icon" data-marking={marking} />;
}

export function FindingFlag() {
  return <Flag className="marking-icon" data-marking="failed" />;
}

/** With a `style` it lies over a picture, and has no words of its own. */
export function FigureMark({
  number,
  style,
  children,
}: {
  number: number;
  style?: CSSProperties;
  children?: ReactNode;
}) {
  const { entries, current, findings, show } = use(AuditContext);
  const button = useRef<HTMLButtonElement>(null);
  const entry = entries[number - 1];
  const isCurrent = current?.number === number;

  useEffect(() => {
    const mark = button.current;
    if (!isCurrent || !mark) return;
    if (document.activeElement?.matches(".figure-mark")) mark.focus({ preventScroll: true });
    keepInView(mark);
    // Charts and pictures arrive later and push the text down. On a phone, the panel takes room as it opens.
    const observer = new ResizeObserver(() => keepInView(mark));
    const scroller = mark.closest(".scroller");
    for (const part of scroller ? [scroller, ...scroller.children] : []) observer.observe(part);
    return () => observer.disconnect();
  }, [isCurrent]);

  if (!entry) return children;
  const marking = markingOf(entry);
  return (
    <button
      type="button"
      ref={button}
      className="figure-mark"
      style={style}
      data-marking={marking}
      aria-label={`${entry.text}: ${MARKINGS[marking]}${findings.has(number) ? ", with a finding" : ""}`}
      aria-current={isCurrent}
      tabIndex={isCurrent || (!current && number === 1) ? 0 : -1}
      onClick={() => show(entry)}
    >
      {children}
      <MarkingIcon marking={marking} />
      {findings.has(number) && <FindingFlag />}
    </button>
  );
}

/** What `markFigures` leaves in a document. */
export function MarkInText({ value, children }: ComponentProps<"button">) {
  return <FigureMark number={Number(value)}>{children}</FigureMark>;
}

/** The text stays still while the next figure is in view. A slide is shown whole where it fits. */
function keepInView(mark: Element): void {
  const [inner, outer] = [mark.getBoundingClientRect(), mark.closest(".scroller")?.getBoundingClientRect()];
  const margin = (outer?.height ?? 0) / 10;
  const slide = mark.closest(".audited-slide");
  if (outer && slide && slide.clientHeight <= outer.height) reveal(slide);
  else if (outer && (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin)) reveal(mark);
  const table = mark.closest(".table");
  const frame = table?.getBoundingClientRect();
  if (frame)
    table?.scrollBy({ left: Math.max(0, inner.right - frame.right + 8) + Math.min(0, inner.left - frame.left) });
}
