import { useQuery } from "@tanstack/react-query";
import { type SetStateAction, useSyncExternalStore } from "react";
import { copiesOfClosedTabs, forgetCopy } from "./tab-copies.ts";
import { forgetUnsent, keepUnsent, readUnsent, unsentKeys, watchUnsent } from "./unsent.ts";

const POLL_MS = 3000;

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

/** All that this tab keeps under keys with this start. */
export function useUnsentUnder<Value>(prefix: string): Value[] {
  return useSyncExternalStore(watchUnsent, () => valuesUnder(prefix)) as Value[];
}

const lastRead = new Map<string, unknown[]>();

/** The same list is returned until a value changes. */
function valuesUnder(prefix: string): unknown[] {
  const values = unsentKeys().flatMap((key) => (key.startsWith(prefix) && readUnsent(key)?.value) || []);
  const known = lastRead.get(prefix);
  if (known?.length === values.length && values.every((value) => known.includes(value))) return known;
  lastRead.set(prefix, values);
  return values;
}

/** What tabs that are now closed kept under keys with this start, which must be a lasting one. */
export function useLeftByClosedTabs<Value>(prefix: string) {
  const copies = useQuery({ queryKey: ["closed-tabs"], queryFn: copiesOfClosedTabs, refetchInterval: POLL_MS });
  return (copies.data ?? [])
    .filter(({ key }) => key.startsWith(prefix))
    .map((copy) => ({
      ...copy,
      value: copy.value as Value,
      forget() {
        forgetCopy(copy);
        void copies.refetch();
      },
    }));
}
