import { CHART_EXAMPLE, CHART_GUIDE, CHART_TYPES } from "../../core/chart.ts";
import { componentGuide, shortComponentGuide } from "../../core/components/guide.ts";
import { describeBounds } from "../../core/length.ts";
import { withExtension } from "../../core/paths.ts";
import { THEMES } from "../../core/themes.ts";
import { CITATION_GUIDE } from "../../evidence/citations/prompts.ts";
import { isSmallWindow } from "../../model/tokens.ts";
import { contentPromises } from "../content-clauses.ts";
import type { GuidanceContext } from "../making.ts";
import { DEFAULT_DECK } from "./builds.ts";
import type { DeckContract } from "./spec/contract.ts";
import { STORYLINE_GUIDE } from "./storyline.ts";

export const NO_VISION_MODEL = {
  problem: "A deck is accepted only after a vision model has looked at its slides, and none is set.",
  fix: "Set one (HANDOVER_MODEL_VISION, or in Settings), or go on without that review: `--no-vision-review` on the command line, `visionReview: false` in the request or contract.",
  fixOnPage: "Fill in Vision model in Settings, or go on without that review.",
};

export const PLANNING = `Choose "deck" for slides, a presentation, a pitch deck or a .pptx.
Contract: { "kind": "deck", "path": "deck.pptx", "slides": { "min": 8, "max": 14 }, "terms": [] }. The count includes the cover, and a slide of sources if web pages are cited; list terms only if the user requires them.
Usual tasks: research, if facts are needed; for eight slides or more, a storyline (role strategist, skills files.read, files.write) in research/storyline.md; then one task (role designer, tier standard, outputKind "pptx", skills files.read, files.write, files.edit, sources.search, deck.build, deck.look) that writes deck.md and builds it. Design needs no task: it comes from a theme or the user's template.`;

const SYNTAX = `The Markdown. Front matter makes the cover, and each "## " starts a slide. What a slide holds decides its layout, and the design gives type and colour: your choices are the story, the words and each slide's form. Write no HTML and no layout hints. Mathematics is TeX, $x^2$ in a line or $$…$$ on its own; prices are plain text.

---
title: "A second site pays for itself in a year"
subtitle: "Proposal to the board"
---

## Bullets make a list slide

- **A bold lead-in.** Then the point, in one line
  - One level of detail, if it is needed

Notes: What the presenter says. From "Notes:" to the next slide, nothing is shown.

# One "#" makes a section divider

One optional line below it

## One to four items that each open with a bold figure become big numbers

- **71%** of items repaired on the day
- **£9,600** rent for a year

## Two to four "###" headings become columns

### Today

- For a comparison that no component suits

### With a second site

- At most four short lines each

## A table has up to six rows and five columns; one name in bold marks its row

**Rent a year: a line in bold is its heading, and names the unit**

| Site | Rent |
|---|---|
| Annex | £9,600 |

## A chart stands alone, or beside a takeaway block

${CHART_EXAMPLE}

## A quotation gets a slide to itself

> The exact words.
>
> — Who said them

${CHART_GUIDE}
A picture, ![what it shows](photo.png) or ![what it shows](attachment:photo.png), needs its description and must exist; addresses on the web do not work.`;

const THEME_CHOICE = `Name a theme in the front matter, as "theme: slate": ${THEMES.map(({ id, description }) => `${id} (${description.replace(/\.$/, "")})`).join("; ")}.`;

/** For an agent who has the deck's own Markdown as an example. */
const SYNTAX_IN_BRIEF = `Change what was asked for, wherever it occurs: titles, bodies, charts and notes. Leave the rest as it is.
Each "## " starts a slide, and what it holds decides its layout: a list; up to four items that open with a bold figure (big numbers); two to four "###" (columns); a table; a "> " quotation; ![what it shows](photo.png); or a \`\`\`chart block, with "type: column" (or ${CHART_TYPES.slice(1).join(", ")}), "title: …", "highlight: a row's name", a blank line and a table of plain numbers. "Notes:" starts the speaker notes, and one "#" makes a divider. Write no HTML, and invent no figures.`;

const CRAFT = `A deck worth presenting
- One idea a slide, and one exhibit. A list has three to five bullets of at most twelve words. What you would say aloud goes in the notes; give every content slide two to four sentences of them.
- A title makes one claim, and its exhibit shows it, figure included. Highlight only the one thing that the title is about; if it is about several, highlight none.
- Give a number its comparison: last year, the plan or a rival. Write amounts in one form throughout, and round as a speaker would. Keep column headings to two or three words, and end a table of parts with their total.
- The summary and the last slide ask for the same thing. An exhibit's own title says what it measures, and does not repeat the slide's. Short text must still make sense to a stranger.
- Use dividers only in a deck of sixteen slides or more.
- Be specific, and invent nothing: figures, quotations and names come from the brief or the sources. With no figures, use components and tables of words. Assumed figures may be charted only as a worked example, with "Illustrative" in the chart's title. No emoji but the marks of a status, and no stand-ins such as "[Your name]".
- Write in the language of the brief, unless it asks for another.`;

const SOURCES_ON_SLIDES = `On slides, cite with footnotes. The sources are named at the foot of the slide, where a footnote that starts "Assumption" stands in full; formulas go to the speaker notes. A last slide is added for you if you cite a web page, a result that rests on assumptions, or a file that "files:" does not name. Do not write that slide yourself.`;

const NOTHING_TO_CITE = "There are no sources, so write no links, no footnotes and no slide of sources.";

async function designInWords(template: string): Promise<string> {
  return (await import("./make/describe-design.ts")).describeDesign(template);
}

/** A strategist writes the titles, and so must know how many slides there are and how much room a title has. */
export async function guidanceAhead(_: DeckContract, role: string, { template }: Pick<GuidanceContext, "template">) {
  if (role !== "strategist") return "";
  const counting =
    "The cover counts as a slide, and so does a last slide of sources, which is added if a web page or a result that rests on assumptions is cited.";
  return [STORYLINE_GUIDE, counting, ...(template ? [await designInWords(template)] : [])].join("\n\n");
}

export async function guidanceFor(
  contract: DeckContract,
  { files, template, revising, canCite, window }: GuidanceContext,
): Promise<string> {
  const { path = DEFAULT_DECK, slides, terms, visionReview } = contract;
  const source = withExtension(path, "md");
  const changes = revising && files.has(source);
  const checked = [
    slides &&
      `The number of slides is ${describeBounds(slides)}. That counts the cover and each divider${canCite ? " and any added slide of sources" : ""}.`,
    terms?.length && `These stand on slides, not only in notes: ${terms.map((term) => `"${term}"`).join(", ")}.`,
    ...contentPromises(contract),
    "All text fits. A slide that is too full continues on another where the count allows; shortening it is better.",
    visionReview !== false &&
      "Another model looks at every slide, and rejects a deck that is off topic, incomplete or unreadable.",
  ];
  const opening = changes ? "You are changing a slide deck. Edit its" : "You are making a slide deck. Write it as";
  const steps = `${opening} Markdown in ${source}, then call deck_build with { "source": "${source}", "purpose": "final" }. If it reports faults, edit the file and build again. deck_look shows slides as pictures, if you can see them. The last build must be "final": a "debug" build is never handed over.`;
  const list = checked.flatMap((line) => (line ? `- ${line}` : []));
  return [
    steps,
    ...(changes ? [SYNTAX_IN_BRIEF] : [STORYLINE_GUIDE, SYNTAX, CRAFT]),
    changes || isSmallWindow(window) ? shortComponentGuide() : componentGuide(),
    template ? await designInWords(template) : THEME_CHOICE,
    ...(canCite ? [CITATION_GUIDE, SOURCES_ON_SLIDES] : [NOTHING_TO_CITE]),
    ["What is checked", ...list].join("\n"),
  ].join("\n\n");
}
