export const RIGHT_TO_LEFT = String.raw`\u05be-\u05ff\u0591-\u05bd\u0600-\u065f\u066e-\u06ef\u06fa-\u08ff`;

const HAS_RIGHT_TO_LEFT = new RegExp(`[${RIGHT_TO_LEFT}]`);

export function isRightToLeft(text: string): boolean {
  return HAS_RIGHT_TO_LEFT.test(text);
}

/** Whether more of its letters run from the right than from the left. */
export function readsFromTheRight(text: string): boolean {
  if (!isRightToLeft(text)) return false;
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.filter(isRightToLeft).length * 2 >= letters.length;
}

/** Chinese, Japanese and Thai put no spaces between words, and none where a line breaks. */
export function isUnspaced(text: string): boolean {
  return /[\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uff00-\uff9f]/.test(text);
}

/** Such a line most likely goes on from another. */
export function startsLow(text: string): boolean {
  return /^[(&]? ?\p{Ll}/u.test(text);
}

const CURRENCY = String.raw`[A-Z]{0,3}\p{Sc}|USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|INR|SEK|NOK|DKK|PLN`;
const DIGITS = String.raw`[.,]?\p{Nd}[\p{Nd}.,'’٫٬ \u00a0\u202f]*`;
const UNIT = String.raw`[%‰円元x×kKmM]|bn|kr\.?|zł|[CD][Rr]|${CURRENCY}`;
const FIGURE = new RegExp(`^[-−–+(<>~≈ ]*(?:${CURRENCY})?[-−( ]*${DIGITS}(?:${UNIT})?[-)*†%]*$`, "u");

/** An amount, a share or a count, as a table's cell holds it. */
export function isFigure(text: string): boolean {
  return text.length < 40 && FIGURE.test(text);
}

/** Years head columns, and other numbers rarely do. */
export function isValue(text: string): boolean {
  return isFigure(text) && !/^(?:(?:19|20)\d\d\D{0,2}|\D{0,4}000)$/.test(text);
}

export const BULLET = /^[•◦▪▫■●○‣⁃∙·➢➤►▶❖◆\p{Co}]$/u;
export const ITEM_NUMBER = /^(?:\d{1,3}(?:\.\d{1,2})*[.)]|\((?:\d{1,2}|[a-z]|[ivx]{2,4})\)|(?:[a-z]|[ivx]{2,4})[.)])$/;
export const SENTENCE_END = /[.!?。！？؟]["”’)\]]?$/;
