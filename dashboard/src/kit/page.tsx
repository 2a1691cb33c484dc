import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { SiteHeader } from './site-header.tsx';
import { classes } from './classes.ts';
import { Row } from './layout.tsx';
import { Link } from './link.tsx';
import styles from './page.module.css';

interface PageProps {
  /** The page's heading, and its name in the browser's tab. */
  readonly title: string;
  readonly lead?: ReactNode;
  readonly actions?: ReactNode;
  readonly back?: { readonly href: string; readonly label: string };
  readonly width?: 'narrow' | 'medium' | 'wide';
  /** Keeps the heading for screen readers only. */
  readonly hideHeading?: boolean;
  readonly children?: ReactNode;
}

function TabTitle({ title }: { title: string }): ReactNode {
  return <title>{title === 'Recall Night' ? title : `${title} · Recall Night`}</title>;
}

/** A page with the site's navigation. Its children are stacked with even gaps. */
export function Page(props: PageProps): ReactNode {
  const { title, lead, actions, back, width = 'wide', hideHeading, children } = props;
  return (
    <>
      <TabTitle title={title} />
      <SiteHeader />
      <main id="content" className={classes(styles.page, styles[width])}>
        {hideHeading ? (
          <h1 className="visually-hidden">{title}</h1>
        ) : (
          <div className={styles.top}>
            <div className={styles.titles}>
              {back && (
                <Link href={back.href} className={styles.back}>
                  <ArrowLeft />
                  {back.label}
                </Link>
              )}
              <h1>{title}</h1>
              {lead && <div className={styles.lead}>{lead}</div>}
            </div>
            {actions && <Row gap={2}>{actions}</Row>}
          </div>
        )}
        {children}
      </main>
    </>
  );
}

/** The whole screen with no navigation, for a game or a TV. It brings no heading of its own. */
export function BarePage(props: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <TabTitle title={props.title} />
      <main className={classes(styles.bare, props.className)}>{props.children}</main>
    </>
  );
}
