import type { Settings } from "../../core/settings.ts";
import { plural } from "../../core/words.ts";
import { type Diagnosis, modelsOnTrial, unavailable } from "../../model/diagnose.ts";
import { orAnotherBackend } from "./backends.ts";
import { ANONYMOUS_RATE } from "./manners.ts";
import { searchWeb } from "./search.ts";

const QUERY = "solar system";

/** Makes one real search. */
export async function diagnoseSearch(settings: Settings): Promise<Diagnosis> {
  const name = "Web search";
  const { backend } = settings.search;
  if (backend === "none") return { name, available: true, detail: "Switched off, so agents have no web access" };
  try {
    const signal = new AbortController().signal;
    const { length } = await searchWeb(QUERY, { settings, models: modelsOnTrial(settings), signal });
    const note = backend === "wikipedia" && !settings.contact ? `. ${ANONYMOUS_RATE}` : "";
    if (length > 0) return { name, available: true, detail: `${backend} gave ${plural(length, "result")}${note}` };
    const problem = `${backend} answered, but found nothing for "${QUERY}".`;
    return { name, available: false, problem, ...orAnotherBackend("Check its search engines.") };
  } catch (error) {
    return unavailable(name, error);
  }
}
