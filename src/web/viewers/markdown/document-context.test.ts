import { expect, test } from "vitest";
import { resolveAddress } from "./document-context.ts";

test.each([
  ["chart.png", "docs/chart.png"],
  ["../art/my%20logo.svg?v=2", "art/my logo.svg"],
  ["/art/logo.svg", "art/logo.svg"],
  ["../../other/secret.png", null],
  ["%2e%2e/%2e%2e/secret.png", null],
  ["//example.org/pixel.png", null],
  ["HTTPS://example.org/pixel.png", null],
  ["javascript:alert(1)", null],
])("in docs/post.md, the address %s names the project's file %s", (address, path) => {
  expect(resolveAddress("docs/post.md", address)).toBe(path);
});
