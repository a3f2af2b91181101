import { expect, test } from "vitest";
import { sharedContracts, withAgreeingContracts, withSharedContract } from "./shared-contracts.ts";

const document = (path, clauses) => ({ kind: "document", path, ...clauses });
const steps = [
  { key: "draft", contract: document("offer.md", { length: { min: 700 } }) },
  { key: "letter", contract: document("letter.md") },
  { key: "edit", contract: document("offer.md", { length: { min: 900 }, exports: ["docx"] }) },
];
const contractsOf = (all) => all.map(({ contract }) => contract);

test("each file has one contract on show, and no task keeps a clause that differs from it", () => {
  expect(contractsOf(sharedContracts(steps))).toEqual([steps[2].contract, steps[1].contract]);
  expect(withAgreeingContracts(steps)[0].contract).toEqual(document("offer.md", { length: { min: 900 } }));
});

test("a change reaches every task that promises the file, and the draft still owes no export", () => {
  const [offer] = sharedContracts(steps);

  const edited = withSharedContract(steps, offer, { ...offer.contract, length: undefined, terms: ["price"] });

  expect(contractsOf(edited)).toEqual([
    document("offer.md", { terms: ["price"] }),
    document("letter.md"),
    document("offer.md", { terms: ["price"], exports: ["docx"] }),
  ]);
});

test("each task keeps its contract's own asks through an edit", () => {
  const asking = ["Be warm", "Be brief"].map((ask) => ({ key: ask, contract: document("offer.md", { asks: [ask] }) }));
  const [offer] = sharedContracts(asking);

  const edited = withSharedContract(asking, offer, { ...offer.contract, language: "de" });

  expect(contractsOf(edited)).toEqual(asking.map(({ contract }) => ({ ...contract, language: "de" })));
});
