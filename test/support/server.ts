import { onTestFinished } from "vitest";
import { buildServer } from "../../src/server/build-server.ts";
import { openStudio } from "../../src/studio/open-studio.ts";
import { openSettings } from "../../src/studio/settings/settings-store.ts";
import { temporaryFolder } from "./contexts.ts";

/** The variables of a new data folder with the web and the reading off, pointed at a scripted model if one is given. */
export function environmentFor(model, more = {}) {
  return {
    HANDOVER_HOME: temporaryFolder(),
    HANDOVER_SEARCH: "none",
    HANDOVER_READING: "off",
    HANDOVER_LOG_LEVEL: "silent",
    ...(model && { HANDOVER_BASE_URL: model.baseUrl, HANDOVER_MODEL: "scripted" }),
    ...more,
  };
}

/** The real server on a real studio, closed when the test ends. `listen()` gives its origin; `call` needs no port. */
export async function serverWith({ model, env = {}, webRoot } = {}) {
  const settings = openSettings({ env: environmentFor(model, env) });
  const studio = await openStudio({ settings: settings.current, works: "all", attended: true });
  const app = await buildServer({ studio, settings, webRoot });
  onTestFinished(async () => {
    await app.close();
    await studio.close();
  });
  const call = (method, url, payload, headers) => app.inject({ method, url, payload, headers });
  return {
    app,
    studio,
    settings,
    call,
    get: (url, headers) => call("GET", url, undefined, headers),
    listen: () => app.listen({ host: "127.0.0.1", port: 0 }),
    /** Creates a project through the API, and waits for its run. */
    async run(request) {
      const answer = await call("POST", "/api/studio/projects", request);
      if (answer.statusCode !== 201) throw new Error(answer.body);
      return studio.projects.settled(answer.json().id);
    },
  };
}
