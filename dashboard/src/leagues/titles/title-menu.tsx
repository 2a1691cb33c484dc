import { type ReactNode, useState } from 'react';
import {
  type LeagueTitleLineFragment,
  MergeLeagueTitlesDocument,
  UpdateLeagueTitleDocument,
} from '@/generated/graphql.ts';
import {
  Dialog,
  Form,
  FormActions,
  Menu,
  plural,
  Select,
  Switch,
  TextField,
  toast,
} from '@/kit/index.ts';
import { type League, useLeagueChange } from '../common.ts';
import { titleOptions } from './options.ts';

interface TitleProps {
  readonly league: League;
  readonly title: LeagueTitleLineFragment;
}

type DialogProps = TitleProps & { readonly onClose: () => void };

function ChangeDialog({ league, title, onClose }: DialogProps): ReactNode {
  const change = useLeagueChange();
  const [name, setName] = useState(title.name);
  const [lowestWins, setLowestWins] = useState(title.lowestWins);
  const input = { leagueId: league.id, title: title.name, name, lowestWins };
  return (
    <Dialog title={`Change ${title.name}`} onClose={onClose}>
      <Form onSubmit={() => change(UpdateLeagueTitleDocument, { input }).then(onClose)}>
        <TextField label="Name" name="name" value={name} onChange={setName} required />
        <Switch
          label="The lowest score wins"
          hint="For results to come. Earlier ones keep their places."
          checked={lowestWins}
          onChange={setLowestWins}
        />
        <FormActions onCancel={onClose}>Save</FormActions>
      </Form>
    </Dialog>
  );
}

function MergeDialog({ league, title, onClose }: DialogProps): ReactNode {
  const change = useLeagueChange();
  const [keep, setKeep] = useState('');
  const others = league.titles.filter(({ name }) => name !== title.name);
  async function merge(): Promise<void> {
    await change(MergeLeagueTitlesDocument, { leagueId: league.id, keep, drop: title.name });
    toast.success(`Merged into ${keep}`);
    onClose();
  }
  return (
    <Dialog
      title={`Merge ${title.name}`}
      description={`For one game under two names. The game that you choose gets this one’s ${plural(title.resultCount, 'result')}, and its ratings are worked out again. It cannot be undone.`}
      onClose={onClose}
    >
      <Form onSubmit={merge}>
        <Select
          label="The game to keep"
          name="keep"
          required
          value={keep}
          onChange={setKeep}
          options={[{ value: '', label: 'Choose…' }, ...titleOptions(others)]}
        />
        <FormActions onCancel={onClose}>Merge</FormActions>
      </Form>
    </Dialog>
  );
}

export function TitleMenu({ league, title }: TitleProps): ReactNode {
  const [open, setOpen] = useState<'change' | 'merge' | null>(null);
  const dialog = { league, title, onClose: () => setOpen(null) };
  return (
    <>
      <Menu
        label={`Actions for ${title.name}`}
        items={[
          { label: 'Rename or change', onSelect: () => setOpen('change') },
          { label: 'Merge into…', onSelect: () => setOpen('merge') },
        ]}
      />
      {open === 'change' && <ChangeDialog {...dialog} />}
      {open === 'merge' && <MergeDialog {...dialog} />}
    </>
  );
}
