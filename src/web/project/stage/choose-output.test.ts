import { expect, test } from "vitest";
import { chooseOutput } from "./choose-output.ts";

const file = (path, more = {}) => ({ path, kind: "markdown", previewUrl: null, ...more });
const app = (path, more = {}) => file(path, { kind: "react-app", ...more });
const chosen = (outputs, tasks = [], deliverables = []) => chooseOutput({ outputs, tasks, deliverables })?.path;

test("the page opens on what can be run, then on the app nearest the root", () => {
  expect(chosen([app("site"), app("apps/game", { previewUrl: "/game" })])).toBe("apps/game");
  expect(chosen([file("notes.md"), app("apps/game"), app("site")])).toBe("site");
});

test("otherwise it opens on the latest task's work, and on the deck sooner than on its source", () => {
  const outputs = [file("notes.md"), file("deck.md"), file("deck.pptx")];
  const tasks = [
    { endedAt: "2026-01-01T10:05:00Z", files: ["deck.md", "deck.pptx"] },
    { endedAt: "2026-01-01T10:00:00Z", files: ["notes.md"] },
    { endedAt: "2026-01-01T10:09:00Z", files: [] },
  ];
  expect(chosen(outputs, tasks, [{ targets: ["deck.pptx"] }])).toBe("deck.pptx");
  expect(chosen(outputs)).toBe("notes.md");
});
