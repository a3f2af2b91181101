import type { LibraryItem } from "../../core/library.ts";
import { LOOKS, Status, Tag } from "../ui/status.tsx";

export function Standing({ item: { fault, approved, builtIn, overrides } }: { item: LibraryItem }) {
  if (fault) return <Status look={{ ...LOOKS.failed, word: "Does not load" }} />;
  if (approved) return <Status look={{ ...LOOKS.accepted, word: "Approved" }} />;
  if (approved === false) return <Status look={{ ...LOOKS.waiting, word: "Not approved" }} />;
  return (builtIn || overrides) && <Tag>{builtIn ? "Built in" : "Your version"}</Tag>;
}
