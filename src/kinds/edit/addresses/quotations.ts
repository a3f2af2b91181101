const UNSEEN = String.raw`[\u00ad\u200b-\u200f\u2060\ufeff]`;
/** The marks that a keyboard's one stands for. */
const ALIKE = new Map([
  ["'", "['‘’‚′]"],
  ['"', '["“”„″]'],
  ["-", String.raw`[-\u2010-\u2015\u2212]`],
  [" ", String.raw`\s+`],
]);
const FOLDS = [...ALIKE].map(([plain, marks]) => [new RegExp(marks, "g"), plain] as const);

/** The same for every way in which the same words are typed: any quotes, any dashes, any spacing. */
export function folded(text: string): string {
  const seen = text.replace(/[\u00ad\u200b]/g, "");
  return FOLDS.reduce((all, [marks, plain]) => all.replace(marks, plain), seen).normalize();
}

/** The source of a pattern that matches every such way, with any unseen marks among the letters. */
export function spellingsOf(words: string): string {
  const pieces = folded(words.replace(new RegExp(UNSEEN, "g"), "")).match(/\.{3}|./gsu) ?? [];
  return pieces.map(spellingsOfPiece).join(`${UNSEEN}*`);
}

function spellingsOfPiece(piece: string): string {
  if (piece === "…" || piece === "...") return String.raw`(?:…|\.{3})`;
  const parted = piece.normalize("NFD");
  return (
    ALIKE.get(piece) ?? (parted === piece ? piece.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&") : `(?:${piece}|${parted})`)
  );
}
