import { type Figure, isDate, rounds } from "./figure.ts";
import { directionOf } from "./signs.ts";
import { isSameCurrency, POINTS } from "./units.ts";

export type Difference = "value" | "scale" | "unit" | "currency" | "sign";

const SCALES = [1, 1e3, 1e4, 1e6, 1e8, 1e9, 1e12];

/** Whether `claimed` is `stated`, as it stands or fairly rounded. */
export function agrees(claimed: Figure, stated: Figure): boolean {
  return isSameAmount(claimed, stated) && isSameMoney(claimed, stated) && isSameSign(claimed, stated);
}

/** The first way in which `claimed` is not `stated`. What either leaves unsaid, such as its currency, is no difference. */
export function differenceOf(claimed: Figure, stated: Figure): Difference | null {
  if (isSameAmount(claimed, stated))
    return isSameMoney(claimed, stated) ? (isSameSign(claimed, stated) ? null : "sign") : "currency";
  if (areDates(claimed, stated)) return "value";
  if (rounds(claimed, stated.value)) return stated.scalesMoney && claimed.currency ? "scale" : "unit";
  const digits = stated.value / stated.scale;
  const isRescaled = (scale: number) =>
    rounds(claimed, digits * scale) || rounds(claimed, (digits * claimed.scale) / scale);
  return SCALES.some(isRescaled) ? "scale" : "value";
}

/** A cell that reads 1958 may be a year or an amount. */
function areDates(claimed: Figure, stated: Figure): boolean {
  return isDate(claimed) || (isDate(stated) && !(stated.kind === "year" && stated.tabular));
}

function isSameMoney(...figures: [Figure, Figure]): boolean {
  const [ours, theirs] = figures.map(({ currency, titleCurrency }) => currency ?? titleCurrency);
  return !ours || !theirs || isSameCurrency(ours, theirs);
}

function isSameAmount(claimed: Figure, stated: Figure): boolean {
  const [ours, theirs] = [claimed.unit, stated.unit];
  const isShare = claimed.kind === "percent" || stated.kind === "percent";
  if (areDates(claimed, stated))
    return claimed.value === stated.value && !isShare && (isDate(claimed) || stated.kind !== "date");
  if (isShare && !(ours && theirs)) return isSameShare(claimed, stated);
  const isMoneyForMeasure =
    (claimed.currency && theirs && !stated.tabular) || (ours && stated.kind === "money" && !claimed.tabular);
  if (isMoneyForMeasure || (ours && theirs && ours.family !== theirs.family)) return false;
  const exact = stated.value * (ours && theirs ? theirs.factor / ours.factor : 1);
  const scales = scalesOf(stated, claimed);
  if (claimed.isCharted && stated.tabular && stated.scale === 1 && scales.length === 1 && !stated.scalesMoney)
    scales.push(claimed.scale);
  return scalesOf(claimed, stated).some((own) => scales.some((scale) => rounds(claimed, (exact * scale) / own)));
}

/** What a number may be multiplied by. A title's "in thousands" must hold once the other side shows it to be money. */
function scalesOf({ otherScales = [], scalesMoney }: Figure, other: Figure): number[] {
  const isMoney = other.currency !== undefined || (other.scalesMoney && other.titleCurrency !== undefined);
  return scalesMoney && isMoney ? [...otherScales] : [1, ...otherScales];
}

/** A spreadsheet keeps 12.5% as 0.125, and a table's heading may hold the sign. */
function isSameShare(claimed: Figure, stated: Figure): boolean {
  if (stated.kind !== "percent") {
    const isBare =
      !stated.currency &&
      (!stated.unit || (stated.tabular && stated.unit.family === POINTS.family)) &&
      (stated.tabular || (stated.value < 1 && stated.kind === "count"));
    return Boolean(
      isBare && (rounds(claimed, stated.value * 100) || (stated.tabular && rounds(claimed, stated.value))),
    );
  }
  if (claimed.kind !== "percent")
    return Boolean(
      (claimed.tabular || (stated.tabular && claimed.unit?.family === POINTS.family)) &&
        !claimed.currency &&
        rounds(claimed, stated.value),
    );
  const isOtherUnit = !claimed.tabular && !stated.tabular && (claimed.unit === POINTS) !== (stated.unit === POINTS);
  return !isOtherUnit && rounds(claimed, stated.value);
}

/** A minus may be left out only where words of loss take its place. */
function isSameSign(one: Figure, other: Figure): boolean {
  if (one.value === 0) return true;
  const product = directionOf(one.sign) * directionOf(other.sign);
  if (product !== 0) return product > 0;
  const unsigned = one.sign === "minus" ? other : other.sign === "minus" ? one : undefined;
  return !unsigned || unsigned.sign === "brackets" || Boolean(unsigned.nearLoss || other.isDebit);
}

/** Whether one could stand in the other's place in a sentence. */
export function areAlike(claimed: Figure, stated: Figure): boolean {
  if (stated.incidental || isDate(stated)) return false;
  return claimed.kind === stated.kind || [claimed, stated].some(({ kind, tabular }) => tabular && kind === "count");
}
