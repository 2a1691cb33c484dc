import { type ReactNode, useState } from 'react';
import { CreateApiKeyDocument, type IssuedKeyFragment } from '@/generated/graphql.ts';
import {
  Button,
  Choice,
  CopyField,
  Dialog,
  DialogActions,
  Form,
  FormActions,
  Notice,
  TextField,
  useMutate,
} from '@/kit/index.ts';
import { type Area, areas } from './areas.ts';

const levels = [
  { value: 'NONE', label: 'None' },
  { value: 'READ', label: 'Read' },
  { value: 'WRITE', label: 'Read and write' },
] as const;

type Levels = Readonly<Record<Area, (typeof levels)[number]['value']>>;

export function NewKeyDialog(props: {
  onMade: (issued: IssuedKeyFragment) => void;
  onClose: () => void;
}): ReactNode {
  const mutate = useMutate();
  const [name, setName] = useState('');
  const [chosen, setChosen] = useState<Levels>({ PLAY: 'WRITE', DECKS: 'NONE', LEAGUES: 'NONE' });

  async function make(): Promise<void> {
    const scopes = areas.flatMap(({ id }) => {
      const level = chosen[id];
      return level === 'NONE' ? [] : [`${id}_${level}` as const];
    });
    props.onMade((await mutate(CreateApiKeyDocument, { name, scopes })).createApiKey);
  }

  return (
    <Dialog title="New API key" onClose={props.onClose}>
      <Form onSubmit={make}>
        <TextField
          name="name"
          label="Name"
          placeholder="Our chat bot"
          autoComplete="off"
          required
          value={name}
          onChange={setName}
        />
        {areas.map(({ id, label, hint }) => (
          <Choice
            key={id}
            label={label}
            hint={hint}
            options={levels}
            value={chosen[id]}
            onChange={(level) => setChosen({ ...chosen, [id]: level })}
          />
        ))}
        <FormActions onCancel={props.onClose}>Make the key</FormActions>
      </Form>
    </Dialog>
  );
}

export function SecretDialog(props: { issued: IssuedKeyFragment; onClose: () => void }): ReactNode {
  const { secret, apiKey } = props.issued;
  return (
    <Dialog title={`The secret of ${apiKey.name}`} onClose={props.onClose}>
      <Notice tone="orange">Copy it now. It is not stored, so it cannot be shown again.</Notice>
      <CopyField label="Secret" text={secret} hint="Send it as Authorization: Bearer SECRET" />
      <DialogActions>
        <Button variant="primary" onClick={props.onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
