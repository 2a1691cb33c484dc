import { DateTime } from 'luxon';
import { type ReactNode, useState } from 'react';
import {
  CreateSeasonDocument,
  type LeagueSeasonFragment,
  UpdateSeasonDocument,
} from '@/generated/graphql.ts';
import {
  Choice,
  Dialog,
  Form,
  FormActions,
  Grid,
  NumberField,
  RecallNightError,
  TextField,
} from '@/kit/index.ts';
import { type League, useLeagueChange } from './common.ts';
import { SeasonTitles } from './titles/season-titles.tsx';

const schemes = [
  {
    value: 'beaten',
    label: 'By players beaten',
    description: '1 for playing, 1 for each beaten, a half for each tied.',
  },
  {
    value: 'place',
    label: 'By place',
    description: 'Your own table of points. Ties share the mean.',
  },
] as const;

function readPoints(text: string): number[] {
  const points = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  if (points.every(Number.isFinite)) return points;
  throw new RecallNightError('BAD_USER_INPUT', 'Give numbers, such as 10, 6, 3, 1.', {
    field: 'pointsByPlace',
  });
}

interface SeasonDialogProps {
  readonly league: League;
  /** Left out for a new one. */
  readonly season?: LeagueSeasonFragment;
  readonly onClose: () => void;
}

export function SeasonDialog({ league, season, onClose }: SeasonDialogProps): ReactNode {
  const change = useLeagueChange();
  const usualEnd = DateTime.fromISO(league.today).plus({ months: 3, days: -1 }).toISODate();
  const [name, setName] = useState(season?.name ?? '');
  const [startsOn, setStartsOn] = useState(season?.startsOn ?? league.today);
  const [endsOn, setEndsOn] = useState(season?.endsOn ?? usualEnd ?? '');
  const [scheme, setScheme] = useState<'beaten' | 'place'>(
    season?.pointsByPlace ? 'place' : 'beaten',
  );
  const [points, setPoints] = useState(season?.pointsByPlace?.join(', ') ?? '10, 6, 3, 1');
  const [bestNights, setBestNights] = useState(season?.bestNights ?? null);
  const [titles, setTitles] = useState(season?.titles ?? null);

  async function save(): Promise<void> {
    const pointsByPlace = scheme === 'place' ? readPoints(points) : null;
    const details = { name, startsOn, endsOn, pointsByPlace, bestNights, titles };
    if (season) await change(UpdateSeasonDocument, { input: { ...details, id: season.id } });
    else await change(CreateSeasonDocument, { input: { ...details, leagueId: league.id } });
    onClose();
  }

  return (
    <Dialog title={season ? 'Change the season' : 'New season'} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField label="Name" name="name" value={name} onChange={setName} required />
        <Grid min="9rem">
          <TextField
            label="First day"
            name="startsOn"
            type="date"
            value={startsOn}
            onChange={setStartsOn}
            required
          />
          <TextField
            label="Last day"
            name="endsOn"
            type="date"
            value={endsOn}
            onChange={setEndsOn}
            required
          />
        </Grid>
        <SeasonTitles league={league} value={titles} onChange={setTitles} />
        <Choice label="Points" value={scheme} onChange={setScheme} options={schemes} />
        {scheme === 'place' && (
          <TextField
            label="Points from first place down"
            name="pointsByPlace"
            value={points}
            onChange={setPoints}
          />
        )}
        <NumberField
          label="Best nights that count"
          name="bestNights"
          hint="So that a missed week costs nothing. Leave it empty to count them all."
          min={1}
          value={bestNights}
          onChange={setBestNights}
        />
        <FormActions onCancel={onClose}>Save the season</FormActions>
      </Form>
    </Dialog>
  );
}
