import { readFile } from "node:fs/promises";

const RESTRICTION = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const PROFILE = "bwrap-userns-restrict";

const STEPS = [
  "sudo apt install apparmor-profiles",
  `sudo cp /usr/share/apparmor/extra-profiles/${PROFILE} /etc/apparmor.d/`,
  `sudo apparmor_parser -r /etc/apparmor.d/${PROFILE}`,
];

/** The remedy where AppArmor is what refuses bubblewrap its namespaces, as on Ubuntu 24.04. */
export async function appArmorFix(complaint: string, restriction = RESTRICTION): Promise<string | undefined> {
  // Only kernels with the restriction have the file.
  const isRestricted = (await readFile(restriction, "utf8").catch(() => "")).trim() === "1";
  if (!isRestricted || !/not permitted|permission/i.test(complaint)) return undefined;
  return `AppArmor restricts user namespaces here. Load Ubuntu's profile for bubblewrap, then restart Handover: \`${STEPS.join(" && ")}\`.`;
}
