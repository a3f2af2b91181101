import { expect, test } from "vitest";
import { downloadName, failuresFirst, standingOf, tallyInBrief, tallyInWords } from "./standing.ts";

const check = (state, more = {}) => ({ id: state, state, required: true, basis: "fact", files: [], ...more });
const passed = check("passed");
const failed = check("failed");
const notRun = check("not-run");
const warning = check("failed", { id: "warning", required: false });
const waived = check("failed", { id: "waived", waived: true });
const opinion = (of) => ({ ...of, basis: "opinion" });

test.each([
  [[passed, passed, opinion(passed)], "2 of 2 checks passed; 1 opinion in favour", "2 of 2 checks"],
  [[passed, waived, warning], "1 of 3 checks passed, 1 warning, 1 waived", "1 of 3 checks, 1 warning, 1 waived"],
  [[passed, passed, failed, notRun], "2 of 4 checks passed, 1 failed, 1 not run", "1 of 4 checks"],
  [[passed, notRun], "1 of 2 checks passed, 1 not run", "1 of 2 checks not run"],
  [[passed, opinion(failed)], "1 of 1 check passed; 1 opinion against", "1 opinion against"],
  [[passed, opinion(waived)], "1 of 1 check passed; 1 opinion waived", "1 of 1 check, 1 opinion waived"],
  [[passed, opinion(warning)], "1 of 1 check passed; 1 opinion with a warning", "1 of 1 check"],
])("only a fact that held counts as passed, and opinions are counted apart: %#", (checks, inWords, inBrief) => {
  expect([tallyInWords(checks), tallyInBrief(checks)]).toEqual([inWords, inBrief]);
});

test("what blocks the work is listed first, and no waiver or warning is buried among what passed", () => {
  const ids = failuresFirst([passed, warning, waived, notRun]).map(({ id }) => id);
  expect(ids).toEqual(["not-run", "warning", "waived", "passed"]);
});

const of = (target, result, ...others) => ({ ...result, target, files: [target, ...others].map((path) => ({ path })) });
const deliverable = (target, status) => ({ targets: [target], status });
const FILES = ["report.md", "report.docx", "post.md", "notes.txt"];
const draftsOf = (revision, gates) => FILES.filter(standingOf(revision, gates).isDraft);

const inPart = {
  status: "failed",
  deliverables: [deliverable("report.md", "accepted"), deliverable("post.md", "rejected")],
  checks: [of("report.md", passed, "report.docx", "post.md"), of("post.md", failed)],
};

test("a rejected deliverable leaves an accepted one its files, and nothing else", () => {
  expect(standingOf(inPart)).toMatchObject({ accepted: false, inWords: "1 of 2 accepted" });
  expect(draftsOf(inPart)).toEqual(["post.md", "notes.txt"]);
});

test("a conflict counts against the deliverable that it is in, and no other", () => {
  const checks = [
    of("report.md", passed, "report.docx"),
    of("post.md", passed),
    of("post.yours.md", failed, "post.md"),
  ];
  expect(draftsOf({ ...inPart, checks })).toEqual(["post.md", "notes.txt"]);
});

test.each([
  ["a check of the whole revision", { ...inPart, checks: [...inPart.checks, of("revision 2", failed)] }],
  ["a later finding on the accepted file", { ...inPart, checks: [...inPart.checks, of("report.md", failed)] }],
  ["a broken task", { ...inPart, deliverables: inPart.deliverables.slice(0, 1), checks: inPart.checks.slice(0, 1) }],
  ["a stop", { status: "stopped", deliverables: [{ targets: [], status: "pending" }], checks: [] }],
])("every file is a draft after %s", (_, revision) => {
  expect([standingOf(revision).inWords, draftsOf(revision)]).toEqual(["Not accepted", FILES]);
});

test("checking accepted work again takes nothing away until the checks have spoken", () => {
  const rechecked = { status: "running", deliverables: [], checks: [] };
  expect(draftsOf({ ...rechecked, accepted: true })).toEqual([]);
  expect(draftsOf({ ...rechecked, accepted: false })).toEqual(FILES);
});

test("a file with a gate is not accepted along with its revision", () => {
  const done = { status: "done", deliverables: [], checks: [of("post.md", passed)] };
  expect(draftsOf(done, [{ path: "post.md", checks: ["passed"] }])).toEqual([]);
  expect(draftsOf(done, [{ path: "post.md", checks: ["passed", "review"] }])).toEqual(["post.md"]);
});

test("a draft's name keeps its extension", () => {
  const names = ["post.md", "Makefile", ".env"].map((name) => downloadName(name, true));
  expect(names).toEqual(["post.DRAFT.md", "Makefile.DRAFT", ".env.DRAFT"]);
});
