import { FileSearch, Files, House, Library, Settings2 } from "lucide-react";

/** The pages in the rail and the command bar. */
export const PLACES = [
  { to: "/", name: "Home", icon: House },
  { to: "/files", name: "Files", icon: Files },
  { to: "/check", name: "Check a file", short: "Check", icon: FileSearch },
  { to: "/library", name: "Library", icon: Library },
  { to: "/settings", name: "Settings", icon: Settings2 },
];
