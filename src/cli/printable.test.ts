import { expect, test } from "vitest";
import { printable, printableJson } from "./printable.ts";

const STEERING = "a\u001b[2Jb\u001b]0;title\u0007c\rd\u009b31me\u202ef\u001b";

test("text from a model cannot clear the screen, retitle the window or overwrite a line", () => {
  expect(printable({ findings: [{ problem: STEERING }] })).toEqual({ findings: [{ problem: "abcdef" }] });
});

test("ordinary text of any script is printed as it is", () => {
  const text = "五千字\tمرحبا 👩‍💻\nnaïve [1m]";
  expect(printable(text)).toBe(text);
});

test("JSON keeps every character, and prints none that steers a terminal", () => {
  const json = printableJson({ text: STEERING });

  expect(JSON.parse(json)).toEqual({ text: STEERING });
  expect(json).toMatch(/^[\n\x20-\x7e]+$/);
});
