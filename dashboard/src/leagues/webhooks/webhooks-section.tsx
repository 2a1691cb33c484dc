import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type IssuedWebhookFragment, LeagueWebhooksDocument } from '@/generated/graphql.ts';
import { Button, Loaded, Section, toast, useLoad } from '@/kit/index.ts';
import styles from '../leagues.module.css';
import { WebhookCard } from './webhook-card.tsx';
import { NewWebhookDialog, SigningSecretDialog } from './webhook-dialogs.tsx';
import { useReloadWhileWaiting } from './webhook-log.tsx';

export function WebhooksSection({ leagueId }: { leagueId: string }): ReactNode {
  const load = useLoad(LeagueWebhooksDocument, { id: leagueId });
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string | null>(null);
  const webhooks = load.data?.league?.webhooks ?? [];
  useReloadWhileWaiting(
    webhooks.flatMap(({ deliveries }) => deliveries.nodes),
    load.reload,
  );

  function onMade(issued: IssuedWebhookFragment): void {
    setAdding(false);
    // A chat checks no signature.
    if (issued.webhook.format === 'JSON') setSecret(issued.secret);
    else toast.success('Added. Send a test to see it in the channel.');
  }

  return (
    <Section
      title="Webhooks"
      description="Post results, reminders and champions to your club’s Discord or Slack, or to a program of your own."
      actions={
        <Button icon={<Plus />} onClick={() => setAdding(true)}>
          Add a webhook
        </Button>
      }
    >
      <Loaded load={load}>
        {() => (
          <div className={styles.halves}>
            {webhooks.map((webhook) => (
              <WebhookCard
                key={webhook.id}
                leagueId={leagueId}
                webhook={webhook}
                latest={webhook.deliveries.nodes[0]}
                onNewSecret={setSecret}
              />
            ))}
          </div>
        )}
      </Loaded>
      {isAdding && (
        <NewWebhookDialog leagueId={leagueId} onMade={onMade} onClose={() => setAdding(false)} />
      )}
      {secret !== null && <SigningSecretDialog secret={secret} onClose={() => setSecret(null)} />}
    </Section>
  );
}
