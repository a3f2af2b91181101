import { type SetStateAction, useSyncExternalStore } from "react";
import { forgetUnsent, keepUnsent, readUnsent, watchUnsent } from "./unsent.ts";

type Options = {
  /** Kept in memory only, never in the browser's storage: it outlives navigation, and a reload asks first. */
  secret?: boolean;
};

/**
 * `useState` for input that has not been sent yet. The value (JSON, unless secret) outlives navigation and reload,
 * and is shared by all who use `key`. Call `forget` once it is sent or discarded: the value is then `initial` again.
 */
export function useUnsent<Value>(
  key: string,
  initial: Value,
  { secret = false }: Options = {},
): [value: Value, set: (next: SetStateAction<Value>) => void, forget: () => void] {
  const valueIn = (entry: { value: unknown } | undefined) => (entry ? (entry.value as Value) : initial);
  const set = (next: SetStateAction<Value>) =>
    keepUnsent(key, next instanceof Function ? next(valueIn(readUnsent(key))) : next, secret);
  return [valueIn(useSyncExternalStore(watchUnsent, () => readUnsent(key))), set, () => forgetUnsent(key)];
}
