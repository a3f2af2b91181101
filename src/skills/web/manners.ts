import type { Settings } from "../../core/settings.ts";
import { userAgentOf } from "../../host/fetch.ts";
import { Pacer } from "./pacer.ts";

/** How a service wants to be called. `whenLimited` is what to do when it has had enough. */
export type Manners = { pacer: Pacer; userAgent: string; perMinute?: number; whenLimited: string };

const WIKIPEDIA = { atOnce: 3, perMinute: 200, anonymousPerMinute: 10 };

export const ANONYMOUS_RATE =
  `Wikipedia allows ${WIKIPEDIA.anonymousPerMinute} searches a minute to a caller who gives no contact. ` +
  `For ${WIKIPEDIA.perMinute}, set HANDOVER_CONTACT to your email address or URL and restart Handover.`;

/** A service counts the requests of a whole machine, so all projects share its pacer. */
const pacers = new Map<string, Pacer>();

export function isWikipedia(address: string): boolean {
  return URL.canParse(address) && /(^|\.)wikipedia\.org$/.test(new URL(address).hostname);
}

/** All of Wikipedia's languages are one service. `standIn` is where the requests really go, if not to `origin`. */
export function mannersFor(origin: string, { contact }: Pick<Settings, "contact">, standIn?: string): Manners {
  const wikipedia = isWikipedia(origin);
  const service = standIn ?? (wikipedia ? "wikipedia" : origin);
  const pacer = pacers.get(service) ?? new Pacer(wikipedia ? WIKIPEDIA.atOnce : Infinity);
  pacers.set(service, pacer);
  const whenLimited = "Try again in a few minutes.";
  // Nobody else asks for the user's contact, so nobody else gets it.
  if (!wikipedia) return { pacer, userAgent: userAgentOf(), whenLimited };
  return contact
    ? { pacer, userAgent: userAgentOf(contact), perMinute: WIKIPEDIA.perMinute, whenLimited }
    : { pacer, userAgent: userAgentOf(), perMinute: WIKIPEDIA.anonymousPerMinute, whenLimited: ANONYMOUS_RATE };
}
