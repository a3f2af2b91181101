/**
 * Splits text into records as spreadsheets do. A quotation mark that does not enclose a whole field is part of it.
 * It is written out here since the libraries that are as lenient take several times as long.
 * Returns the text of the record that is not whole: it ends within quotation marks, or within a line.
 */
export function eachRecord(text: string, delimiter: string, take: (fields: string[]) => void): string {
  let start = 0;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
    const record = recordAt(text, start, end, delimiter);
    if (!record) break;
    take(record.fields);
    start = record.end + 1;
  }
  return text.slice(start);
}

export function recordsIn(text: string, delimiter: string): { records: string[][]; rest: string } {
  const records: string[][] = [];
  return { records, rest: eachRecord(text, delimiter, (fields) => records.push(fields)) };
}

const [QUOTE, SPACE] = [34, 32];

function recordAt(text: string, start: number, lineEnd: number, delimiter: string) {
  const fields: string[] = [];
  const separator = delimiter.charCodeAt(0);
  let end = lineEnd;
  for (let at = start; ; at++) {
    let opening = at;
    // People type a space after the delimiter, which would turn a quoted cell into two.
    while (text.charCodeAt(opening) === SPACE && separator !== SPACE) opening++;
    let quoted: string | undefined;
    if (text.charCodeAt(opening) === QUOTE) {
      let closing = text.indexOf('"', opening + 1);
      let isDoubled = false;
      for (; closing >= 0 && text[closing + 1] === '"'; isDoubled = true) closing = text.indexOf('"', closing + 2);
      if (closing > end) end = text.indexOf("\n", closing);
      if (closing < 0 || end < 0) return null;
      quoted = text.slice(opening + 1, closing);
      if (isDoubled) quoted = quoted.replaceAll('""', '"');
      at = closing + 1;
    }
    const from = at;
    while (at < end && text.charCodeAt(at) !== separator) at++;
    const bare = text.slice(from, at);
    fields.push(quoted === undefined ? bare : bare.trim() ? `"${quoted}"${bare}` : quoted);
    if (at === end) return { fields, end };
  }
}
