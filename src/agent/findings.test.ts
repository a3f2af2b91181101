import { expect, test } from "vitest";
import { findingsInWords } from "./findings.ts";

test("a finding names its slide once", () => {
  const findings = ["Slide 4: It is cut off.", "It is faint."].map((problem) => ({
    at: { slide: 4 },
    problem,
    fix: "Mend it.",
  }));

  expect(findingsInWords([{ id: "deck.overflow", basis: "fact", findings }])).toBe(
    "deck.overflow:\n- Slide 4: It is cut off. Mend it.\n- Slide 4: It is faint. Mend it.",
  );
});
