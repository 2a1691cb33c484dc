import { type ReactNode, useState } from 'react';
import {
  type LeaguePersonFragment as Person,
  MergeLeagueMembersDocument,
} from '@/generated/graphql.ts';
import { Choice, Dialog, Form, FormActions, Notice, Select } from '@/kit/index.ts';
import { useLeagueChange } from '../common.ts';

type Claimed = Person & { readonly player: NonNullable<Person['player']> };

function isClaimed(person: Person | undefined): person is Claimed {
  return Boolean(person?.player);
}

/** Who has the most to lose by leaving. */
function weightOf({ role, player }: Claimed): number {
  if (role === 'OWNER') return 3;
  if (role === 'ORGANISER') return 2;
  return player.isGuest ? 0 : 1;
}

function describe({ name, player }: Claimed): string {
  return `${name}’s ${player.isGuest ? 'phone' : 'account'}`;
}

interface MergeDialogProps {
  readonly member: Person;
  readonly people: readonly Person[];
  readonly onClose: () => void;
}

export function MergeDialog({ member, people, onClose }: MergeDialogProps): ReactNode {
  const change = useLeagueChange();
  const [keepId, setKeepId] = useState('');
  const [chosenId, setChosenId] = useState('');
  const others = people.filter(({ id }) => id !== member.id);
  const keep = others.find(({ id }) => id === keepId);
  const claims = keep ? [member, keep].filter(isClaimed) : [];
  const [usual] = claims.toSorted((a, b) => weightOf(b) - weightOf(a));
  const staying = claims.find(({ id }) => id === chosenId) ?? usual;
  const leaving = claims.find((claim) => claim !== staying);

  function merge(): Promise<void> {
    const variables = { keepId, dropId: member.id, playerId: staying?.player.id };
    return change(MergeLeagueMembersDocument, variables).then(onClose);
  }

  return (
    <Dialog
      title={`Merge ${member.name}`}
      description="For one person under two names. Their results move to the name that you choose. It cannot be undone."
      onClose={onClose}
    >
      <Form onSubmit={merge}>
        <Select
          label="The name to keep"
          name="keepId"
          required
          value={keepId}
          onChange={setKeepId}
          options={[
            { value: '', label: 'Choose…' },
            ...others.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
        {staying && leaving && usual?.role !== 'OWNER' && (
          <Choice
            label="Which one stays in the league"
            name="playerId"
            value={staying.id}
            onChange={setChosenId}
            options={claims.map((claim) => ({
              value: claim.id,
              label: describe(claim),
              description: `Signed in as ${claim.player.name}`,
            }))}
          />
        )}
        {keep && staying && (
          <Notice>
            {describe(staying)} stays in the league as {keep.name}.
            {leaving &&
              ` ${describe(leaving)} leaves it, though its games still count for ${keep.name}.`}
            {leaving?.role === 'ORGANISER' &&
              staying.role !== 'ORGANISER' &&
              staying.role !== 'OWNER' &&
              ` ${keep.name} will be an ordinary member, not an organiser.`}
          </Notice>
        )}
        <FormActions onCancel={onClose}>Merge</FormActions>
      </Form>
    </Dialog>
  );
}
