import { expect, test } from "vitest";
import { logoPng, NORTHWIND } from "../../../../test/support/brands.ts";
import { contextWith } from "../../../../test/support/contexts.ts";
import { saved } from "../../../../test/support/decks.ts";
import { colourOfHex, contrast } from "../../../core/colour.ts";
import { scaffoldSkill } from "./scaffold.ts";

const THEME = "apps/web/src/theme.css";

test("a starter takes the brand's colours, fonts and logo, and the engineer is told to keep them", async () => {
  const brand = { ...NORTHWIND, colours: ["#FFE600"], logo: saved(await logoPng(), "logo.png") };
  const context = await contextWith({}, { brand });

  const { text } = await scaffoldSkill.run({ template: "react" }, context);

  const theme = await context.workspace.readText(THEME);
  const colour = (name) => colourOfHex(new RegExp(`--color-${name}: #(\\w+)`).exec(theme)[1]);
  for (const ground of ["page", "on-accent"])
    expect(contrast(colour("accent"), colour(ground))).toBeGreaterThanOrEqual(4.5);
  expect(theme).toMatch(/--font-display: "Georgia".*--color-brand-1: #FFE600;.*--font-sans: "Verdana"[^}]*\}\s*:root/s);
  expect(await context.workspace.read("apps/web/public/logo.png")).toEqual(await logoPng());
  expect(await context.workspace.readText("apps/web/src/ui/Logo.tsx")).toContain('src="/logo.png"');
  expect(await context.workspace.readText("apps/web/public/favicon.svg")).toContain(">N</text>");
  expect(text).toMatch(/"Northwind".*do not overwrite/s);
});

test("gaining a back end keeps what the engineer added to the branded theme", async () => {
  const context = await contextWith({}, { brand: NORTHWIND });
  await scaffoldSkill.run({ template: "react" }, context);
  const theme = `${await context.workspace.readText(THEME)}.hero { color: red; }\n`;
  await context.workspace.write(THEME, theme);

  await scaffoldSkill.run({ template: "fullstack" }, context);

  expect(await context.workspace.readText(THEME)).toBe(theme);
});
