import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/contexts.ts";
import { Folder } from "../../store/folder.ts";
import { copyAttachments } from "./attachments.ts";

test("dependencies are copied once, and again after a command that could have changed them", async () => {
  const [store, app] = [new Folder(temporaryFolder()), new Folder(temporaryFolder())];
  await store.write("index.js", "installed");
  const seenByACommand = async () => {
    await copyAttachments(app.root, [{ from: store.root, at: join(app.root, "node_modules") }]);
    return app.readText("node_modules/index.js");
  };

  await seenByACommand();
  await app.write("node_modules/index.js", "changed");
  expect(await seenByACommand()).toBe("changed");

  await copyAttachments(app.root, []);
  expect(await seenByACommand()).toBe("installed");
});
