import { type ReactNode, useState } from 'react';
import type { ImportedNameLineFragment, ImportTitleInput } from '@/generated/graphql.ts';
import { Dialog, Form, FormActions, Select, Switch, TextField } from '@/kit/index.ts';

export type Found = ImportedNameLineFragment & { readonly lowestWins?: boolean };

// No name is empty.
const NEW = '';

interface MatchDialogProps {
  readonly found: Found;
  readonly noun: 'member' | 'game';
  readonly known: readonly string[];
  readonly onChoose: (choice: ImportTitleInput) => void;
  readonly onClose: () => void;
}

export function MatchDialog({
  found,
  noun,
  known,
  onChoose,
  onClose,
}: MatchDialogProps): ReactNode {
  const [match, setMatch] = useState(found.isNew ? NEW : found.countsAs);
  const [newName, setNewName] = useState(found.isNew ? found.countsAs : found.name);
  const [lowestWins, setLowestWins] = useState(found.lowestWins);
  const options = [
    { value: NEW, label: `A new ${noun}` },
    ...known.map((name) => ({ value: name, label: name })),
  ];
  const namesake = known.find((name) => name.toLowerCase() === newName.trim().toLowerCase());

  function save(): void {
    const direction = lowestWins === found.lowestWins ? {} : { lowestWins };
    onChoose({ name: found.name, countAs: match || newName, ...direction });
    onClose();
  }

  return (
    <Dialog title={found.name} onClose={onClose}>
      <Form onSubmit={save}>
        <Select label="Counts as" value={match} options={options} onChange={setMatch} />
        {match === NEW && (
          <TextField
            label={`Name of the new ${noun}`}
            hint={
              namesake &&
              `The league already has ${namesake}. A different ${noun} needs a different name.`
            }
            required
            value={newName}
            onChange={setNewName}
          />
        )}
        {lowestWins !== undefined && (
          <Switch
            label="The lowest score wins"
            hint="For places that come from scores."
            checked={lowestWins}
            onChange={setLowestWins}
          />
        )}
        <FormActions onCancel={onClose}>Use this</FormActions>
      </Form>
    </Dialog>
  );
}
