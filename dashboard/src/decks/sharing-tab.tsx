import { UserPlus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import {
  AddDeckEditorDocument,
  type DeckDetailsFragment,
  type DeckVisibility,
  RemoveDeckEditorDocument,
  UpdateDeckDocument,
} from '@/generated/graphql.ts';
import {
  Avatar,
  Badge,
  Button,
  Choice,
  CopyField,
  Form,
  Panel,
  Stack,
  SubmitButton,
  Text,
  TextField,
  toastFailure,
} from '@/kit/index.ts';
import { useConfirm, useMutate, usePublicUrl, useSession } from '@/kit/index.ts';
import { deckAddress } from './addresses.ts';
import styles from './decks.module.css';

const VISIBILITIES = [
  { value: 'PRIVATE', label: 'Private', description: 'Only its owner and co-editors see it.' },
  {
    value: 'UNLISTED',
    label: 'Unlisted',
    description: 'Anyone with the link can see, play and fork it.',
  },
  {
    value: 'PUBLIC',
    label: 'Public',
    description: 'Anyone on this server can find, play and fork it.',
  },
] as const;

function Visibility({ deck }: { deck: DeckDetailsFragment }): ReactNode {
  const mutate = useMutate();
  const link = usePublicUrl(deckAddress(deck.id));
  const current = VISIBILITIES.find(({ value }) => value === deck.visibility);
  const change = (visibility: DeckVisibility): void =>
    void mutate(UpdateDeckDocument, { id: deck.id, input: { visibility } }).catch(toastFailure);
  return (
    <Panel title="Who can see it">
      {deck.myRole === 'OWNER' ? (
        <Choice
          label="Who can see it"
          hideLabel
          className={styles.visibilities}
          value={deck.visibility}
          options={VISIBILITIES}
          onChange={change}
        />
      ) : (
        <Text as="p">{current?.description} The owner decides this.</Text>
      )}
      <CopyField
        label="Link"
        text={link}
        hint={deck.visibility === 'PRIVATE' && 'It opens only for the owner and co-editors.'}
      />
    </Panel>
  );
}

function Person({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <li className={styles.person}>
      <Avatar name={name} />
      <strong>{name}</strong>
      {children}
    </li>
  );
}

function Editors({ deck }: { deck: DeckDetailsFragment }): ReactNode {
  const { id } = deck;
  const { viewer } = useSession();
  const mutate = useMutate();
  const confirm = useConfirm();
  const router = useRouter();
  const [username, setUsername] = useState('');
  const isOwner = deck.myRole === 'OWNER';

  async function invite(): Promise<void> {
    await mutate(AddDeckEditorDocument, { id, username });
    setUsername('');
  }

  async function leave(playerId: string): Promise<void> {
    const description = 'Only its owner can invite you back.';
    if (
      !(await confirm({ title: 'Leave this deck?', description, confirmLabel: 'Leave the deck' }))
    )
      return;
    await mutate(RemoveDeckEditorDocument, { id, playerId });
    router.push('/decks/');
  }

  return (
    <Panel
      title="Who can edit it"
      description="Co-editors see each other’s changes as they are typed."
    >
      <Stack as="ul" gap={3}>
        {deck.owner && (
          <Person name={deck.owner.name}>
            <Badge tone="orange">Owner</Badge>
          </Person>
        )}
        {deck.editors?.map(({ id: playerId, name }) => (
          <Person key={playerId} name={name}>
            {isOwner && (
              <Button
                size="small"
                aria-label={`Remove ${name}`}
                action={() => mutate(RemoveDeckEditorDocument, { id, playerId })}
              >
                Remove
              </Button>
            )}
            {playerId === viewer?.id && (
              <Button size="small" action={() => leave(playerId)}>
                Leave
              </Button>
            )}
          </Person>
        ))}
      </Stack>
      {isOwner && (
        <Form onSubmit={invite}>
          <TextField
            label="Invite a co-editor"
            name="username"
            hint="The username that they sign in with. The deck appears among their own."
            required
            autoComplete="off"
            autoCapitalize="none"
            value={username}
            onChange={setUsername}
          />
          <div>
            <SubmitButton icon={<UserPlus />}>Invite</SubmitButton>
          </div>
        </Form>
      )}
    </Panel>
  );
}

export function SharingTab({ deck }: { deck: DeckDetailsFragment }): ReactNode {
  return (
    <div className={styles.halves}>
      <Visibility deck={deck} />
      <Editors deck={deck} />
    </div>
  );
}
