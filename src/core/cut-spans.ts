/** A stretch of styled text, and the sign at which it was cut from the one before. */
export type Piece<Span> = { sign: string; spans: Span[] };

/** Cuts styled text wherever `signs`, which has no groups, matches. No piece begins or ends with a space, and no equation is cut. */
export function cutAt<Span extends { text: string; maths?: unknown }>(spans: Span[], signs: RegExp): Piece<Span>[] {
  const pieces: Piece<Span>[] = [{ sign: "", spans: [] }];
  const parting = new RegExp(`(${signs.source})`, signs.flags);
  for (const span of spans) {
    for (const [at, text] of (span.maths ? [span.text] : span.text.split(parting)).entries()) {
      if (at % 2) pieces.push({ sign: text, spans: [] });
      else pieces.at(-1)?.spans.push({ ...span, text });
    }
  }
  return pieces.map(({ sign, spans }) => ({ sign, spans: trimmed(spans) }));
}

function trimmed<Span extends { text: string }>(spans: Span[]): Span[] {
  const isWorded = ({ text }: Span) => text.trim() !== "";
  return spans.slice(Math.max(0, spans.findIndex(isWorded)), spans.findLastIndex(isWorded) + 1).map((span, at, all) => {
    const text = at === 0 ? span.text.trimStart() : span.text;
    return { ...span, text: at === all.length - 1 ? text.trimEnd() : text };
  });
}
