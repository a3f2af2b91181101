import { isTheme } from "../../../core/themes.ts";
import { titleSlotOf } from "../../../formats/deck/design/choose-layouts.ts";
import { readDesign } from "../../../formats/deck/design/design.ts";
import { openTemplate } from "../../../formats/deck/design/open-template.ts";
import { sharedTitleFloor } from "../../../formats/deck/layout/compose.ts";
import { fillSlot } from "../../../formats/deck/layout/slots.ts";
import { ownInThreadWithSharp } from "../../../formats/in-thread.ts";
import { installedFonts } from "../../../formats/pptx/fonts.ts";
import { frameOf } from "../../../formats/pptx/text.ts";

/** Words of ordinary widths, to measure the room for a title with. */
const SAMPLE = "Repairs rose by a third once the second site had opened its doors to people from the whole town";
/** Wider than 3:2. */
const WIDE = 1.55;

/** What a writer needs to know of the design that the user chose. It holds none of the template's words. */
export async function describeDesign(template: string): Promise<string> {
  if (isTheme(template.toLowerCase())) return `The user chose the ${template} theme, so leave out "theme".`;
  return ownInThreadWithSharp(import.meta.url, describeTemplate, [template]);
}

export async function describeTemplate(template: string): Promise<string> {
  const [design, fonts] = await Promise.all([openTemplate(template).then(readDesign), installedFonts()]);
  const slot = titleSlotOf(design.layouts.content);
  const beginnings = SAMPLE.split(" ").map((_, index, words) => words.slice(0, index + 1).join(" "));
  const longest =
    slot &&
    beginnings.findLast(
      (text) => fillSlot(slot, "Title", [[{ text }]], fonts, { smallest: sharedTitleFloor(slot, design) }).fits,
    );
  return [
    'The user\'s own template gives the design, so leave out "theme".',
    design.page.width / design.page.height < WIDE &&
      'Its slides are narrow: use at most three "###" columns or big numbers, and put no takeaway beside a table.',
    slot &&
      frameOf(slot).vertical &&
      "Its titles run sideways down the edge and are read last: keep them to a few words, and let the body make the point.",
    longest &&
      longest !== SAMPLE &&
      `A title has room for about ${longest.length} letters and spaces, or half as many Chinese or Japanese characters.`,
  ]
    .filter(Boolean)
    .join(" ");
}
