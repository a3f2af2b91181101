import { expect, test } from "vitest";
import { choosePictures } from "./choose-pictures.ts";

const PAGES = ["/", "/homes/1", "/homes/2", "/homes/3", "/about", "/contact"];
const all = PAGES.flatMap((page) => ["wide", "narrow"].map((size) => ({ label: `${page} at ${size}` })));
const pagesAmong = (most) => [...new Set(choosePictures(all, most).map(({ label }) => label.split(" ")[0]))];

test("pages that look alike do not crowd out the others", () => {
  expect(pagesAmong(8)).toEqual(["/", "/homes/1", "/about", "/contact"]);
  expect(pagesAmong(20)).toEqual(["/", "/homes/1", "/homes/2", "/about", "/contact"]);
});
