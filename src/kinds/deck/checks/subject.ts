import type { Finding } from "../../../core/check.ts";
import type { Package } from "../../../formats/ooxml/package.ts";
import type { Fonts } from "../../../formats/pptx/fonts.ts";
import type { Sheet } from "../../../formats/pptx/sheet.ts";
import type { SlideText } from "../../../formats/pptx/slide-text.ts";
import type { DeckContract } from "../spec/contract.ts";
import type { TemplateProfile } from "./template-profile.ts";

/** A deck as delivered: everything here was read from its bytes. */
export type Subject = {
  path: string;
  bytes: Uint8Array;
  deck: Package;
  slides: Sheet[];
  texts: SlideText[];
  fonts: Fonts;
  contract: DeckContract;
  /** Null when no template was chosen. */
  template: TemplateProfile | null;
  /** What the builder recorded as not fitting, such as a chart squeezed flat, which the bytes do not show. */
  unfitted: Finding[];
  /** The user's own words. */
  brief: string;
};

/** Findings for each slide in turn, each placed on its slide and starting with its number. */
export function onEachSlide({ path, slides }: Subject, inspect: (slide: Sheet, index: number) => Finding[]): Finding[] {
  return slides.flatMap((slide, index) =>
    inspect(slide, index).map(({ problem, fix }) => ({
      at: { path, slide: index + 1 },
      problem: `Slide ${index + 1}: ${problem}`,
      fix,
    })),
  );
}
