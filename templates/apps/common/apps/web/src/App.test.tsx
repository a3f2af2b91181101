import { render, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import App from "./App.tsx";

test("the app renders", async () => {
  const { container } = render(<App />);

  await waitFor(() => expect(container).not.toBeEmptyDOMElement());
});
