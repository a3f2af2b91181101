import type { LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactElement, type ReactNode, useRef } from "react";
import { returnFocus } from "./return-focus.ts";

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  const opener = useRef<HTMLButtonElement>(null);
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild ref={opener}>
        {trigger}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="end"
          sideOffset={6}
          collisionPadding={8}
          onCloseAutoFocus={(event) => returnFocus(event, opener.current)}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

type MenuItemProps = { icon: LucideIcon; danger?: boolean; onSelect(): void; children: ReactNode };

export function MenuItem({ icon: Icon, danger, onSelect, children }: MenuItemProps) {
  return (
    <DropdownMenu.Item className="menu-item" data-tone={danger ? "bad" : undefined} onSelect={onSelect}>
      <Icon />
      {children}
    </DropdownMenu.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }) {
  return <DropdownMenu.Label className="eyebrow">{children}</DropdownMenu.Label>;
}

export function MenuSeparator() {
  return <DropdownMenu.Separator className="menu-separator" />;
}
