import { withoutCredentials } from "../../core/endpoints.ts";
import { useUnsent } from "../ui/use-unsent.ts";

/** As much of a field as the browser may store: nothing of a key, and of an address enough to tell where it leads. */
function storable(name: string, value: unknown): unknown {
  if (/apiKey$/i.test(name)) return undefined;
  return /Url$/.test(name) && typeof value === "string" ? withoutCredentials(value) : value;
}

/** Settings that are typed but not saved. All outlive navigation; all but the secrets outlive a reload. */
export function useUnsentSettings<Fields extends object>(
  name: string,
): [typed: Partial<Fields>, keep: (typed: Partial<Fields>) => void, forget: () => void] {
  const [open, setOpen, forgetOpen] = useUnsent<object>(name, {});
  const [secret, setSecret, forgetSecret] = useUnsent<object>(`${name}:keys`, {}, { secret: true });
  const keep = (typed: Partial<Fields>) => {
    const entries = Object.entries(typed).filter(([, value]) => value !== undefined);
    setOpen(Object.fromEntries(entries.map(([field, value]) => [field, storable(field, value)])));
    setSecret(Object.fromEntries(entries.filter(([field, value]) => storable(field, value) !== value)));
  };
  const forget = () => {
    forgetOpen();
    forgetSecret();
  };
  return [{ ...open, ...secret }, keep, forget];
}
