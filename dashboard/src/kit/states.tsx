import { type Cause, causeOf, mayRetry } from '@/api/failure.ts';
import type { Load } from '@/api/hooks.ts';
import type { Paged } from '@/api/paging.ts';
import type { RecallNightError } from '@/api/sdk.ts';
import { useSignInAddress } from '@/session/return-address.ts';
import { useSession } from '@/session/session.tsx';
import { RotateCw } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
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

/**
 * The server hides what is private from a token that has ended, too. So a refusal shows only once the
 * session has been asked, and if it has ended, `SessionGate` says that instead.
 */
export function IfStillSignedIn({ children }: { children: ReactNode }): ReactNode {
  const { token, reload } = useSession();
  const [checked, setChecked] = useState<string | null>(null);
  const check = useEffectEvent(reload);
  useEffect(() => {
    void check().then(() => setChecked(token));
  }, [token]);
  return token === null || token === checked ? children : <Loading />;
}

function SignInLink(): ReactNode {
  return (
    <ButtonLink href={useSignInAddress('/sign-in/')} variant="primary">
      Sign in
    </ButtonLink>
  );
}

const TO_THE_START = <ButtonLink href="/">Go to the start</ButtonLink>;

interface NotFoundProps {
  readonly thing: string;
  readonly action?: ReactNode;
  /** For a thing that is the same to everyone, so that signing in would not help. */
  readonly isNeverPrivate?: boolean;
}

export function NotFound({
  thing,
  action = TO_THE_START,
  isNeverPrivate,
}: NotFoundProps): ReactNode {
  const maySignIn = useSession().token === null && !isNeverPrivate;
  const privacy = maySignIn
    ? ' You are not signed in, so it may also be private.'
    : ' It may also be for someone else’s eyes.';
  return (
    <IfStillSignedIn>
      <EmptyState
        title={`We don’t recall that ${thing}`}
        action={maySignIn ? <SignInLink /> : action}
      >
        The link may be wrong or out of date.{!isNeverPrivate && privacy}
      </EmptyState>
    </IfStillSignedIn>
  );
}

const TITLES: Record<Cause, string> = {
  signedOut: 'Sign in to see this',
  suspended: 'An admin has suspended you',
  offline: 'No connection',
  notAllowed: 'You are not allowed here',
  notFound: 'We don’t recall that',
  other: 'That didn’t load',
};
const OFFLINE_RETRY_MS = 5000;

/** Says why something did not load. With no connection, it tries again by itself. */
export function ErrorState(props: {
  failure: RecallNightError;
  onRetry?: () => unknown;
}): ReactNode {
  const { failure, onRetry } = props;
  const cause = causeOf(failure);
  const retry = useEffectEvent(() => void onRetry?.());
  useEffect(() => {
    if (cause !== 'offline') return;
    const timer = setInterval(retry, OFFLINE_RETRY_MS);
    addEventListener('online', retry);
    return () => {
      clearInterval(timer);
      removeEventListener('online', retry);
    };
  }, [cause]);

  const state = (action: ReactNode): ReactNode => (
    <div role="alert">
      <EmptyState title={TITLES[cause]} symbol="!" action={action}>
        {cause === 'signedOut' ? 'You come back here afterwards.' : failure.message}
      </EmptyState>
    </div>
  );
  if (!mayRetry(failure)) {
    const action = cause === 'signedOut' ? <SignInLink /> : TO_THE_START;
    return <IfStillSignedIn>{state(action)}</IfStillSignedIn>;
  }
  return state(
    onRetry && (
      <Button icon={<RotateCw />} onClick={() => void onRetry()}>
        Try again
      </Button>
    ),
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
