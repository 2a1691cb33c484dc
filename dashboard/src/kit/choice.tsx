import { type ReactNode, useId } from 'react';
import styles from './choice.module.css';
import { classes } from './classes.ts';
import fieldStyles from './field.module.css';
import { FieldError, type Labelling, type Option, type ValueProps } from './field.tsx';
import { useFieldError } from './form.tsx';

interface SwitchProps {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
}

export function Switch(props: SwitchProps): ReactNode {
  const { label, hint, onChange, ...rest } = props;
  const id = useId();
  return (
    <div className={styles.toggle}>
      <input
        id={id}
        type="checkbox"
        role="switch"
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.target.checked)}
        {...rest}
      />
      <div>
        <label htmlFor={id}>{label}</label>
        {hint && (
          <p id={`${id}-hint`} className={fieldStyles.hint}>
            {hint}
          </p>
        )}
      </div>
    </div>
  );
}

interface ChoiceProps<Value extends string> extends Labelling, ValueProps<Value> {
  /** With descriptions the options are tiles; without, one compact strip. */
  readonly options: readonly (Option<NoInfer<Value>> & { readonly description?: string })[];
}

/** One of a few options, all in sight. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, name, hint, hideLabel, className, options, value, onChange } = props;
  const group = useId();
  const refusal = useFieldError(name);
  const error = props.error ?? refusal;
  const isTiles = options.some((option) => option.description);
  return (
    <fieldset className={classes(styles.choice, className)} data-field={name}>
      <legend className={hideLabel ? 'visually-hidden' : fieldStyles.label}>{label}</legend>
      <div className={isTiles ? styles.tiles : styles.strip}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={group}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>
              {option.label}
              {option.description && <small>{option.description}</small>}
            </span>
          </label>
        ))}
      </div>
      {error ? (
        <FieldError>{error}</FieldError>
      ) : (
        hint && <p className={fieldStyles.hint}>{hint}</p>
      )}
    </fieldset>
  );
}
