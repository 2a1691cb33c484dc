import { createContext, type ReactNode, use, useEffect, useRef, useState } from 'react';
import { toFailure } from '@/api/failure.ts';
import type { RecallNightError } from '@/api/sdk.ts';
import { Button, type ButtonProps } from './button.tsx';
import { classes } from './classes.ts';
import styles from './field.module.css';
import { DialogActions } from './dialog.tsx';
import { Notice } from './notice.tsx';

interface FormState {
  readonly isBusy: boolean;
  readonly failure: RecallNightError | null;
  /** The name of the control that the failure is shown under. */
  readonly blamed: string | null;
}

const untouched: FormState = { isBusy: false, failure: null, blamed: null };
const FormContext = createContext(untouched);

/** The server may name a field by its path, as in `input.name`. */
function controlFor(form: HTMLFormElement, field: string | undefined): string | null {
  if (!field) return null;
  const names = [...form.querySelectorAll<HTMLElement>('[data-field]')].map(
    (item) => item.dataset.field,
  );
  return [field, ...field.split('.').reverse()].find((name) => names.includes(name)) ?? null;
}

interface FormProps {
  /** What it throws is shown under the field of that name, or else at the top of the form. */
  readonly onSubmit: () => unknown;
  readonly className?: string;
  readonly 'aria-label'?: string;
  readonly children: ReactNode;
}

export function Form({ onSubmit, className, children, ...rest }: FormProps): ReactNode {
  const [state, setState] = useState(untouched);
  const element = useRef<HTMLFormElement>(null);
  const isTaken = useRef(false);

  async function submit(form: HTMLFormElement): Promise<void> {
    if (isTaken.current) return;
    isTaken.current = true;
    setState({ ...untouched, isBusy: true });
    try {
      await onSubmit();
      setState(untouched);
    } catch (error) {
      const failure = toFailure(error);
      setState({ isBusy: false, failure, blamed: controlFor(form, failure.field) });
    } finally {
      isTaken.current = false;
    }
  }

  useEffect(() => {
    if (state.blamed) element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    // On a phone, the top of a long form is far from its button.
    else if (state.failure) element.current?.firstElementChild?.scrollIntoView({ block: 'center' });
  }, [state]);

  return (
    <form
      ref={element}
      className={classes(styles.form, className)}
      onSubmit={(event) => {
        event.preventDefault();
        // React passes events up through portals, so a dialog's form would submit the page's too.
        event.stopPropagation();
        void submit(event.currentTarget);
      }}
      {...rest}
    >
      {state.failure && state.blamed === null && (
        <Notice tone="bad">{state.failure.message}</Notice>
      )}
      <FormContext value={state}>{children}</FormContext>
    </form>
  );
}

export function useFieldError(name: string | undefined): string | undefined {
  const { failure, blamed } = use(FormContext);
  return blamed === name ? failure?.message : undefined;
}

export function SubmitButton(props: ButtonProps): ReactNode {
  return <Button type="submit" variant="primary" isBusy={use(FormContext).isBusy} {...props} />;
}

/** The last row of a form in a dialog. Its other props are the submit button's. */
export function FormActions({
  onCancel,
  ...submit
}: ButtonProps & { onCancel: () => void }): ReactNode {
  return (
    <DialogActions>
      <Button onClick={onCancel}>Cancel</Button>
      <SubmitButton {...submit} />
    </DialogActions>
  );
}
