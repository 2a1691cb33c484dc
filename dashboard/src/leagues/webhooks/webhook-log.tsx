import { type ReactNode, useEffect, useRef } from 'react';
import {
  type WebhookDeliveryStatus,
  type WebhookHeadFragment,
  WebhookLogDocument,
  type WebhookMessageFragment,
} from '@/generated/graphql.ts';
import {
  Badge,
  Dialog,
  EmptyState,
  formatDateTime,
  Item,
  ItemList,
  PagedList,
  plural,
  type Tone,
  usePaged,
} from '@/kit/index.ts';
import { eventNames } from './words.ts';

const FIRST_TRY_POLL_MS = 1000;
const RETRY_POLL_MS = 10_000;
/** These may wait many minutes for their first try. */
const HELD_BACK = ['results.changed', 'night.ended'];

const statuses: Readonly<Record<WebhookDeliveryStatus, { label: string; tone: Tone }>> = {
  WAITING: { label: 'Waiting', tone: 'orange' },
  SENT: { label: 'Sent', tone: 'good' },
  FAILED: { label: 'Failed', tone: 'bad' },
  DROPPED: { label: 'Dropped', tone: 'neutral' },
};

/** Sending changes nothing in the league, so no subscription tells of it. */
export function useReloadWhileWaiting(
  messages: readonly WebhookMessageFragment[],
  reload: () => void,
): void {
  const waiting = messages.filter(({ status }) => status === 'WAITING');
  const isFirstTry = waiting.some(({ problem, type }) => !problem && !HELD_BACK.includes(type));
  const everyMs = waiting.length === 0 ? null : isFirstTry ? FIRST_TRY_POLL_MS : RETRY_POLL_MS;
  const wasWaiting = useRef(false);
  useEffect(() => {
    // Once more, as a failure may switch the webhook off a moment later.
    const isJustSettled = wasWaiting.current && everyMs === null;
    wasWaiting.current = everyMs !== null;
    if (isJustSettled) {
      const last = setTimeout(reload, FIRST_TRY_POLL_MS);
      return () => clearTimeout(last);
    }
    if (everyMs === null) return;
    const timer = setInterval(reload, everyMs);
    return () => clearInterval(timer);
  }, [everyMs, reload]);
}

export function MessageItem({ message }: { message: WebhookMessageFragment }): ReactNode {
  const { type, status, attempts, createdAt, dueAt, httpStatus, problem } = message;
  const { label, tone } = statuses[status];
  return (
    <Item
      title={eventNames[type] ?? type}
      badges={<Badge tone={tone}>{label}</Badge>}
      details={[
        formatDateTime(createdAt),
        attempts > 1 && plural(attempts, 'try', 'tries'),
        problem !== null && dueAt !== null && `next try ${formatDateTime(dueAt)}`,
        problem !== null && httpStatus !== null && `status ${httpStatus}`,
        problem,
      ]}
    />
  );
}

export function WebhookLog(props: {
  leagueId: string;
  webhook: WebhookHeadFragment;
  onClose: () => void;
}): ReactNode {
  const { leagueId, webhook, onClose } = props;
  const paged = usePaged(
    WebhookLogDocument,
    { leagueId, id: webhook.id },
    (data) => data.league?.webhook?.deliveries,
  );
  useReloadWhileWaiting(paged.data ?? [], paged.reload);
  return (
    <Dialog title="Messages of the last 30 days" description={webhook.urlHint} onClose={onClose}>
      <PagedList paged={paged} empty={<EmptyState title="Nothing has been sent yet" />}>
        {(messages) => (
          <ItemList label="Messages">
            {messages.map((message) => (
              <MessageItem key={message.id} message={message} />
            ))}
          </ItemList>
        )}
      </PagedList>
    </Dialog>
  );
}
