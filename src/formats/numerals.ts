const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };
const LAST_ROMAN = 3999;

/** In lower case. A number that has no Roman numeral keeps its digits. */
export function romanOf(number: number): string {
  if (number < 1 || number > LAST_ROMAN) return String(number);
  let rest = number;
  let numeral = "";
  for (const [sign, value] of Object.entries(ROMAN)) {
    numeral += sign.repeat(Math.floor(rest / value));
    rest %= value;
  }
  return numeral;
}
