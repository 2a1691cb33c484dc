import type { CSSProperties, HTMLAttributes, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './layout.module.css';
import type { Tone } from './notice.tsx';

interface BoxProps extends HTMLAttributes<HTMLElement> {
  /** A step of the spacing scale. */
  readonly gap?: 1 | 2 | 3 | 4 | 5 | 6 | 7;
  readonly as?: 'div' | 'ul' | 'ol' | 'li' | 'section' | 'dl';
}

function Box({ as: Tag = 'div', gap = 4, className, style, ...rest }: BoxProps): ReactNode {
  return (
    <Tag
      className={classes(styles.box, className)}
      style={{ gap: `var(--space-${gap})`, ...style }}
      {...rest}
    />
  );
}

export function Stack({
  align,
  className,
  ...rest
}: BoxProps & { align?: 'start' | 'center' }): ReactNode {
  return <Box className={classes(styles.stack, className)} data-align={align} {...rest} />;
}

interface RowProps extends BoxProps {
  readonly justify?: CSSProperties['justifyContent'];
  readonly align?: CSSProperties['alignItems'];
}

/** Side by side, wrapping when there is no room. */
export function Row({ justify, align, gap = 3, className, style, ...rest }: RowProps): ReactNode {
  return (
    <Box
      gap={gap}
      className={classes(styles.row, className)}
      style={{ justifyContent: justify, alignItems: align, ...style }}
      {...rest}
    />
  );
}

/** As many equal columns as fit, each at least `min` wide. */
export function Grid({
  min = '18rem',
  className,
  style,
  ...rest
}: BoxProps & { min?: string }): ReactNode {
  const gridTemplateColumns = `repeat(auto-fill, minmax(min(${min}, 100%), 1fr))`;
  return (
    <Box
      className={classes(styles.grid, className)}
      style={{ gridTemplateColumns, ...style }}
      {...rest}
    />
  );
}

interface PanelProps {
  readonly title?: ReactNode;
  readonly description?: ReactNode;
  readonly actions?: ReactNode;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** A titled part of a page, with no frame. */
export function Section({
  title,
  description,
  actions,
  className,
  children,
}: PanelProps): ReactNode {
  return (
    <section className={classes(styles.section, className)}>
      {(title ?? actions) && (
        <div className={styles.heading}>
          <div>
            {title && <h2>{title}</h2>}
            {description && (
              <Text as="p" soft size="small">
                {description}
              </Text>
            )}
          </div>
          {actions && <Row gap={2}>{actions}</Row>}
        </div>
      )}
      {children}
    </section>
  );
}

/** A section on a raised surface. */
export function Panel({ className, ...rest }: PanelProps): ReactNode {
  return <Section className={classes(styles.panel, className)} {...rest} />;
}

interface TextProps extends HTMLAttributes<HTMLElement> {
  readonly as?: 'span' | 'p' | 'div';
  readonly soft?: boolean;
  readonly size?: 'small' | 'large' | 'title';
}

export function Text({ as: Tag = 'span', soft, size, className, ...rest }: TextProps): ReactNode {
  return (
    <Tag className={classes(soft && styles.soft, size && styles[size], className)} {...rest} />
  );
}

interface StatProps {
  readonly label: string;
  readonly value: ReactNode;
  /** How the figure is worked out, or what it is out of. */
  readonly note?: ReactNode;
  readonly icon?: ReactNode;
  readonly tone?: Tone;
}

export function Stat({ label, value, note, icon, tone = 'neutral' }: StatProps): ReactNode {
  return (
    <dl className={styles.stat} data-tone={tone}>
      <dt>
        {icon}
        {label}
      </dt>
      <dd className={styles.figure}>{value}</dd>
      {note && <dd className={classes(styles.soft, styles.small)}>{note}</dd>}
    </dl>
  );
}

export function Stats({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.stats}>{children}</div>;
}
