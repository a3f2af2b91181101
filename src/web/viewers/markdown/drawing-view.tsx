// biome-ignore-all lint/suspicious/noArrayIndexKey: a drawing's parts have no identity but their order
import { Children, cloneElement, Fragment, isValidElement, type ReactElement, type ReactNode } from "react";
import { colourOfHex, hexOf } from "../../../core/colour.ts";
import { type Drawing, textsOf } from "../../../core/drawing/drawing.ts";
import { type Paint, type Palette, paletteOf } from "../../../core/drawing/palette.ts";
import { pathsOf, variableOf } from "../../../core/drawing/svg-paths.ts";
import { styleOfLine, styleOfText } from "../../../core/drawing/text-styles.ts";
import type { PageSpan } from "./drawing-measure.ts";
import { withSignsKept } from "./plugins.ts";
import { DARK_SHEET, onDarkSheet, useAccents } from "./use-accents.ts";

type Props = { drawing: Drawing; content: ReactNode; rightToLeft: boolean };
type Controls = Map<string | undefined, ReactElement>;

const TAGS = {
  code: "code",
  bold: "strong",
  italic: "em",
  struck: "del",
  raised: "sup",
  lowered: "sub",
  underlined: "u",
  highlighted: "mark",
} as const;

/** Shapes as SVG, and over them the words in reading order. Links and marks are those of `content`, its plain form. */
export function DrawingView({ drawing, content, rightToLeft }: Props) {
  const { width, height } = drawing;
  const [accent] = useAccents();
  const controls = controlsIn(content, new Map());
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide drawing scrolls, so the keyboard must reach it
    <div className="table" tabIndex={0}>
      <div className="drawing" style={{ width, height, ...paints(accent) }}>
        <svg viewBox={`0 0 ${width} ${height}`} role="presentation">
          {pathsOf(drawing).map(({ description, ...path }, index) => (
            <path key={index} {...path} {...(description && { role: "img", "aria-label": description })} />
          ))}
        </svg>
        {textsOf(drawing).map((shape, index) => (
          <div key={index} style={styleOfText(shape, "px")}>
            {shape.text.lines.map((line, index) => (
              <p key={index} style={styleOfLine(line, index, "px")}>
                {line.words.map((span, index) => (
                  <Fragment key={index}>
                    {shown(rightToLeft ? { ...span, text: withSignsKept(span.text) } : span, controls)}
                  </Fragment>
                ))}
              </p>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function shown(span: PageSpan, controls: Controls): ReactNode {
  const control = controls.get(span.control);
  if (control && (span.isMark || span.maths)) return control;
  const words = control ? cloneElement(control, {}, span.text) : span.text;
  return Object.entries(TAGS).reduce<ReactNode>(
    (inner, [mark, Tag]) => (span[mark as keyof typeof TAGS] ? <Tag key={mark}>{inner}</Tag> : inner),
    words,
  );
}

function controlsIn(content: ReactNode, found: Controls): Controls {
  Children.forEach(content, (child) => {
    if (!isValidElement<{ children?: ReactNode; "data-control"?: string }>(child)) return;
    if (child.props["data-control"]) found.set(child.props["data-control"], child);
    controlsIn(child.props.children, found);
  });
  return found;
}

/** From the ink and the sheet of tokens.css, and the accent of an export. */
function paints(own?: string): Record<string, string> {
  const paletteOn = (ground: string, ink: string, accent: string) =>
    paletteOf({ ink: colourOfHex(ink), ground: colourOfHex(ground), accent: colourOfHex(accent) });
  const light = paletteOn("fffefc", "1d1b17", own ?? "1f4e86");
  const dark = paletteOn(DARK_SHEET, "efece4", own ? onDarkSheet(own) : "8fb4ea");
  const css = (colour: Palette[Paint]) => `color-mix(in srgb, #${hexOf(colour)} ${colour.alpha * 100}%, transparent)`;
  const names = Object.keys(light) as Paint[];
  return Object.fromEntries(
    names.map((name) => [variableOf(name), `light-dark(${css(light[name])}, ${css(dark[name])})`]),
  );
}
