import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { CornerDownLeft, FilePen, type LucideIcon, PenLine, SunMoon } from "lucide-react";
import { useState } from "react";
import { type NavigateOptions, useNavigate } from "react-router";
import { matchesSearch } from "../../core/search-text.ts";
import { withQuery } from "../client/addresses.ts";
import { generatorsQuery, projectsQuery } from "../client/queries.ts";
import { TO_CHANGE_A_FILE } from "../home/arrival.ts";
import { lookOfGenerator } from "../ui/kinds.ts";
import { LOOKS, Status } from "../ui/status.tsx";
import { flipTheme } from "../ui/theme.ts";
import { PLACES } from "./places.ts";

type Action = { name: string; icon: LucideIcon; run(): void };

/** It is part of the first screen: were it loaded on demand, the first letters typed would be lost. */
export function CommandBar({ onClose }: { onClose(): void }) {
  const navigate = useNavigate();
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState("");
  const text = typed.trim();
  const found = useInfiniteQuery(projectsQuery(text));
  const generators = useQuery(generatorsQuery).data ?? [];
  const matches = (name: string) => matchesSearch(name, text);
  const go = (to: string, options?: NavigateOptions) => () => {
    onClose();
    void navigate(to, options);
  };

  // The last answer stays while the next is fetched, but Enter must never open a project that no longer matches.
  const projects = (found.data ?? []).filter(({ title }) => !found.isPlaceholderData || matches(title)).slice(0, 6);
  const actions: Action[] = [
    ...PLACES.map(({ to, name, icon }) => ({ name, icon, run: go(to) })),
    { name: "Change a Word, PowerPoint or Excel file", icon: FilePen, run: go("/", { state: TO_CHANGE_A_FILE }) },
    ...generators.map((generator) => ({
      name: `New: ${generator.name}`,
      icon: lookOfGenerator(generator).icon,
      run: go(withQuery("/", { generator: generator.id })),
    })),
    { name: "Switch between light and dark", icon: SunMoon, run: flipTheme },
  ].filter(({ name }) => matches(name));
  const values = [...projects.map(({ id }) => id), ...actions.map(({ name }) => name), "brief"];

  return (
    <Command.Dialog
      open
      loop
      label="Command bar"
      shouldFilter={false}
      value={values.includes(chosen) ? chosen : values[0]}
      onValueChange={setChosen}
      onOpenChange={onClose}
      overlayClassName="overlay"
      contentClassName="command-bar"
    >
      <Command.Input
        value={typed}
        onValueChange={setTyped}
        placeholder="Write a brief, or look for a project or a page"
      />
      <Command.List>
        {projects.map(({ id, title, status }) => (
          <Command.Item className="menu-item" key={id} value={id} onSelect={go(`/projects/${id}`)}>
            <span className="grow clip">{title}</span>
            <Status look={LOOKS[status]} />
          </Command.Item>
        ))}
        {actions.map(({ name, icon: Icon, run }) => (
          <Command.Item className="menu-item" key={name} value={name} onSelect={run}>
            <Icon />
            {name}
          </Command.Item>
        ))}
        <Command.Item className="menu-item" value="brief" onSelect={go("/", { state: { brief: text } })}>
          <PenLine />
          <span className="grow clip">{text ? `Start a brief: ${text}` : "Start a brief"}</span>
          <CornerDownLeft />
        </Command.Item>
      </Command.List>
    </Command.Dialog>
  );
}
