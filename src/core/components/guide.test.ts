import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { blockOf } from "./component.ts";
import { componentGuide, limitsOf } from "./guide.ts";
import { COMPONENTS } from "./list.ts";

const gallery = readFileSync(new URL("../../../docs/components.md", import.meta.url), "utf8");

test.each(COMPONENTS.map((one) => [one.name, one]))(
  "writers and the manual have today's limits and example of %s",
  (_, one) => {
    for (const text of [componentGuide(), gallery])
      for (const part of [one.use, limitsOf(one), blockOf(one)]) expect(text).toContain(part);
  },
);
