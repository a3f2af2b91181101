import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/contexts.ts";
import { appArmorFix } from "./apparmor.ts";

const REFUSED = "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted";

function restriction(value) {
  const file = join(temporaryFolder(), "restriction");
  if (value) writeFileSync(file, `${value}\n`);
  return file;
}

test.each([REFUSED, "bwrap: setting up uid map: Permission denied"])("Ubuntu's steps answer %s", async (complaint) => {
  expect(await appArmorFix(complaint, restriction("1"))).toMatch(/apparmor-profiles.*bwrap-userns-restrict.*parser -r/);
});

test.each([
  [REFUSED, "0"],
  [REFUSED, null],
  ["bwrap: Unknown option --disable-userns", "1"],
])("AppArmor is not blamed for %s with the restriction at %s", async (complaint, value) => {
  expect(await appArmorFix(complaint, restriction(value))).toBeUndefined();
});
