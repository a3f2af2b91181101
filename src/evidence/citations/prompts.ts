/** How to cite so that the citation checks pass. For any kind whose Markdown they judge. */
export const CITATION_GUIDE = `Citing
- Cite only what was opened for this project, with its address copied exactly from the research notes or a tool's result. If there are no sources, write no links, no statistics and no quotations: argue from reasons and from what the brief says.
- A citation is a link, "the [annual report](https://example.org/report) puts revenue at $4.2 million", or a footnote: "Revenue was $4.2 million.[^1]" with the line "[^1]: [Annual report](attachment:report.pdf#page=12)" at the end. Other addresses look like attachment:sales.xlsx#Q3!B2:D9 and query:3fa9c1.
- A citation covers its own sentence. A line "Source: [Title](address)" right after a table or list covers all of it.
- Code compares every number in a cited sentence with the passage that the sentence matches. Keep the source's names for things, and say "about" when you round. Put your own numbers in sentences of their own.
- A number that you calculated, unless a query did, needs its formula, made of the source's numbers: "up 21%[^2]" with "[^2]: \`= (5.1 - 4.2) / 4.2\`, from [Annual report](attachment:report.pdf#page=12)".
- Quotation marks in a cited sentence must hold the source's exact words, untranslated. Otherwise paraphrase.
- When a figure is rejected, correct it or take it out. Keeping it without its citation fails too.`;
