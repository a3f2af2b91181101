import fc from "fast-check";

/** Markdown beside what it says, which is written out here and owes nothing to the parser. */
const said = (markdown, text = markdown) => ({ markdown, text });
const joined = (parts, between) =>
  said(parts.map(({ markdown }) => markdown).join(between), parts.map(({ text }) => text).join(" "));
const several = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: "max" });

const figure = fc.integer({ min: 100, max: 999 });
const word = fc.constantFrom("ferry", "naïve", "well-known", "office", "Straße", "it's", '"pier"', "R&D", "北区销量");

const phrase = fc.oneof(
  word.map((text) => said(text)),
  figure.map((value) => said(`${value}.5%`)),
  figure.map((value) => said(`${value}<sup>6</sup>`, `${value} 6`)),
  figure.map((value) => said(`CO<sub>2</sub> ${value}`, `CO 2 ${value}`)),
  fc.tuple(figure, figure).map(([old, now]) => said(`~~${old}~~${now}`, `${old} ${now}`)),
  fc.tuple(figure, figure).map(([old, now]) => said(`<del><b>${old}</b></del>${now}`, `${old} ${now}`)),
  fc.tuple(figure, figure).map(([one, other]) => said(`${one}<br>${other}`, `${one} ${other}`)),
  fc.tuple(figure, figure).map(([one, other]) => said(`${one}*${other}*${one}`)),
  fc.tuple(word, fc.constantFrom("u", "mark", "kbd", "i")).map(([text, tag]) => said(`<${tag}>${text}</${tag}>`, text)),
  figure.map((value) => said(`**${value}**`, `${value}`)),
  figure.map((value) => said(`[${value}% more](https://example.org/a)`, `${value} more`)),
  figure.map((value) => said(`${value}<sup>3</sup>[^note]`, `${value} 3`)),
  fc.constantFrom("List<String>", "load<limit and size>0", "a<b and c>d").map((text) => said(text)),
);
const line = (most) => several(phrase, 1, most).map((parts) => joined([said("x"), ...parts], " "));
const cell = fc.oneof(
  line(2),
  figure.map((value) => said(`${value}`)),
);
const rows = several(several(cell, 3, 3), 2, 4);
const around = ({ markdown, text }, before, after = "") => said(before + markdown + after, text);
const listOf = (marker) =>
  several(line(4), 1, 3).map((items) =>
    joined(
      items.map((item) => around(item, marker)),
      "\n",
    ),
  );

const table = fc.oneof(
  rows.map((all) =>
    around(
      joined(
        all.map((cells) => joined(cells, " | ")),
        "\n",
      ),
      "A | B | C\n--|--|--\n",
    ),
  ),
  rows.map((all) =>
    around(
      joined(
        all.map((cells) => around(joined(cells, "<td>"), "<tr><td>")),
        "\n",
      ),
      "<table>\n",
      "\n</table>",
    ),
  ),
);
const block = fc.oneof(
  line(10),
  line(5).map((words) => around(words, "> ")),
  line(5).map((words) => around(words, "<div>", "</div>")),
  ...["- ", "- [x] ", "7. "].map(listOf),
);
const section = fc.tuple(line(2), block).map(([title, body]) => joined([around(title, "## "), body], "\n\n"));

/** A text that can be a document, a deck and a workbook. `tables` is what its tables say. */
export const anyMarkdown = fc.tuple(several(section, 2, 4), table).map(([sections, tables]) => {
  const { markdown, text } = joined([...sections, around(tables, "## Table\n\n")], "\n\n");
  return {
    markdown: `---\ntitle: Trial\n---\n\n${markdown}\n\n[^note]: Counted by hand.\n`,
    text,
    tables: tables.text,
  };
});
