import { createContext, type ReactNode, use, useCallback, useState } from 'react';
import { Button } from './button.tsx';
import { Dialog, DialogActions } from './dialog.tsx';

interface Question {
  readonly title: string;
  readonly description?: ReactNode;
  /** The words on the button that says yes, such as "Delete the deck". */
  readonly confirmLabel: string;
  readonly isDangerous?: boolean;
}

type Confirm = (question: Question) => Promise<boolean>;

const ConfirmContext = createContext<Confirm | null>(null);

/** `if (await confirm({ title, confirmLabel })) ...` */
export function useConfirm(): Confirm {
  const confirm = use(ConfirmContext);
  if (!confirm) throw new Error('useConfirm needs a ConfirmProvider above it.');
  return confirm;
}

export function ConfirmProvider({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState<(Question & { resolve: (isYes: boolean) => void }) | null>(null);
  const confirm = useCallback<Confirm>(
    (question) => new Promise((resolve) => setOpen({ ...question, resolve })),
    [],
  );

  function answer(isYes: boolean): void {
    open?.resolve(isYes);
    setOpen(null);
  }

  return (
    <ConfirmContext value={confirm}>
      {children}
      {open && (
        <Dialog title={open.title} description={open.description} onClose={() => answer(false)}>
          <DialogActions>
            <Button onClick={() => answer(false)}>Cancel</Button>
            <Button variant={open.isDangerous ? 'danger' : 'primary'} onClick={() => answer(true)}>
              {open.confirmLabel}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </ConfirmContext>
  );
}
