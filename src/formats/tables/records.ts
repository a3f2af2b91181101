/** `rest` is the text of the records that are not whole: it ends within quotation marks, or within a line. */
export type Records = { records: string[][]; rest: string };

/**
 * Splits text into records as spreadsheets do. A quotation mark that does not enclose a whole field is part of it.
 * It is written out here since the libraries that are as lenient take several times as long.
 */
export function recordsIn(text: string, delimiter: string): Records {
  const records: string[][] = [];
  let [start, quote] = [0, -1];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
    if (quote < start) quote = (text.indexOf('"', start) + 1 || text.length + 1) - 1;
    const record =
      quote > end
        ? { fields: text.slice(start, end).split(delimiter), end }
        : recordWithQuotes(text, start, end, delimiter);
    if (!record) break;
    records.push(record.fields);
    start = record.end + 1;
  }
  return { records, rest: text.slice(start) };
}

function recordWithQuotes(text: string, start: number, lineEnd: number, delimiter: string) {
  const fields: string[] = [];
  for (let [at, end] = [start, lineEnd]; ; at++) {
    let opening = at;
    // People type a space after the delimiter, which would turn a quoted cell into two.
    while (text[opening] === " " && delimiter !== " ") opening++;
    let quoted: string | undefined;
    if (text[opening] === '"') {
      let closing = text.indexOf('"', opening + 1);
      while (closing >= 0 && text[closing + 1] === '"') closing = text.indexOf('"', closing + 2);
      if (closing > end) end = text.indexOf("\n", closing);
      if (closing < 0 || end < 0) return null;
      quoted = text.slice(opening + 1, closing).replaceAll('""', '"');
      at = closing + 1;
    }
    const from = at;
    while (at < end && text[at] !== delimiter) at++;
    const bare = text.slice(from, at);
    fields.push(quoted === undefined ? bare : bare.trim() ? `"${quoted}"${bare}` : quoted);
    if (at === end) return { fields, end };
  }
}
