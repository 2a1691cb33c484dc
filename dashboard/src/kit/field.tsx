import { ChevronDown, CircleAlert } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { classes } from './classes.ts';
import styles from './field.module.css';
import { useFieldError } from './form.tsx';

export interface Labelling {
  readonly label: string;
  /** As the API names this input, so that a refusal appears under it. */
  readonly name?: string;
  readonly hint?: ReactNode;
  readonly error?: string;
  readonly hideLabel?: boolean;
  readonly className?: string;
}

interface ControlProps {
  readonly id: string;
  readonly name: string | undefined;
  readonly className: string | undefined;
  readonly 'aria-invalid': true | undefined;
  readonly 'aria-describedby': string | undefined;
}

export function FieldError({ id, children }: { id?: string; children: string }): ReactNode {
  return (
    <p id={id} className={styles.error} role="alert">
      <CircleAlert />
      {children}
    </p>
  );
}

/** A label, a hint and an error around any control. */
export function Field(
  props: Labelling & { children: (control: ControlProps) => ReactNode },
): ReactNode {
  const { label, name, hint, hideLabel, className, children } = props;
  const id = useId();
  const refusal = useFieldError(name);
  const error = props.error ?? refusal;
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={classes(styles.field, className)} data-field={name}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({
        id,
        name,
        className: styles.control,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': noteId,
      })}
      {error ? (
        <FieldError id={noteId}>{error}</FieldError>
      ) : (
        hint && (
          <p id={noteId} className={styles.hint}>
            {hint}
          </p>
        )
      )}
    </div>
  );
}

/** The props of a control whose parent holds its value. */
export interface ValueProps<Value = string> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

type Controlled<Tag extends 'input' | 'textarea' | 'select', Value> = Labelling &
  Omit<ComponentProps<Tag>, 'value' | 'onChange' | 'children'> &
  ValueProps<Value>;

function split<Props extends Labelling>(props: Props): [Labelling, Omit<Props, keyof Labelling>] {
  const { label, name, hint, error, hideLabel, className, ...rest } = props;
  return [{ label, name, hint, error, hideLabel, className }, rest];
}

/** Also for `type="date"`, "search" and the like. */
export function TextField(props: Controlled<'input', string>): ReactNode {
  const [labelling, { onChange, ...rest }] = split(props);
  return (
    <Field {...labelling}>
      {(control) => (
        <input {...control} {...rest} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

export function PasswordField({
  isNew,
  ...rest
}: Partial<Labelling> & ValueProps & { isNew?: boolean }): ReactNode {
  const kind = isNew
    ? { autoComplete: 'new-password', hint: 'At least 8 characters.' }
    : { autoComplete: 'current-password' };
  return (
    <TextField type="password" name="password" label="Password" required {...kind} {...rest} />
  );
}

function numberOf(text: string): number | null {
  return text === '' ? null : Number(text);
}

/** The value is null while the box is empty. */
export function NumberField({
  value,
  onChange,
  ...rest
}: Controlled<'input', number | null>): ReactNode {
  // Writing the number back would turn "1.0" into "1" on the way to "1.05".
  const [typed, setTyped] = useState('');
  return (
    <TextField
      type="number"
      inputMode="numeric"
      {...rest}
      value={numberOf(typed) === value ? typed : String(value ?? '')}
      onChange={(text) => {
        setTyped(text);
        onChange(numberOf(text));
      }}
    />
  );
}

export function TextArea(props: Controlled<'textarea', string>): ReactNode {
  const [labelling, { onChange, ...rest }] = split(props);
  return (
    <Field {...labelling}>
      {(control) => (
        <textarea
          rows={3}
          {...control}
          {...rest}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export interface Option<Value extends string> {
  readonly value: Value;
  readonly label: string;
}

export function Select<Value extends string>(
  props: Controlled<'select', Value> & { readonly options: readonly Option<NoInfer<Value>>[] },
): ReactNode {
  const [labelling, { onChange, options, ...rest }] = split(props);
  return (
    <Field {...labelling}>
      {(control) => (
        <div className={styles.select}>
          <select
            {...control}
            {...rest}
            onChange={(event) => onChange(event.target.value as Value)}
          >
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
          <ChevronDown />
        </div>
      )}
    </Field>
  );
}
