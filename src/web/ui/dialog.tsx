import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";
import type { Labels } from "../client/faults.ts";
import { Button, IconButton } from "./button.tsx";
import { ErrorNotice } from "./notice.tsx";
import { returnFocus } from "./return-focus.ts";

type DialogProps = {
  title: string;
  description?: ReactNode;
  shape?: "wide" | "side" | "full";
  /** Stands beside the close button. */
  action?: ReactNode;
  onClose(): void;
  children?: ReactNode;
};

/** Open for as long as it is rendered. */
export function Dialog({ title, description, shape, action, onClose, children }: DialogProps) {
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="overlay" data-shape={shape}>
          <Radix.Content className="dialog" onCloseAutoFocus={(event) => returnFocus(event, opener)}>
            <header>
              <div className="grow">
                <Radix.Title className="heading">{title}</Radix.Title>
                <Radix.Description className="muted">{description}</Radix.Description>
              </div>
              {action}
              <IconButton label="Close" icon={X} onClick={onClose} tabIndex={shape ? 0 : -1} />
            </header>
            {children}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

type FormDialogProps = Omit<DialogProps, "action"> & {
  action: string;
  danger?: boolean;
  /** The mutation that `onSubmit` starts. */
  state: { isPending: boolean; error: Error | null };
  labels?: Labels;
  onSubmit(values: FormData): void;
};

export function FormDialog({ action, danger, state, labels, onSubmit, children, ...dialog }: FormDialogProps) {
  return (
    <Dialog {...dialog}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(new FormData(event.currentTarget));
        }}
      >
        {children}
        <ErrorNotice error={state.error} labels={labels} />
        <div className="actions">
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} busy={state.isPending}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
