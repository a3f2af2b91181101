/** A workbook writes a character that XML cannot hold as _x000A_. */
export function unescapedExactly(text: string): string {
  return text.replace(/_x([0-9a-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}
