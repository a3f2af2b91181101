import "./drawing.css";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Draw } from "../../../core/components/component.ts";
import type { Drawing } from "../../../core/drawing/drawing.ts";
import { drawnIn } from "../../../core/drawing/in-document.ts";
import { type Problem, problemOf } from "../../../core/errors.ts";
import type { ComponentBlock } from "../../../core/markdown/component-blocks.ts";
import { prepareBlock, tooFull } from "../../../core/markdown/component-drawing.ts";
import { wordsOfNodes } from "../../../core/markdown/component-words.ts";
import { measureIn } from "./drawing-measure.ts";
import { DrawingView } from "./drawing-view.tsx";

/** In pixels. */
const SIZES = [14, 13, 12];
/** What does not fit a narrow screen is drawn wider, and scrolls. The last holds as much as a sheet of paper does. */
const WIDTHS = [440, 560, 720];

type Outcome = { drawing?: Drawing; rightToLeft?: boolean; fault?: Problem };

/** `children` are its content as plain text, which is shown until it is drawn, or if it cannot be. */
export default function DrawingFigure({ block, children }: { block: string; children: ReactNode }) {
  const probe = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [{ drawing, rightToLeft = false, fault, of }, setOutcome] = useState<Outcome & { of?: string }>({});

  useLayoutEffect(() => {
    const figure = probe.current?.parentElement;
    const observer = new ResizeObserver(() => setWidth(figure?.clientWidth ?? 0));
    if (figure) observer.observe(figure);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    let isCurrent = true;
    const draw = async (): Promise<Outcome> => {
      const parsed: ComponentBlock = JSON.parse(block);
      const [prepared] = await Promise.all([prepareBlock(parsed, wordsOnPage), document.fonts.ready]);
      return isCurrent && probe.current ? fitted(parsed, prepared, width, probe.current) : {};
    };
    if (width > 0) {
      void draw()
        .catch((error: unknown) => ({ fault: problemOf(error) }))
        .then((outcome) => isCurrent && setOutcome({ ...outcome, of: block }));
    }
    return () => {
      isCurrent = false;
    };
  }, [block, width]);

  return (
    <>
      <div className="drawing probe" ref={probe} />
      {drawing && of === block ? (
        <DrawingView drawing={drawing} content={children} rightToLeft={rightToLeft} />
      ) : (
        children
      )}
      {fault && (
        <figcaption>
          {fault.problem} {fault.fix}
        </figcaption>
      )}
    </>
  );
}

const wordsOnPage: Parameters<typeof prepareBlock>[1] = (nodes) =>
  wordsOfNodes(nodes, ({ data }) => {
    const control = data?.hProperties?.dataControl;
    // The audit's mark is a node of emphasis in name only.
    return control && { control, ...(data?.hName === "button" && { isFigure: true, italic: false }) };
  });

function fitted(block: ComponentBlock, draw: Draw, room: number, probe: HTMLElement): Outcome {
  const column = { measure: measureIn(probe), sizes: SIZES, rightToLeft: getComputedStyle(probe).direction === "rtl" };
  let misfit = "";
  for (const width of [room, ...WIDTHS.filter((wider) => wider > room)]) {
    const drawing = drawnIn({ ...column, width }, draw);
    if (!("misfit" in drawing)) return { drawing, rightToLeft: column.rightToLeft };
    misfit = drawing.misfit;
  }
  throw tooFull(block, misfit);
}
