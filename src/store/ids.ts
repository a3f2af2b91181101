import { randomInt } from "node:crypto";

/** No look-alike characters, because people type these. */
const ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";

export function newId(prefix: string): string {
  return `${prefix}_${Array.from({ length: 10 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("")}`;
}
