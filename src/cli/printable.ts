import { stripVTControlCharacters } from "node:util";

/** Characters that move the cursor, start an escape sequence or reverse what follows. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** A copy in which no string can steer a terminal. Everything that a model or a file wrote passes through here. */
export function printable<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, item) =>
    typeof item === "string" ? stripVTControlCharacters(item).replace(UNPRINTABLE, "") : item,
  );
}

/** JSON that is safe to print and parses to exactly the value. */
export function printableJson(value: unknown): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, 2).replace(UNPRINTABLE, escaped);
}
