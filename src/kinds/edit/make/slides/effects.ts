import { truncate } from "../../../../core/words.ts";
import type { Effect } from "../../spec/changes.ts";
import { type Entry, lineageOf, living, makersOf, slideOf, wordsOf } from "./deck.ts";

type Told = Pick<Effect, "action" | "before" | "after"> & Partial<Effect>;

/** An effect, with the slide whose place in the edited deck is known only after the last change. */
export type Outcome = { effect: Effect; slide: Entry | undefined };

export function outcomeAt(entry: Entry, told: Told): Outcome {
  const needs = [...makersOf(entry), ...(told.needs ?? [])];
  return { effect: { where: whereOf(entry), address: entry.address, ...told, needs }, slide: slideOf(entry) };
}

/** "Slide 3, table, row 2, column 4". A slide goes by its number in the original. */
export function whereOf(entry: Entry): string {
  return lineageOf(entry)
    .reverse()
    .flatMap((one) => {
      const peers = living(one.parent?.members ?? []).filter(({ what }) => what === one.what);
      const number = peers.indexOf(one) + 1;
      if (one.sort === "slide") return nameOfSlide(one);
      if (one.sort === "cell") return `column ${number}`;
      if (one.sort === "paragraph" && peers.length === 1) return [];
      const what = one.what.replace(/^(chart|SmartArt) /, "");
      return peers.length > 1 ? `${what} ${number}` : what;
    })
    .join(", ");
}

export function nameOfSlide(slide: Entry): string {
  if (slide.origin !== undefined) return `Slide ${slide.origin + 1}`;
  const title = titleOf(slide).replace(/\s+/g, " ");
  return title ? `New slide “${truncate(title, 40)}”` : "New slide";
}

/** Its title or, without one, its first words. */
export function titleOf(slide: Entry): string {
  const texts = living(slide.members, "text");
  const titles = texts.filter(({ what }) => what === "title");
  return [...titles, ...texts].map(wordsOf).find((words) => words.trim()) ?? "";
}

/** The lines of an entry that say anything. */
export function linesOf(entry: Entry): string {
  return wordsOf(entry)
    .split("\n")
    .filter((line) => line.trim())
    .join("\n");
}
