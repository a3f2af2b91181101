const MONEY = String.raw`(?:[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|INR|SEK|NOK|DKK|PLN|CZK|ZAR|kr\.?|zł|Kč|[円元])`;
const SCALE = "(?:thousand|million|billion|[kKM]|bn|[万千億亿])";
const LONE_AMOUNT = new RegExp(
  String.raw`^[-−–+(▲▼△]{0,2}(?:${MONEY} ?)?[-−(]?\d[\d.,\s]*(?:${SCALE} ?)?(?:%|${MONEY})?(?:\) ?${MONEY}?|-)?$`,
  "u",
);

/** Whether a cell is one number, as a spreadsheet's formats write it: 1,200, $(5.00), CHF 3 or €1.2M. */
export function isLoneAmount(cell: string): boolean {
  // 5K and 3M are names as often as they are amounts.
  return cell.length < 60 && LONE_AMOUNT.test(cell) && !/^\d+[kKM]$/.test(cell);
}

/** Such a cell with a minus or nothing before its digits. In a sheet, brackets are a minus. */
export function plainlySigned(cell: string): string {
  if (!isLoneAmount(cell)) return cell;
  return `${/[-−–(]/.test(cell) ? "-" : ""}${cell.replace(/^\D+/, "")}`;
}
