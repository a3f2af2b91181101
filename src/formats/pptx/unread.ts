import { listOf } from "../../core/words.ts";
import { descendants } from "../ooxml/xml.ts";
import { type Sheet, storedShapesOf } from "./sheet.ts";
import { isSeen } from "./visibility.ts";

const MOST_SLIDES_NAMED = 12;

/** By the names of the elements that hold them. The first that fits a shape counts, since a video has a picture too. */
const UNREAD = [
  { names: /^(?:videoFile|audioFile|wavAudioFile|quickTimeFile|media)$/, what: "Video and sound" },
  { names: /^(?:oleObj|control|model3d|webextensionref)$/, what: "Embedded objects, such as workbooks," },
  { names: /^contentPart$/, what: "Handwriting and ink" },
  { names: /^blipFill$/, what: "Words and figures inside pictures" },
];

/** A sentence for each kind of thing that slides show and that has no text to read. */
export function notesOnUnread(slides: Sheet[]): string[] {
  const found = slides.map((slide) => {
    const shapes = storedShapesOf(slide, "newest").filter(isSeen);
    const elements = [
      ...shapes.map(({ element }) => element),
      ...["contentPart", "control", "bg"].flatMap((name) => descendants(slide.root, name)),
    ];
    return new Set(
      elements.map((element) => {
        const inside = [element, ...descendants(element)];
        return UNREAD.find(({ names }) => inside.some(({ localName }) => names.test(localName ?? "")));
      }),
    );
  });
  return UNREAD.flatMap((kind) =>
    noteOnSlides(
      `${kind.what} were not read`,
      found.map((kinds) => kinds.has(kind)),
    ),
  );
}

/** The sentence with the slides that it is true of, if there are any. */
export function noteOnSlides(sentence: string, isTrueOf: boolean[]): string[] {
  const numbers = isTrueOf.flatMap((isTrue, index) => (isTrue ? String(index + 1) : []));
  if (numbers.length === 0) return [];
  const named = `slide${numbers.length > 1 ? "s" : ""} ${listOf(numbers.slice(0, MOST_SLIDES_NAMED))}`;
  return [`${sentence} (${numbers.length > MOST_SLIDES_NAMED ? `${numbers.length} slides` : named}).`];
}
