/** How to cite so that the citation checks pass. For any kind whose Markdown they judge. */
export const CITATION_GUIDE = `Citing
- Cite only what was opened for this project. If there are no sources, write no links, no statistics and no quotations: argue from reasons and from what the brief says.
- Sources show a mark after each sentence and row. Copy it, from the source or the research notes, right after the figure or claim: "The North sold 1,200[^kqfbt7C] and costs fell 3%.[^hzmwd12]" A cell's mark is its row's, with its column's letter. Never make a mark up, and write no note for it: the notes are added for you. Without a mark, link the page: [annual report](attachment:report.pdf#page=12).
- A table needs one line right after it, "Source: [Title](address)", and a chart or component its "source:", which covers all its figures; a mark covers one cell. Keep the source's row and column names, by which code compares each cell.
- Readers do not know your attachments by their file names. In the front matter, say what each is, and no more than you know: files: { sales.csv: Company sales data }
- Code compares each figure with the place that you cite: value, sign, scale, unit and currency. Round fairly, and say "about" when you round to one digit. A summary or heading may repeat a figure that is cited elsewhere.
- A number that you calculate needs its formula in a footnote, with the marks of the numbers that the text does not cite: "up 21%[^growth]" and "[^growth]: \`= (5.1 - 4.2) / 4.2\` [^hzmwd3]".
- A number that you choose must say so: "we assume growth of 5%", "we propose 30 days". What follows from it needs a formula or a computed result.
- Quotation marks in a cited sentence must hold the source's exact words, untranslated. Otherwise paraphrase.`;
