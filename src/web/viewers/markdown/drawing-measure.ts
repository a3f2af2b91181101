import type { Canvas, Extent } from "../../../core/drawing/canvas.ts";
import type { Line, Words } from "../../../core/drawing/drawing.ts";
import { styleOfLine } from "../../../core/drawing/text-styles.ts";

/** `control` is the number of the link or mark that it stands in. */
export type PageSpan = Words[number] & { control?: string; isFigure?: boolean };

/** Rounding must not wrap a line that was measured to fit. */
const SPARE = 1;

/** Measures text by setting it, unseen, in an element that has the drawing's type. */
export function measureIn(probe: HTMLElement): Canvas["measure"] {
  const known = new Map<string, Extent>();
  return (lines, width) => {
    const key = JSON.stringify([lines, Math.floor(width)]);
    const extent = known.get(key) ?? measured(probe, lines, Math.max(1, Math.floor(width) - SPARE));
    known.set(key, extent);
    return extent;
  };
}

function measured(probe: HTMLElement, lines: Line[], width: number): Extent {
  probe.style.width = `${width}px`;
  const paragraphs = lines.map((line, index) => {
    const paragraph = document.createElement("p");
    Object.assign(paragraph.style, styleOfLine({ ...line, align: "start" }, index, "px"));
    paragraph.appendChild(document.createElement("span")).append(...line.words.map(standInFor));
    return paragraph;
  });
  probe.replaceChildren(...paragraphs);
  const widths = paragraphs.map(
    (one) => width - one.getBoundingClientRect().width + (one.firstElementChild?.getBoundingClientRect().width ?? 0),
  );
  const widest = Math.max(0, ...widths);
  const { height } = probe.getBoundingClientRect();
  probe.replaceChildren();
  return { width: Math.min(widest, width) + 2 * SPARE, height, breaksWord: widest > width + 0.5 };
}

function standInFor({ text, isMark, isFigure, bold, italic, code, raised, lowered }: PageSpan): HTMLElement {
  const element = document.createElement(isMark || raised || lowered ? "sup" : code ? "code" : "span");
  element.textContent = isMark ? "00" : text;
  if (isFigure) element.className = "room-for-mark";
  Object.assign(element.style, bold && { fontWeight: 620 }, italic && { fontStyle: "italic" });
  return element;
}
