import { expect, test } from "vitest";
import { textOfMath } from "./math.ts";
import { parseXml } from "./xml.ts";

const r = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const tag = (name, inner) => `<m:${name}>${inner.startsWith("<") ? inner : r(inner)}</m:${name}>`;
const made = (name, parts, settings = {}) => {
  const stated = Object.entries(settings).map(([key, value]) => `<m:${key} m:val="${value}"/>`);
  const inner = Object.entries(parts).flatMap(([key, value]) => [value].flat().map((one) => tag(key, one)));
  return `<m:${name}><m:${name}Pr>${stated.join("")}</m:${name}Pr>${inner.join("")}</m:${name}>`;
};
const fraction = (num, den) => made("f", { num, den });

test.each([
  ["1/4", fraction("1", "4")],
  ["2 1/4", r("2") + fraction("1", "4")],
  ["(a+b)/(2c)", fraction("a+b", "2c")],
  ["(1/2)/3", fraction(fraction("1", "2"), "3")],
  ["(1/2)mv²", fraction("1", "2") + r("m") + made("sSup", { e: "v", sup: "2" })],
  ["V=P(1+r)^n", r("V=P") + made("sSup", { e: made("d", { e: "1+r" }), sup: "n" })],
  ["3 10⁻⁶", r("3") + made("sSup", { e: "10", sup: "-6" })],
  ["x_i^(n+1)y", made("sSubSup", { e: "x", sub: "i", sup: "n+1" }) + r("y")],
  ["√2 3", made("rad", { deg: "", e: "2" }, { degHide: "1" }) + r("3")],
  ["root(5, x+1)", made("rad", { deg: "5", e: "x+1" })],
  ["∑_(i=1)^n i", made("nary", { sub: "i=1", sup: "n", e: "i" }, { chr: "∑" })],
  ["∫ x", made("nary", { sub: "a", sup: "b", e: "x" }, { subHide: "on", supHide: "1" })],
  ["[0,1)", made("d", { e: ["0", "1"] }, { begChr: "[", sepChr: "," })],
  ["lim_(n→∞)(a)", made("func", { fName: made("limLow", { e: "lim", lim: "n→∞" }), e: "a" })],
  ["[1, 2; 3, 4]", made("m", { mr: [tag("e", "1") + tag("e", "2"), tag("e", "3") + tag("e", "4")] })],
  ["x\u0305", made("acc", { e: "x" }, { chr: "\u0305" })],
  ["{x=1; y=2", made("d", { e: made("eqArr", { e: ["x&amp;=1", "y&amp;=2"] }) }, { begChr: "{", endChr: "" })],
  ["(n over k)", made("d", { e: made("f", { num: "n", den: "k" }, { type: "noBar" }) })],
  ["x=25", `${r("𝑥=2")}<m:del>${r("0")}</m:del>${r("5")}`],
])("an equation reads as %s", (text, markup) => {
  expect(textOfMath(parseXml(`<m:oMath xmlns:m="urn:math">${markup}</m:oMath>`))).toBe(text);
});
