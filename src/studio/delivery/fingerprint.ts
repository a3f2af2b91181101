import { RECEIPT_SUMMARY_FILE, type Receipt } from "../../core/receipt.ts";
import { sha256 } from "../../store/hash.ts";

const LINE = /^Fingerprint of the receipt: ([0-9a-f]{64})$/m;

const withSortedKeys = (_: string, value: unknown) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Of what a receipt says, however it is laid out. The summary's own hash is left out, since the summary holds this. */
function fingerprintOf({ version, evidence, ...said }: Receipt): string {
  const records = evidence.filter(({ path }) => path !== RECEIPT_SUMMARY_FILE);
  return sha256(JSON.stringify([said, records], withSortedKeys));
}

/** A receipt vouches for every file but itself, so its summary vouches for it. */
export function fingerprintLine(receipt: Receipt): string {
  return `Fingerprint of the receipt: ${fingerprintOf(receipt)}`;
}

/** `receipt` is as its file has it, without what a schema would add or drop. */
export function contradicts(summary: string, receipt: Receipt): boolean {
  const [, stated] = LINE.exec(summary) ?? [];
  return stated !== undefined && stated !== fingerprintOf(receipt);
}
