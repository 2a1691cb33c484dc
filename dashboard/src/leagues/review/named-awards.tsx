import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  DeleteSeasonAwardDocument,
  type ReviewAwardFragment,
  SetSeasonAwardDocument,
} from '@/generated/graphql.ts';
import {
  Button,
  Dialog,
  Form,
  FormActions,
  Menu,
  Panel,
  TextField,
  useConfirm,
} from '@/kit/index.ts';
import { type League, namesOf, useLeagueChange } from '../common.ts';
import styles from '../leagues.module.css';
import { NameChips } from '../parts.tsx';
import type { Season } from './common.ts';

interface SeasonProps {
  readonly league: League;
  readonly season: Season;
}

interface AwardDialogProps extends SeasonProps {
  readonly award: ReviewAwardFragment | null;
  readonly onClose: () => void;
}

function AwardDialog({ league, season, award, onClose }: AwardDialogProps): ReactNode {
  const change = useLeagueChange();
  const [title, setTitle] = useState(award?.title ?? '');
  const [note, setNote] = useState(award?.summary ?? '');
  const [memberIds, setMemberIds] = useState(award?.winners.map(({ id }) => id) ?? []);
  const played = new Set(season.review.standings.map(({ member }) => member.id));
  const people = league.members.filter(
    ({ id, isRetired }) =>
      !isRetired || played.has(id) || award?.winners.some((one) => one.id === id),
  );

  async function save(): Promise<void> {
    const input = { seasonId: season.id, id: award?.id, title, note, memberIds };
    await change(SetSeasonAwardDocument, { input });
    onClose();
  }

  return (
    <Dialog
      title={award ? 'Change the award' : 'Name an award'}
      description={league.isPublic && 'The league is public, so anyone can read it.'}
      onClose={onClose}
    >
      <Form onSubmit={save}>
        <TextField
          label="Award"
          name="title"
          placeholder="Best snacks"
          required
          value={title}
          onChange={setTitle}
        />
        <NameChips
          label="Who gets it"
          people={people}
          isOn={(id) => memberIds.includes(id)}
          onTap={({ id }) =>
            setMemberIds((ids) =>
              ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id],
            )
          }
        />
        <TextField label="What for" name="note" hint="Optional." value={note} onChange={setNote} />
        <FormActions onCancel={onClose}>Save the award</FormActions>
      </Form>
    </Dialog>
  );
}

export function NamedAwards({ league, season }: SeasonProps): ReactNode {
  const change = useLeagueChange();
  const confirm = useConfirm();
  const [editing, setEditing] = useState<{ award: ReviewAwardFragment | null } | null>(null);

  async function remove(id: string, title: string): Promise<void> {
    if (
      await confirm({
        title: `Delete ${title}?`,
        confirmLabel: 'Delete the award',
        isDangerous: true,
      })
    )
      await change(DeleteSeasonAwardDocument, { seasonId: season.id, id });
  }

  const add = (
    <Button icon={<Plus />} onClick={() => setEditing({ award: null })}>
      Name an award
    </Button>
  );
  return (
    <Panel title="Your own awards" description="For all that results cannot tell." actions={add}>
      <ul className={styles.lines}>
        {season.review.awards.map((award) => {
          const { id, title, winners } = award;
          return (
            id !== null && (
              <li key={id}>
                <span className={styles.person}>
                  {title}: {namesOf(winners)}
                </span>
                <Menu
                  label={`Actions for ${title}`}
                  items={[
                    { label: 'Change', onSelect: () => setEditing({ award }) },
                    { label: 'Delete', onSelect: () => remove(id, title), isDangerous: true },
                  ]}
                />
              </li>
            )
          );
        })}
      </ul>
      {editing && (
        <AwardDialog
          league={league}
          season={season}
          {...editing}
          onClose={() => setEditing(null)}
        />
      )}
    </Panel>
  );
}
