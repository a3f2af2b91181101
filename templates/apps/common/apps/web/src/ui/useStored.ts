import { useEffect, useState } from "react";

/** Like useState, but the value survives a reload. It must fit in JSON. */
export function useStored<Value>(key: string, initial: Value) {
  const [value, setValue] = useState<Value>(() => {
    try {
      const stored = localStorage.getItem(key);
      return stored === null ? initial : JSON.parse(stored);
    } catch {
      return initial;
    }
  });
  useEffect(() => {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage can be full or blocked. The value then lasts until the page is closed.
    }
  }, [key, value]);
  return [value, setValue] as const;
}
