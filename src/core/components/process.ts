import { label, tallest } from "../drawing/canvas.ts";
import type { Line, Part } from "../drawing/drawing.ts";
import { defineComponent, highlightedIn } from "./component.ts";
import { detailOf } from "./entry-lines.ts";

export const process = defineComponent({
  name: "process",
  use: "Steps in order. Each has its name in bold, then what happens, and may have bullets below it.",
  holds: { in: "list", noun: "step", least: 3, most: 6 },
  lengths: "2 words a name and 14 below it",
  example: {
    claim: "A repair takes four steps, and diagnosis is the slowest",
    text: `highlight: Diagnose

- :clipboard-list: **Book in** The owner describes the fault and signs the form
- :search: **Diagnose** A volunteer opens the item and finds the cause
- :wrench: **Repair** Parts come from stock, or are ordered that day
- :badge-check: **Test** A second volunteer checks it before it goes home`,
  },
  prepare(content) {
    const { entries } = content;
    const chosen = highlightedIn(
      content,
      entries.map(({ head }) => head),
    );
    return (canvas) => {
      const { width, size } = canvas;
      const [tip, gap] = [size * 0.9, size * 0.3];
      const pitch = (width - tip + gap) / entries.length;
      const steps = entries.map((entry, index) => {
        const isStrong = chosen < 0 || index === chosen;
        const name: Line = { words: entry.head, size, bold: true, paint: isStrong ? "onAccent" : "ink" };
        return { ...entry, isStrong, name, detail: detailOf(entry, { size }), x: index * pitch };
      });
      const padding = { x: size * 0.35, y: 0 };
      const names = steps.map(({ name }) => [name]);
      const band = Math.max(size * 3.2, tallest(canvas, names, pitch - gap - tip - 2 * padding.x) + size);
      const iconSize = entries.some(({ icon }) => icon) ? size * 2.2 : 0;
      const [indent, detailWidth] = [tip + padding.x, pitch - gap - tip - padding.x];
      const top = band + size * 1.2 + iconSize * 1.35;
      const details = steps.map(({ detail }) => detail);
      const depth = tallest(canvas, details, detailWidth);
      const parts = steps.flatMap(({ x, name, detail, icon, isStrong }): Part[] => [
        {
          type: "shape",
          box: { x, y: 0, width: pitch + tip - gap, height: band },
          outline: { preset: "chevron", tip },
          fill: isStrong ? "accent" : "soft",
          text: { lines: [name], anchor: "middle", padding },
        },
        ...(icon
          ? [
              {
                type: "icon" as const,
                ...icon,
                box: { x: x + indent, y: band + size * 1.2, width: iconSize, height: iconSize },
                paint: isStrong ? ("accentInk" as const) : ("grey" as const),
              },
            ]
          : []),
        label({ x: x + indent, y: top, width: detailWidth, height: depth }, detail),
      ]);
      return { width, height: depth + iconSize > 0 ? top + depth : band, parts };
    };
  },
});
