import { type ReactNode, useEffect } from "react";
import { Link, NavLink, useLocation } from "react-router";
import { Logo } from "./Logo.tsx";

type AppShellProps = {
  name: string;
  icon?: ReactNode;
  links?: { to: string; label: string }[];
  actions?: ReactNode;
  footer?: ReactNode;
  /** Lets sections run from edge to edge. Each then centres its content with the class "page-width". */
  fullWidth?: boolean;
  children: ReactNode;
};

/** Header, navigation and footer. It must stand inside the router. */
export function AppShell({ name, icon, links = [], actions, footer, fullWidth, children }: AppShellProps) {
  useScrollOnNavigation();
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="top-0 z-20 border-b bg-page/85 backdrop-blur md:sticky">
        <div className="page-width flex min-h-16 flex-wrap items-center gap-x-8 gap-y-2 py-3">
          <Link to="/" className="flex items-center gap-2.5 font-display text-lg font-semibold tracking-tight">
            <Logo icon={icon} />
            {name}
          </Link>
          {links.length > 0 && (
            <nav aria-label="Main" className="-mx-2.5 flex flex-wrap gap-1 max-md:order-last max-md:w-full">
              {links.map((link) => (
                <NavigationLink key={link.to} {...link} />
              ))}
            </nav>
          )}
          {actions && <div className="ml-auto flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      </header>
      <main className={fullWidth ? "flex-1" : "page-width flex-1 py-8 sm:py-12"}>{children}</main>
      {footer && (
        <footer className="border-t py-8 text-sm text-muted">
          <div className="page-width">{footer}</div>
        </footer>
      )}
    </div>
  );
}

function NavigationLink({ to, label }: { to: string; label: string }) {
  // A link to a section of the page would always count as the current page.
  const Anchor = to.includes("#") ? Link : NavLink;
  return (
    <Anchor to={to} className="button button-ghost button-sm aria-[current=page]:bg-ink/7 aria-[current=page]:text-ink">
      {label}
    </Anchor>
  );
}

function useScrollOnNavigation() {
  const { pathname, hash } = useLocation();
  useEffect(() => {
    if (hash) document.getElementById(decodeURIComponent(hash.slice(1)))?.scrollIntoView();
    else if (pathname) window.scrollTo({ top: 0, behavior: "instant" });
  }, [pathname, hash]);
}

export function PageHeader({ title, children, actions }: { title: string; children?: ReactNode; actions?: ReactNode }) {
  return (
    <div className="mb-8 flex flex-wrap items-end justify-between gap-4">
      <div className="min-w-0">
        <h1>{title}</h1>
        {children && <p className="mt-2 max-w-2xl text-pretty text-muted">{children}</p>}
      </div>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </div>
  );
}
