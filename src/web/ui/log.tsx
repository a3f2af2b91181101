import { useMutation } from "@tanstack/react-query";
import { Check, Copy } from "lucide-react";
import { IconButton } from "./button.tsx";

/** A tool's own words. */
export function Log({ children }: { children: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <pre className="log" tabIndex={0}>
      {children}
    </pre>
  );
}

export function Commands({ lines }: { lines: string[] }) {
  const text = lines.join("\n");
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(text) });
  return (
    <div className="commands">
      <pre>{text}</pre>
      <IconButton
        label={copy.isSuccess ? "Copied" : "Copy"}
        icon={copy.isSuccess ? Check : Copy}
        onClick={() => copy.mutate()}
      />
    </div>
  );
}
