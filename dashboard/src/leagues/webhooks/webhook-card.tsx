import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  DeleteWebhookDocument,
  RenewWebhookSecretDocument,
  TestWebhookDocument,
  UpdateWebhookDocument,
  type WebhookHeadFragment,
  type WebhookMessageFragment,
} from '@/generated/graphql.ts';
import { Badge, Button, ItemList, Menu, Notice, Row, Text, useConfirm } from '@/kit/index.ts';
import { useLeagueChange } from '../common.ts';
import styles from '../leagues.module.css';
import { TopicsDialog } from './webhook-dialogs.tsx';
import { MessageItem, WebhookLog } from './webhook-log.tsx';
import { formatNames, offReasons, topics } from './words.ts';

interface WebhookCardProps {
  readonly leagueId: string;
  readonly webhook: WebhookHeadFragment;
  readonly latest: WebhookMessageFragment | undefined;
  readonly onNewSecret: (secret: string) => void;
}

export function WebhookCard({
  leagueId,
  webhook,
  latest,
  onNewSecret,
}: WebhookCardProps): ReactNode {
  const { id, urlHint, format, isOn, offReason } = webhook;
  const change = useLeagueChange();
  const confirm = useConfirm();
  const [dialog, setDialog] = useState<'topics' | 'log' | null>(null);
  const close = (): void => setDialog(null);
  const switchOver = (): Promise<unknown> =>
    change(UpdateWebhookDocument, { input: { id, isOn: !isOn } });

  async function renew(): Promise<void> {
    const isSure = await confirm({
      title: 'Make a new signing secret?',
      description: 'The old one stops at once. Messages that the receiver refuses are tried again.',
      confirmLabel: 'Make a new secret',
    });
    if (isSure)
      onNewSecret((await change(RenewWebhookSecretDocument, { id })).renewWebhookSecret.secret);
  }

  async function remove(): Promise<void> {
    const isSure = await confirm({
      title: 'Delete this webhook?',
      description: `Nothing more is sent to ${urlHint}, and its log goes.`,
      confirmLabel: 'Delete the webhook',
      isDangerous: true,
    });
    if (isSure) await change(DeleteWebhookDocument, { id });
  }

  const items = [
    { label: 'Choose what to send', onSelect: () => setDialog('topics') },
    isOn && { label: 'Switch off', onSelect: switchOver },
    format === 'JSON' && { label: 'New signing secret', onSelect: renew },
    { label: 'Delete', onSelect: remove, isDangerous: true },
  ];
  const warning = offReason && offReasons[offReason];
  const chosen = topics.filter((topic) => webhook.topics.includes(topic.id));
  return (
    <section className={styles.card} aria-label={urlHint}>
      <div className={styles.cardHead}>
        <Row gap={2}>
          <h3>{formatNames[format]}</h3>
          <Badge tone={isOn ? 'good' : 'neutral'}>{isOn ? 'On' : 'Off'}</Badge>
        </Row>
        <Menu label={`Options for ${urlHint}`} items={items} />
      </div>
      <Text>{urlHint}</Text>
      <Text soft size="small">
        {chosen.map(({ label }) => label).join(' · ')}
      </Text>
      {warning && <Notice tone="orange">{warning}</Notice>}
      <div aria-live="polite" className={styles.onlyIfFilled}>
        {latest && (
          <ItemList label="Latest message">
            <MessageItem message={latest} />
          </ItemList>
        )}
      </div>
      <Row gap={2}>
        {isOn ? (
          <Button size="small" icon={<Send />} action={() => change(TestWebhookDocument, { id })}>
            Send a test
          </Button>
        ) : (
          <Button size="small" action={switchOver}>
            Switch on
          </Button>
        )}
        <Button size="small" onClick={() => setDialog('log')}>
          Log
        </Button>
      </Row>
      {dialog === 'topics' && <TopicsDialog webhook={webhook} onClose={close} />}
      {dialog === 'log' && <WebhookLog leagueId={leagueId} webhook={webhook} onClose={close} />}
    </section>
  );
}
