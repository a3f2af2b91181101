import { describeSize, type Size } from "./size.ts";
import { listOf } from "./words.ts";

export const quoted = (phrases: string[]) => listOf(phrases.map((phrase) => `“${phrase}”`));

export const sizeInWords = (size?: Size) => size && (size.min ?? size.max) !== undefined && `Has ${describeSize(size)}`;

export const termsInWords = (terms?: string[]) => terms?.length && `Mentions ${quoted(terms)}`;
