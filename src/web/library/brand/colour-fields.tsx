import { ArrowUp, Plus, X } from "lucide-react";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { BrandColourSchema, MAX_BRAND_COLOURS } from "../../../core/brand.ts";
import { paletteOf } from "../../../core/brand-palette.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { STAND_IN_COLOURS } from "./look.ts";

const hexOf = (typed: string) => BrandColourSchema.safeParse(typed).data;

export function ColourFields({ colours, onChange }: { colours: string[]; onChange(colours: string[]): void }) {
  const group = useRef<HTMLFieldSetElement>(null);
  /** The button that was pressed may go, so the focus moves to the colour at this place, or else to "Add". */
  function rearrange(next: string[], place: number): void {
    flushSync(() => onChange(next));
    const stops = group.current?.querySelectorAll<HTMLElement>(".input, .add-colour");
    stops?.[Math.min(place, stops.length - 1)]?.focus();
  }
  const suggested = paletteOf(colours.flatMap((colour) => hexOf(colour) ?? []))?.accents[colours.length];
  return (
    <fieldset className="brand-group" ref={group}>
      <legend>Colours</legend>
      <ul className="brand-colours">
        {colours.map((colour, index) => {
          const name = index === 0 ? "Main colour" : `Colour ${index + 1}`;
          const set = (value: string) => onChange(colours.with(index, value));
          const others = colours.toSpliced(index, 1);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a field is its place in the list, while its text changes
            <li key={index}>
              <input
                type="color"
                aria-label={`Pick ${name.toLowerCase()}`}
                value={hexOf(colour) ?? "#ffffff"}
                onChange={({ target }) => set(target.value.toUpperCase())}
              />
              <input
                className="input"
                aria-label={name}
                aria-invalid={hexOf(colour) ? undefined : true}
                autoComplete="off"
                spellCheck={false}
                value={colour}
                onChange={({ target }) => set(target.value)}
              />
              {index === 0 ? (
                <span className="hint">Main</span>
              ) : (
                <IconButton
                  label={`Make colour ${index + 1} the main one`}
                  icon={ArrowUp}
                  onClick={() => rearrange([colour, ...others], 0)}
                />
              )}
              <IconButton label={`Remove ${name.toLowerCase()}`} icon={X} onClick={() => rearrange(others, index)} />
            </li>
          );
        })}
      </ul>
      {colours.length < MAX_BRAND_COLOURS && (
        <Button
          className="add-colour"
          icon={Plus}
          onClick={() =>
            rearrange([...colours, suggested ? `#${suggested}` : (STAND_IN_COLOURS[0] ?? "")], colours.length)
          }
        >
          Add a colour
        </Button>
      )}
      <p className="hint">One is enough. Shades are worked out from it, and text always stays legible.</p>
    </fieldset>
  );
}
