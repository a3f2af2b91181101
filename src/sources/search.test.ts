import fc from "fast-check";
import { expect, test } from "vitest";
import { contextWith } from "../../test/support/contexts.ts";
import { citationAddress } from "./address.ts";
import { passageFor, searchSources } from "./search.ts";
import { sentencesOf } from "./sentences.ts";

const filler = (page) => `Routine maintenance continued in district ${page}. Nothing else was reported.\n`.repeat(5);
const highlighted = ({ text, highlight }) => text.slice(highlight.start, highlight.end);

async function library() {
  const { sources } = await contextWith();
  const parts = Array.from({ length: 300 }, (_, index) => ({ locator: `page=${index + 1}`, text: filler(index) }));
  parts[211].text += `\nThe harbour was dredged to 14.5 metres.\n\n${filler(0)}`;
  const about = { mediaType: "text/plain", title: "A title" };
  const report = await sources.add({ ...about, kind: "attachment", address: "attachment:port%20plan.pdf", parts });
  const text = "港口去年完成疏浚。集装箱吞吐量增长了百分之八。";
  await sources.add({ ...about, kind: "page", address: "https://port.example/news", parts: [{ locator: "", text }] });
  return { sources, report };
}

test("a search finds one sentence in 300 pages, and gives an address that leads back to it", async () => {
  const { sources, report } = await library();

  const [found] = await searchSources(sources, "dredging harbours");
  const passage = await passageFor(sources, citationAddress(report, found.locator), "The harbour is 14.5 m deep.");

  expect(found.locator).toBe("page=212");
  expect(highlighted(passage)).toBe("The harbour was dredged to 14.5 metres.");
});

test("Chinese is searched without spaces, and a search can be kept to one source", async () => {
  const { sources } = await library();

  expect((await searchSources(sources, "集装箱增长")).map(highlighted)).toEqual(["集装箱吞吐量增长了百分之八。"]);
  expect(await searchSources(sources, "harbour", { address: "https://port.example/news" })).toEqual([]);
});

test("a citation of nothing stored opens nothing, and a claim that matches nothing highlights nothing", async () => {
  const { sources } = await library();

  expect(await passageFor(sources, "https://port.example/other", "harbour")).toBeNull();
  expect(await passageFor(sources, "attachment:port%20plan.pdf#page=301", "harbour")).toBeNull();
  expect(await passageFor(sources, "https://port.example/news", "zebra")).toMatchObject({ highlight: null });
});

test("splitting into sentences loses and repeats nothing", () => {
  const text = fc.string({ unit: fc.constantFrom(...'Aa1 .!?"“”。字)'), maxLength: 40, size: "max" });
  fc.assert(
    fc.property(text, fc.boolean(), (text, keepQuotations) => {
      const pieces = sentencesOf(text, { keepQuotations }).map(({ start, end }) => text.slice(start, end));
      expect(pieces.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
    }),
    { seed: 1, numRuns: 500 },
  );
});
