import { statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../test/support/contexts.ts";
import { Folder } from "../../../store/folder.ts";
import { Mirror } from "./mirror.ts";

test("a mirror takes each file's latest version, leaves unchanged files alone, and follows no link", async () => {
  const [project, draft, outside] = [1, 2, 3].map(() => new Folder(temporaryFolder()));
  const mirror = new Mirror(temporaryFolder(), console);
  await Promise.all(["same.ts", "edited.ts", "removed.ts"].map((path) => project.write(path, "old")));
  await outside.write("key.txt", "secret");
  await mirror.follow([project.root]);
  const untouched = statSync(join(mirror.root, "same.ts")).ino;

  // File systems keep time coarsely.
  await sleep(20);
  await Promise.all([draft.write("same.ts", "old"), draft.write("edited.ts", "new"), project.remove("removed.ts")]);
  symlinkSync(join(outside.root, "key.txt"), join(draft.root, "key.txt"));
  await mirror.follow([project.root, draft.root]);

  expect(await mirror.list()).toEqual(["edited.ts", "same.ts"]);
  expect(await mirror.readText("edited.ts")).toBe("new");
  expect(statSync(join(mirror.root, "same.ts")).ino).toBe(untouched);
});

test("a file that cannot be copied is logged once, and is copied as soon as it can be", async () => {
  const project = new Folder(temporaryFolder());
  const logged = [];
  const mirror = new Mirror(temporaryFolder(), { warn: ({ path }) => logged.push(path) });
  await Promise.all([project.write("src/App.tsx", "new"), mirror.write("src", "in the way")]);

  await mirror.follow([project.root]);
  await mirror.follow([project.root]);
  await mirror.remove("src");
  await mirror.follow([project.root]);

  expect(logged).toEqual(["src/App.tsx"]);
  expect(await mirror.readText("src/App.tsx")).toBe("new");
});
