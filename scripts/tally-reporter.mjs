import { circumstances } from "./bootstrap/install-programs.mjs";

/** Ends `npm test` with what was skipped and one plain line. In CI, where everything is installed, a skip fails. */
export default class TallyReporter {
  onTestRunEnd(modules, unhandledErrors) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const inState = (state) => tests.filter((test) => test.result().state === state);
    const skipped = inState("skipped");
    // A file that does not load has no tests to fail.
    const broken = modules.filter((module) => module.errors().length > 0);
    const failed = inState("failed").length + broken.length + unhandledErrors.length;
    const { ci } = circumstances();

    if (skipped.length > 0) {
      console.log(ci ? "Skipped, which in CI is a failure:" : "Skipped (`npm run setup` installs missing programs):");
      for (const test of skipped) console.log(`  ${test.module.relativeModuleId}: ${test.fullName}`);
      if (ci) process.exitCode = 1;
    }
    const ending = ci || skipped.length === 0 ? "" : `, ${skipped.length} skipped`;
    console.log(`${inState("passed").length} passed, ${failed + (ci ? skipped.length : 0)} failed${ending}`);
  }
}
