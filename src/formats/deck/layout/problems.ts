import type { Finding } from "../../../core/check.ts";
import { whatToCut } from "../../../core/components/guide.ts";
import type { Composed } from "./look.ts";

const TOO_LONG = {
  picture: { what: "The picture", fix: "This design's cover has no free room. Put the picture on a slide instead." },
  title: { what: "The title", fix: "Shorten the title." },
  subtitle: { what: "The subtitle", fix: "Shorten it, or leave out the author and date." },
  body: { what: "The content", fix: "Cut words, move detail to the notes, or give the slide fewer things to show." },
};

/** What does not fit on a slide. `path` is that of its Markdown. */
export function problemsOf({ outline, items, tooLong }: Composed, slide: number, path: string): Finding[] {
  const at = { path, line: outline.line, slide };
  const misfits = items.flatMap((item) => (item.type === "drawing" && item.misfit ? item : []));
  const unfit = (what: string) =>
    `${what} of slide ${slide} (line ${outline.line}) does not fit, even at the smallest size`;
  return tooLong.flatMap((part) =>
    part === "body" && misfits.length > 0
      ? misfits.map(({ name, misfit }) => ({
          at,
          problem: `${unfit(`The ${name} block`)}: ${misfit}.`,
          fix: whatToCut(name),
        }))
      : { at, problem: `${unfit(TOO_LONG[part].what)}.`, fix: TOO_LONG[part].fix },
  );
}
