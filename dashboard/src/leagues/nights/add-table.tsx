import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AddTableDocument, type NightDeskFragment } from '@/generated/graphql.ts';
import { Button, Dialog, Form, FormActions, Notice, Text, useMutate } from '@/kit/index.ts';
import { namesOf } from '../common.ts';
import { NameChips } from '../parts.tsx';
import { hasMember, isWaiting, latestRound, withoutTable } from './tables.ts';

interface AddTableProps {
  readonly night: NightDeskFragment;
}

function AddTableDialog({ night, onClose }: AddTableProps & { onClose: () => void }): ReactNode {
  const mutate = useMutate();
  const unplaced = withoutTable(night);
  const [tapped, setTapped] = useState(() => unplaced.map(({ id }) => id));
  const groups = [
    { label: 'With no table', people: unplaced },
    ...latestRound(night.tables)
      .filter((table) => isWaiting(table) && table.stage === null)
      .map(({ number, members }) => ({
        label: `From table ${number}`,
        people: members.filter(({ id }) => hasMember(night.attendees, id)),
      })),
  ].filter(({ people }) => people.length > 0);
  // Someone may have left, or been dealt in, since they were tapped.
  const memberIds = tapped.filter((id) => groups.some(({ people }) => hasMember(people, id)));
  const toggle = (id: string): void =>
    setTapped(tapped.includes(id) ? tapped.filter((other) => other !== id) : [...tapped, id]);

  async function add(): Promise<void> {
    await mutate(AddTableDocument, { nightId: night.id, memberIds });
    onClose();
  }

  return (
    <Dialog
      title="Add a table"
      description="It plays the same game as the rest of the round. Choose two or more people."
      onClose={onClose}
    >
      <Form onSubmit={add}>
        {groups.map(({ label, people }) => (
          <div key={label}>
            <Text soft size="small">
              {label}
            </Text>
            <NameChips
              label={label}
              people={people}
              isOn={(id) => memberIds.includes(id)}
              onTap={({ id }) => toggle(id)}
            />
          </div>
        ))}
        <FormActions onCancel={onClose} disabled={memberIds.length < 2}>
          Add the table
        </FormActions>
      </Form>
    </Dialog>
  );
}

/** Names those whom the round leaves out, and offers one more table. */
export function AddTable({ night }: AddTableProps): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const tables = latestRound(night.tables);
  const unplaced = withoutTable(night);
  const button = (
    <Button size="small" icon={<Plus />} onClick={() => setAdding(true)}>
      Add a table
    </Button>
  );
  // Most people sit a final out.
  if (tables.some(({ stage }) => stage !== null)) return null;
  return (
    <>
      {unplaced.length > 0 ? (
        <Notice tone="orange" action={button}>
          With no table in this round: {namesOf(unplaced)}.
        </Notice>
      ) : (
        tables.some(isWaiting) && <div>{button}</div>
      )}
      {isAdding && <AddTableDialog night={night} onClose={() => setAdding(false)} />}
    </>
  );
}
