import { useUnsent } from "../ui/use-unsent.ts";

/** A key, or an address that may carry one as a password or in its query. */
const isSecret = ([name, value]: [string, unknown]) =>
  /apiKey$/i.test(name) || (/Url$/.test(name) && /[@?]/.test(String(value)));

/** Settings that are typed but not saved. All outlive navigation; all but the keys outlive a reload. */
export function useUnsentSettings<Fields extends object>(
  name: string,
): [typed: Partial<Fields>, type: (more: Partial<Fields>) => void, forget: () => void] {
  const [open, setOpen, forgetOpen] = useUnsent<object>(name, {});
  const [secret, setSecret, forgetSecret] = useUnsent<object>(`${name}:keys`, {}, { secret: true });
  const typed = { ...open, ...secret };
  const type = (more: Partial<Fields>) => {
    const entries = Object.entries({ ...typed, ...more }).filter(([, value]) => value !== undefined);
    setOpen(Object.fromEntries(entries.filter((entry) => !isSecret(entry))));
    setSecret(Object.fromEntries(entries.filter(isSecret)));
  };
  const forget = () => {
    forgetOpen();
    forgetSecret();
  };
  return [typed, type, forget];
}
