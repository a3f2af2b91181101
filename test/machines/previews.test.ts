import { expect, test } from "vitest";
import { liveAt, SMALL_APP, writerOfSmallApp } from "../previews/small-app.ts";
import { newDatabase } from "../support/database.ts";
import { installed } from "../support/installed.ts";
import { serverWith } from "../support/server.ts";

test.runIf(installed.sandbox && installed.browser)("servers that start a preview at once share one", async () => {
  const env = { HANDOVER_DATABASE_URL: await newDatabase() };
  const first = await serverWith({ model: await writerOfSmallApp(), env });
  const { id } = await first.run(SMALL_APP);
  const second = await serverWith({ env: { ...env, HANDOVER_HOME: first.settings.current().home } });
  const [one, other] = [liveAt(await first.listen(), id), liveAt(await second.listen(), id)];

  await Promise.all([one.start(), other.start()]);

  expect(await one.ask("/")).toBe("Hello from the app");
  expect(await one.ask("/started")).toBe(await other.ask("/started"));
  await other.ask("/crash");
  await one.becomes({ state: "crashed", exitCode: 7 });
});
