import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { onPath } from "./processes.mjs";

const linux = process.platform === "linux";

/** The outside programs, with their packages by package manager. `present` is given Handover's own host. */
export const PROGRAMS = [
  {
    name: "Chromium",
    purpose: "to check apps and print PDFs",
    present: async (host) => (await host.browser.probe()).available,
    packages: { "apt-get": "chromium", dnf: "chromium", pacman: "chromium", brew: "google-chrome" },
  },
  {
    name: "bubblewrap",
    purpose: "to keep generated code in a sandbox",
    // Where it is installed and the kernel forbids it, installing it again would not help.
    present: () => !linux || onPath("bwrap"),
    packages: { "apt-get": "bubblewrap", dnf: "bubblewrap", pacman: "bubblewrap" },
  },
  {
    name: "LibreOffice",
    purpose: "to render decks",
    present: async (host) =>
      (await host.office.probe()).available && hasOfficeParts("libsdlo.so", "libswlo.so", "libsmlo.so"),
    packages: {
      "apt-get": "libreoffice-impress libreoffice-math libreoffice-writer",
      dnf: "libreoffice-impress libreoffice-math libreoffice-writer",
      pacman: "libreoffice-still",
      brew: "libreoffice",
    },
  },
  {
    name: "Fonts",
    purpose: "to stand in for Arial and Calibri, and show Chinese, Japanese, Hebrew, Arabic, mathematics and emoji",
    present: () => !linux || hasFonts("Liberation Sans", "Carlito", "Noto Sans CJK", "Emoji", "DejaVu Sans", "Math"),
    packages: {
      "apt-get":
        "fontconfig fonts-liberation fonts-crosextra-carlito fonts-noto-cjk fonts-noto-color-emoji fonts-dejavu-core fonts-dejavu-extra",
      dnf: "fontconfig liberation-fonts google-carlito-fonts google-noto-sans-cjk-fonts google-noto-color-emoji-fonts dejavu-sans-fonts stix-fonts",
      pacman: "fontconfig ttf-liberation ttf-carlito noto-fonts-cjk noto-fonts-emoji ttf-dejavu",
    },
  },
  {
    name: "LibreOffice Calc",
    purpose: "to compare how workbooks are read in the tests",
    testsOnly: true,
    present: async (host) => (await host.office.probe()).available && hasOfficeParts("libsclo.so"),
    packages: {
      "apt-get": "libreoffice-calc",
      dnf: "libreoffice-calc",
      pacman: "libreoffice-still",
      brew: "libreoffice",
    },
  },
  {
    name: "PostgreSQL",
    purpose: "to run the tests on both databases",
    testsOnly: true,
    present: () => onPath("initdb") || hasDebianPostgres(),
    packages: { "apt-get": "postgresql", dnf: "postgresql-server", pacman: "postgresql", brew: "postgresql" },
  },
];

/** Linux systems package LibreOffice in parts, and any one of them brings `soffice` along. */
function hasOfficeParts(...libraries) {
  const soffice = linux && onPath("soffice");
  const has = (file) => existsSync(join(dirname(realpathSync(soffice)), file));
  return !soffice || !has("soffice.bin") || libraries.every(has);
}

function hasFonts(...families) {
  const listed = spawnSync("fc-list", [":", "family"], { encoding: "utf8" }).stdout ?? "";
  return families.every((family) => listed.includes(family));
}

function hasDebianPostgres(folder = "/usr/lib/postgresql") {
  return existsSync(folder) && readdirSync(folder).some((version) => existsSync(join(folder, version, "bin/initdb")));
}
