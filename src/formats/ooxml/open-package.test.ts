import { randomBytes } from "node:crypto";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { build, edited, SHORT_DECK } from "../../../test/support/decks.ts";
import { readSlides } from "../pptx/slide-text.ts";
import { openPackage, PACKAGE_LIMITS } from "./open-package.ts";

const OLD_CONTAINER = Buffer.from("d0cf11e0a1b11ae1", "hex");

function claimingSize(size) {
  const zip = Buffer.from(zipSync({ "big.xml": randomBytes(500_000) }));
  zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02", 0, "latin1") + 24);
  return zip;
}

test.each([
  ["an old binary file", () => OLD_CONTAINER, "old-format"],
  [
    "an encrypted file",
    () => Buffer.concat([OLD_CONTAINER, Buffer.from("EncryptedPackage", "utf16le")]),
    "encrypted-file",
  ],
  ["an empty file", () => new Uint8Array(), "damaged-file"],
  ["text with the wrong extension", () => strToU8("Slide one"), "damaged-file"],
  ["a download that was cut short", async () => (await build(SHORT_DECK)).bytes.slice(0, 3000), "damaged-file"],
  ["a zip of other files", () => zipSync({ "notes.txt": strToU8("hello") }), "damaged-file"],
  [
    "an archive that would unpack past the limit",
    () => claimingSize(PACKAGE_LIMITS.unpackedBytes + 1),
    "file-too-large",
  ],
])("%s is refused by name, with the reason", async (_, make, code) => {
  const bytes = await make();

  expect(() => openPackage(bytes, "talk.pptx")).toThrow(
    expect.objectContaining({ code, problem: expect.stringContaining("talk.pptx") }),
  );
});

test("a part saved as UTF-16, with its words split over runs, reads like any other", async () => {
  const { bytes } = await build(SHORT_DECK);
  const resaved = edited(bytes, {
    "ppt/slides/slide2.xml": (xml) =>
      Buffer.from(
        `\ufeff${xml.replace("UTF-8", "UTF-16").replace("Boarding", "Board</a:t></a:r><a:r><a:t>ing")}`,
        "utf16le",
      ),
  });

  expect(readSlides(resaved, "deck.pptx")).toEqual(readSlides(bytes, "deck.pptx"));
});
