import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./Button.tsx";

type DialogProps = { open: boolean; title: string; onClose: () => void; children: ReactNode };

/** The browser's own modal, which keeps the focus inside and closes on Escape. */
export function Dialog({ open, title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      onClose={() => open && onClose()}
      aria-labelledby={titleId}
      className="card m-auto w-[min(32rem,100vw-2rem)] text-ink shadow-2xl backdrop:bg-black/45"
    >
      {open && (
        <>
          <h2 id={titleId} className="mb-5 pr-10 text-xl">
            {title}
          </h2>
          {children}
          <Button variant="ghost" size="sm" aria-label="Close" onClick={onClose} className="absolute top-5 right-4">
            <X />
          </Button>
        </>
      )}
    </dialog>
  );
}
