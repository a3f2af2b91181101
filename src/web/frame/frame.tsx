import "./frame.css";
import { useQuery } from "@tanstack/react-query";
import { Search, SunMoon } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, NavLink, Outlet, useLocation } from "react-router";
import { plural } from "../../core/words.ts";
import { signalsQuery } from "../client/queries.ts";
import { Boundary } from "../ui/loaded.tsx";
import { Logo } from "../ui/logo.tsx";
import { flipTheme } from "../ui/theme.ts";
import { CommandBar } from "./command-bar.tsx";
import { PLACES } from "./places.ts";

export function Frame() {
  const { pathname } = useLocation();
  const [commanding, setCommanding] = useCommandKey();
  const questions = useQuery(signalsQuery()).data?.filter(({ kind }) => kind !== "notice").length ?? 0;

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page starts at its top
  useEffect(() => void scrollTo(0, 0), [pathname]);

  return (
    <>
      <a className="button skip" href="#content">
        Skip to the content
      </a>
      <nav className="rail" aria-label="Studio">
        <Link to="/" className="rail-logo wide-only">
          <Logo />
        </Link>
        {PLACES.map(({ to, name, short, icon: Icon }) => (
          <NavLink key={to} to={to} className="rail-item" aria-label={short && name}>
            <Icon />
            {short ?? name}
            {to === "/" && questions > 0 && (
              <span className="rail-count" role="img" aria-label={plural(questions, "open question")}>
                {questions}
              </span>
            )}
          </NavLink>
        ))}
        <span className="grow wide-only" />
        <button
          type="button"
          className="rail-item"
          title="Ctrl or ⌘ K"
          aria-keyshortcuts="Control+K Meta+K"
          onClick={() => setCommanding(true)}
        >
          <Search />
          Search
        </button>
        <button type="button" className="rail-item wide-only" onClick={flipTheme}>
          <SunMoon />
          Theme
        </button>
      </nav>
      <main id="content" className="content" tabIndex={-1}>
        <Boundary key={pathname}>
          <Outlet />
        </Boundary>
      </main>
      {commanding && <CommandBar onClose={() => setCommanding(false)} />}
    </>
  );
}

function useCommandKey() {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const toggle = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "k") return;
      event.preventDefault();
      setOpen((was) => !was);
    };
    addEventListener("keydown", toggle);
    return () => removeEventListener("keydown", toggle);
  }, []);
  return [open, setOpen] as const;
}
