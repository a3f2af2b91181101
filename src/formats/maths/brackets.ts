const TOKEN =
  /\\(?:text\w*|tag\*?|operatorname\*?|label)\s*\{(?:[^{}]|\{[^{}]*\})*\}|\\(?:left|right|middle|[bB]igg?[lrm]?)\b\s*(?:\\[a-zA-Z]+|\\?.)|(?:\\sqrt|\\\\|\\x[a-z]+arrow)\[[^\]]*\]|\\begin\{array\}\s*\{[^{}]*\}|\\[a-zA-Z]+|\\.|./gsu;
/** Nothing pairs across these. */
const [ENTERS, LEAVES, DIVIDES] = [
  /^(?:\{|\\begin|\\left\b)/,
  /^(?:\}|\\end|\\right\b)/,
  /^(?:&|\\\\|\\over$|\\choose$)/,
];

/**
 * TeX whose brackets are pairs, as Office has them. Left as letters, `(1+r)^t` would raise a lone bracket to a power,
 * which LibreOffice cannot show, and it would read a bar as "or".
 */
export function withPairedBrackets(tex: string): string {
  const tokens: string[] = tex.match(TOKEN) ?? [];
  /** For each group that is open, where its unclosed brackets are. */
  const groups: number[][] = [[]];
  for (const [at, token] of [...tokens].entries()) {
    const open = groups.at(-1) ?? [];
    const opener = () => tokens[open.at(-1) ?? -1];
    const isScript = /^[_^]$/.test(tokens[at - 1] ?? "");
    if (ENTERS.test(token)) groups.push([]);
    else if (LEAVES.test(token)) groups.pop();
    else if (DIVIDES.test(token)) open.length = 0;
    else if (isScript) continue;
    else if (/^(?:[([]|\\\{)$/.test(token) || (/^\\?\|$/.test(token) && opener() !== token)) open.push(at);
    else if (/^(?:[)\]]|\\\}|\\?\|)$/.test(token)) {
      // A bar that is still open means "given", as in P(A|B).
      while (token !== "|" && opener() === "|") tokens[open.pop() ?? 0] = "\\mid ";
      const first = open.pop();
      if (first !== undefined) [tokens[first], tokens[at]] = [`\\left${tokens[first]}`, `\\right${token}`];
    }
  }
  return tokens.join("");
}
