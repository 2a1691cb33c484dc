import { MessagesSquare } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type ChatUserFragment,
  LinkChatUserDocument,
  LinkedChatUsersDocument,
  ChatUserToLinkDocument,
  UnlinkChatUserDocument,
} from '@/generated/graphql.ts';
import {
  Button,
  EmptyState,
  Form,
  formatDate,
  Item,
  ItemList,
  Loaded,
  Notice,
  Panel,
  Row,
  Stack,
  SubmitButton,
  TextField,
  toast,
  useAsk,
  useConfirm,
  useLinkSecret,
  useLoad,
  useMutate,
} from '@/kit/index.ts';

export function ChatLinks(): ReactNode {
  const load = useLoad(LinkedChatUsersDocument, {});
  const givenCode = useLinkSecret();
  return (
    <Stack>
      <LinkForm key={givenCode} givenCode={givenCode} onLinked={load.reload} />
      <Panel title="Linked chat users">
        <Loaded load={load}>
          {({ linkedPlayers }) =>
            linkedPlayers.length === 0 ? (
              <EmptyState title="None yet" symbol={<MessagesSquare />}>
                Until you link one, a league counts your games in its chat under a second name.
              </EmptyState>
            ) : (
              <ItemList label="Linked chat users">
                {linkedPlayers.map((user) => (
                  <LinkedItem key={user.id} user={user} onUnlinked={load.reload} />
                ))}
              </ItemList>
            )
          }
        </Loaded>
      </Panel>
    </Stack>
  );
}

function LinkForm(props: { givenCode: string; onLinked: () => void }): ReactNode {
  const ask = useAsk();
  const mutate = useMutate();
  const confirm = useConfirm();
  const [code, setCode] = useState(props.givenCode);
  const [notes, setNotes] = useState<readonly string[]>([]);

  async function link(): Promise<void> {
    const { name, keyName, keyOwnerName } = (await ask(ChatUserToLinkDocument, { code }))
      .playerToLink;
    const isSure = await confirm({
      title: `Are you ${name} in this chat?`,
      description: `The code is from the bot “${keyName}”, which ${keyOwnerName} runs. The league results of ${name} become yours for good, and so do later ones until you unlink.`,
      confirmLabel: 'Yes, link us',
    });
    if (!isSure) return;
    setNotes((await mutate(LinkChatUserDocument, { code })).linkKeyPlayer.notes);
    setCode('');
    props.onLinked();
    toast.success(`${name} is linked`);
  }

  return (
    <Panel
      title="Link a chat user"
      description="League games that you play through a chat bot then count as yours. The bot gets none of your decks, leagues, settings or other games."
    >
      <Form onSubmit={link}>
        <TextField
          name="code"
          label="Code"
          hint="Ask the chat bot for one. It works once, within 10 minutes."
          placeholder="XXXX-XXXX-XXXX"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          required
          value={code}
          onChange={setCode}
        />
        <Row>
          <SubmitButton>Link</SubmitButton>
        </Row>
      </Form>
      {notes.map((note) => (
        <Notice key={note} tone="orange">
          {note}
        </Notice>
      ))}
    </Panel>
  );
}

function LinkedItem(props: { user: ChatUserFragment; onUnlinked: () => void }): ReactNode {
  const { id, name, keyName, keyOwnerName, linkedAt } = props.user;
  const mutate = useMutate();
  const confirm = useConfirm();

  async function unlink(): Promise<void> {
    const isSure = await confirm({
      title: `Unlink ${name}?`,
      description:
        'The results so far stay yours. Later games in that chat count under a second name.',
      confirmLabel: 'Unlink',
      isDangerous: true,
    });
    if (!isSure) return;
    await mutate(UnlinkChatUserDocument, { id }).finally(props.onUnlinked);
    toast.success(`${name} is unlinked`);
  }

  return (
    <Item
      title={name}
      details={[keyName, `run by ${keyOwnerName}`, linkedAt && `linked ${formatDate(linkedAt)}`]}
      actions={
        <Button size="small" aria-label={`Unlink ${name}`} action={unlink}>
          Unlink
        </Button>
      }
    />
  );
}
