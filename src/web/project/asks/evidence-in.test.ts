import { expect, test } from "vitest";
import { placeInWords } from "../../viewers/findings-in.ts";
import { evidenceOf } from "./evidence-in.ts";

const outputs = [
  { path: "intro.pptx", kind: "pptx" },
  { path: "talk.pptx", kind: "pptx" },
  { path: "shop", kind: "react-app" },
];

test.each([
  [{ path: "post.md", line: 4 }, "post.md", "post.md, line 4"],
  [{ path: "talk.md", line: 9, slide: 3 }, "talk.pptx", "Slide 3"],
  [{ scenario: "Pay" }, "shop", "Scenario “Pay”"],
  [{ page: "/about" }, "shop", "Page /about"],
  [{ page: "/about", screenshot: "shots/1.png" }, "shop", "Screenshot of /about"],
])("evidence at %j opens %s", (at, path, words) => {
  const [placed] = evidenceOf({ outputs }, { id: "ask.1", checks: [], evidence: [{ at, text: "" }] });

  expect([placed.path, placeInWords(at, placed.path)]).toEqual([path, words]);
});
