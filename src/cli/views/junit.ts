import type { CheckResult, Verdict } from "../../core/check.ts";
import { blocks } from "../../core/standing.ts";
import { XML_DECLARATION, xml } from "../../formats/ooxml/xml.ts";
import { placeOf } from "./checks.ts";

/** A case fails exactly when its check blocks acceptance. Warnings and waived findings count as skipped. */
export function junitOf({ checks }: Verdict): string {
  const failures = checks.filter(blocks).length;
  const skipped = checks.filter((check) => check.state !== "passed").length - failures;
  const report = xml`
    <testsuites tests="${checks.length}" failures="${failures}">
      <testsuite name="handover" tests="${checks.length}" failures="${failures}" errors="0" skipped="${skipped}">
        ${checks.map(testCase)}
      </testsuite>
    </testsuites>`;
  return `${XML_DECLARATION}${report.source}\n`;
}

function testCase(check: CheckResult) {
  const message = check.reason ?? check.findings[0]?.problem ?? "";
  const findings = check.findings.map((finding) =>
    [placeOf(finding), finding.problem, finding.detail, `fix: ${finding.fix}`].filter(Boolean).join("\n"),
  );
  const outcome = blocks(check)
    ? xml`<failure type="${check.state}" message="${message}">${findings.join("\n\n")}</failure>`
    : xml`<skipped message="${message}"/>`;
  return xml`
    <testcase classname="${check.target}" name="${check.id}: ${check.claim}">
      ${check.state !== "passed" && outcome}
    </testcase>`;
}
