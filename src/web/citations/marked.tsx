import { EyeOff, Image, MessageSquare } from "lucide-react";
import { markedRuns } from "../../core/stored-marks.ts";

const ICONS = { hidden: EyeOff, comment: MessageSquare, picture: Image };

/** Stored text with its marks drawn. `from` and `to` cut a stretch out of it, which keeps the marks that it lies in. */
export function Marked({ text, from = 0, to = text.length }: { text: string; from?: number; to?: number }) {
  return markedRuns(text).map(({ start, end, kind, label }) => {
    const words = text.slice(Math.max(start, from), Math.min(end, to));
    if (!words || !kind) return words;
    if (kind === "struck") return <del key={start}>{words}</del>;
    const Icon = ICONS[kind];
    return (
      <span key={start} className="marked" data-kind={kind}>
        {start >= from && (
          <small>
            <Icon />
            {label}
            <span className="visually-hidden">: </span>
          </small>
        )}
        {words}
      </span>
    );
  });
}
