import { type ReactNode, useState } from 'react';
import {
  CreateWebhookDocument,
  type IssuedWebhookFragment,
  UpdateWebhookDocument,
  type WebhookFormat,
  type WebhookHeadFragment,
  type WebhookTopic,
} from '@/generated/graphql.ts';
import {
  Button,
  CopyField,
  Dialog,
  DialogActions,
  Form,
  FormActions,
  Notice,
  Select,
  Switch,
  TextField,
  type ValueProps,
} from '@/kit/index.ts';
import { useLeagueChange } from '../common.ts';
import { topics } from './words.ts';

const formats = [
  { value: 'BY_ADDRESS', label: 'Tell from the address' },
  { value: 'DISCORD', label: 'Discord' },
  { value: 'SLACK', label: 'Slack' },
  { value: 'JSON', label: 'JSON, for a program' },
] as const;

function TopicSwitches({ value, onChange }: ValueProps<WebhookTopic[]>): ReactNode {
  return topics.map(({ id, label, hint }) => (
    <Switch
      key={id}
      label={label}
      hint={hint}
      checked={value.includes(id)}
      onChange={(isOn) => onChange(isOn ? [...value, id] : value.filter((each) => each !== id))}
    />
  ));
}

export function NewWebhookDialog(props: {
  leagueId: string;
  onMade: (issued: IssuedWebhookFragment) => void;
  onClose: () => void;
}): ReactNode {
  const { leagueId, onMade, onClose } = props;
  const change = useLeagueChange();
  const [url, setUrl] = useState('');
  const [format, setFormat] = useState<WebhookFormat | 'BY_ADDRESS'>('BY_ADDRESS');
  const [chosen, setChosen] = useState(topics.map(({ id }) => id));

  async function add(): Promise<void> {
    const input = {
      leagueId,
      url,
      topics: chosen,
      format: format === 'BY_ADDRESS' ? null : format,
    };
    onMade((await change(CreateWebhookDocument, { input })).createWebhook);
  }

  return (
    <Dialog
      title="Add a webhook"
      description="Whoever reads the channel will see names and results."
      onClose={onClose}
    >
      <Form onSubmit={add}>
        <TextField
          name="url"
          label="Webhook URL"
          hint="In Discord: the channel’s settings, Integrations, Webhooks. In Slack: an app’s Incoming Webhooks."
          inputMode="url"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          required
          value={url}
          onChange={setUrl}
        />
        <Select
          label="Format"
          name="format"
          options={formats}
          value={format}
          onChange={setFormat}
        />
        <TopicSwitches value={chosen} onChange={setChosen} />
        <FormActions onCancel={onClose}>Add the webhook</FormActions>
      </Form>
    </Dialog>
  );
}

export function TopicsDialog(props: {
  webhook: WebhookHeadFragment;
  onClose: () => void;
}): ReactNode {
  const { webhook, onClose } = props;
  const change = useLeagueChange();
  const [chosen, setChosen] = useState([...webhook.topics]);

  async function save(): Promise<void> {
    await change(UpdateWebhookDocument, { input: { id: webhook.id, topics: chosen } });
    onClose();
  }

  return (
    <Dialog title="What to send" description={webhook.urlHint} onClose={onClose}>
      <Form onSubmit={save}>
        <TopicSwitches value={chosen} onChange={setChosen} />
        <FormActions onCancel={onClose}>Save</FormActions>
      </Form>
    </Dialog>
  );
}

export function SigningSecretDialog(props: { secret: string; onClose: () => void }): ReactNode {
  return (
    <Dialog title="The signing secret" onClose={props.onClose}>
      <Notice tone="orange">Copy it now. It is not shown again.</Notice>
      <CopyField
        label="Secret"
        text={props.secret}
        hint="With it, a Standard Webhooks library checks that a message came from this server."
      />
      <DialogActions>
        <Button variant="primary" onClick={props.onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
