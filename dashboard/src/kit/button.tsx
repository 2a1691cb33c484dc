import { LoaderCircle } from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef, useState } from 'react';
import styles from './button.module.css';
import { classes } from './classes.ts';
import { Link, type LinkProps } from './link.tsx';
import { toastFailure } from './toast.tsx';

interface Look {
  readonly variant?: 'primary' | 'secondary' | 'quiet' | 'danger' | 'blue' | 'purple';
  readonly size?: 'small' | 'medium' | 'large';
  readonly icon?: ReactNode;
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  readonly isBusy?: boolean;
  /** In place of `onClick`: the button is busy until this ends, and a failure becomes a toast. */
  readonly action?: () => Promise<unknown>;
}

export function Button(props: ButtonProps): ReactNode {
  const {
    variant = 'secondary',
    size = 'medium',
    icon,
    isBusy,
    action,
    onClick,
    className,
    children,
    ...rest
  } = props;
  const [isActing, setActing] = useState(false);
  // State changes too late to stop the second tap of a double tap.
  const isTaken = useRef(false);
  const showsBusy = isBusy === true || isActing;

  function act(run: () => Promise<unknown>): void {
    isTaken.current = true;
    setActing(true);
    void run()
      .catch(toastFailure)
      .finally(() => {
        isTaken.current = false;
        setActing(false);
      });
  }

  return (
    <button
      type="button"
      className={classes(styles.button, styles[variant], styles[size], className)}
      // Unlike `disabled`, this keeps the keyboard's focus on the button.
      aria-disabled={showsBusy || undefined}
      onClick={(event) => {
        if (showsBusy || isTaken.current) return event.preventDefault();
        onClick?.(event);
        if (action) act(action);
      }}
      {...rest}
    >
      {showsBusy ? <LoaderCircle className={styles.spinner} /> : icon}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { readonly label: string }): ReactNode {
  const { label, className, children, ...rest } = props;
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      icon={children}
      className={classes(styles.square, className)}
      {...rest}
    />
  );
}

export function ButtonLink(props: Look & LinkProps): ReactNode {
  const { variant = 'secondary', size = 'medium', icon, className, children, ...rest } = props;
  return (
    <Link className={classes(styles.button, styles[variant], styles[size], className)} {...rest}>
      {icon}
      {children}
    </Link>
  );
}
