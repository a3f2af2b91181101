import { expect, test } from "vitest";
import { usualBrowserPaths } from "./browser-locations.ts";

test.for([
  ["linux", { PATH: "/usr/bin:/snap/bin" }, "/snap/bin/chromium"],
  ["darwin", { HOME: "/Users/a" }, "/Users/a/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  ["win32", { "PROGRAMFILES(X86)": "C:\\Programs" }, "C:\\Programs\\Microsoft\\Edge\\Application\\msedge.exe"],
])("a browser is looked for where %s keeps it", ([platform, environment, path]) => {
  expect(usualBrowserPaths(platform, environment)).toContain(path);
});

test("a program in the current folder is never taken for a browser", () => {
  expect(usualBrowserPaths("linux", { PATH: ".::bin" }).filter((path) => !path.startsWith("/opt/"))).toEqual([]);
});
