import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { mayRetry } from '@/api/failure.ts';
import type { Load } from '@/api/hooks.ts';
import type { Paged } from '@/api/paging.ts';
import type { RecallNightError } from '@/api/sdk.ts';
import { Button, ButtonLink } from './button.tsx';
import { CardFan } from './cards.tsx';
import { Row } from './layout.tsx';
import { Notice } from './notice.tsx';
import styles from './states.module.css';

export function Loading({ label = 'Loading' }: { label?: string }): ReactNode {
  return (
    <div className={styles.loading} role="status" data-loading>
      <i />
      <i />
      <i />
      <span className="visually-hidden">{label}</span>
    </div>
  );
}

interface EmptyStateProps {
  readonly title: string;
  /** A character or an icon for the middle card. */
  readonly symbol?: ReactNode;
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

export function EmptyState({ title, symbol, action, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      <CardFan symbol={symbol} />
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action && (
        <Row justify="center" className={styles.action}>
          {action}
        </Row>
      )}
    </div>
  );
}

export function NotFound({ thing, action }: { thing: string; action?: ReactNode }): ReactNode {
  return (
    <EmptyState
      title={`We don’t recall that ${thing}`}
      action={action ?? <ButtonLink href="/">Go to the start</ButtonLink>}
    >
      The link may be wrong or out of date, or it may be for someone else’s eyes.
    </EmptyState>
  );
}

export function ErrorState(props: { failure: RecallNightError; onRetry?: () => void }): ReactNode {
  const { failure, onRetry } = props;
  const retry = onRetry && mayRetry(failure) && (
    <Button icon={<RotateCw />} onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState title="That didn’t load" symbol="!" action={retry}>
        {failure.message}
      </EmptyState>
    </div>
  );
}

/** Shows a query's loading or error state, and then its data. */
export function Loaded<Data>(props: {
  load: Load<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const { data, failure, reload } = props.load;
  if (data === undefined)
    return failure ? <ErrorState failure={failure} onRetry={reload} /> : <Loading />;
  return (
    <>
      {failure && <Notice tone="bad">{failure.message}</Notice>}
      {props.children(data)}
    </>
  );
}

interface PagedListProps<Node> {
  readonly paged: Paged<Node>;
  readonly empty: ReactNode;
  readonly children: (nodes: readonly Node[]) => ReactNode;
}

/** As `Loaded`, with an empty state and a button for the next page. */
export function PagedList<Node>({ paged, empty, children }: PagedListProps<Node>): ReactNode {
  return (
    <Loaded load={paged}>
      {(nodes) => (
        <>
          {nodes.length === 0 ? empty : children(nodes)}
          {paged.hasMore && (
            <Row justify="center">
              <Button action={paged.loadMore}>Show more</Button>
            </Row>
          )}
        </>
      )}
    </Loaded>
  );
}
