import { FLAG_REASONS } from '@/game-kit/flag-reasons.ts';
import {
  type DeckFlagsQuery,
  DismissPromptFlagDocument,
  RewordPromptDocument,
} from '@/generated/graphql.ts';
import {
  Button,
  Dialog,
  EmptyState,
  Form,
  FormActions,
  formatDate,
  Item,
  ItemList,
  type Load,
  Loaded,
  Panel,
  plural,
  TextArea,
  useMutate,
} from '@/kit/index.ts';
import { type ReactNode, useState } from 'react';

type Flag = NonNullable<NonNullable<DeckFlagsQuery['deck']>['flags']>[number];

function MendDialog({
  id,
  flag,
  onClose,
}: {
  id: string;
  flag: Flag;
  onClose: () => void;
}): ReactNode {
  const mutate = useMutate();
  const { cardId, color, text: was } = flag;
  const [text, setText] = useState(was);
  async function save(): Promise<void> {
    await mutate(RewordPromptDocument, { id, edit: { cardId, color, was, text } });
    onClose();
  }
  return (
    <Dialog
      title="Mend the prompt"
      description="Its flag goes once the wording changes."
      onClose={onClose}
    >
      <Form onSubmit={save}>
        <TextArea
          label="Prompt"
          name="text"
          hint="Empty it to remove the prompt."
          maxLength={500}
          autoFocus
          value={text}
          onChange={setText}
        />
        <FormActions onCancel={onClose}>Save</FormActions>
      </Form>
    </Dialog>
  );
}

function describe({ count, reasons, lastFlaggedAt, color }: Flag): string[] {
  const words = FLAG_REASONS.filter(([reason]) => reasons.includes(reason)).map(([, word]) => word);
  const why = words.length > 0 ? ` as ${words.join(', ')}` : '';
  return [
    color === 'BLUE' ? 'Blue' : 'Purple',
    `flagged by ${plural(count, 'player')}${why}`,
    formatDate(lastFlaggedAt),
  ];
}

export function FlagsTab({ id, load }: { id: string; load: Load<DeckFlagsQuery> }): ReactNode {
  const mutate = useMutate();
  const [mending, setMending] = useState<Flag | null>(null);
  return (
    <>
      <Loaded load={load}>
        {({ deck }) =>
          deck?.flags?.length ? (
            <Panel
              title="Flagged at the table"
              description="Mend each prompt, or keep it as it is."
            >
              <ItemList label="Flagged prompts">
                {deck.flags.map((flag) => (
                  <Item
                    key={`${flag.cardId} ${flag.color}`}
                    title={flag.text}
                    details={describe(flag)}
                    actions={
                      <>
                        <Button size="small" onClick={() => setMending(flag)}>
                          Mend
                        </Button>
                        <Button
                          size="small"
                          action={() =>
                            mutate(DismissPromptFlagDocument, {
                              id,
                              cardId: flag.cardId,
                              color: flag.color,
                            })
                          }
                        >
                          Dismiss
                        </Button>
                      </>
                    }
                  />
                ))}
              </ItemList>
            </Panel>
          ) : (
            <EmptyState title="No prompt is flagged" symbol="!">
              In a game, the distracted player or the host can flag a prompt for you.
            </EmptyState>
          )
        }
      </Loaded>
      {mending && <MendDialog id={id} flag={mending} onClose={() => setMending(null)} />}
    </>
  );
}
