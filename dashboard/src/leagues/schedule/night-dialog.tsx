import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import {
  CreateNightDocument,
  DeleteNightDocument,
  type NightInterval,
  type NightScheduleFragment,
  UpdateNightDocument,
} from '@/generated/graphql.ts';
import {
  Button,
  Choice,
  Dialog,
  DialogActions,
  Form,
  FormActions,
  Notice,
  plural,
  Stack,
  TextField,
  toast,
  type ValueProps,
} from '@/kit/index.ts';
import { type League, paths, useLeagueChange } from '../common.ts';
import type { NightPlan } from './words.ts';

interface DialogProps {
  readonly league: League;
  readonly onClose: () => void;
}

type NightDialogProps = DialogProps & { readonly night: NightScheduleFragment };

function PlanFields({
  league,
  value,
  onChange,
}: ValueProps<NightPlan> & { league: League }): ReactNode {
  return (
    <>
      <TextField
        label="Date"
        name="date"
        type="date"
        required
        value={value.date}
        onChange={(date) => onChange({ ...value, date })}
      />
      <TextField
        label="Start time"
        name="startTime"
        type="time"
        hint={`Optional. By the clock in ${league.timeZone.replaceAll('_', ' ')}.`}
        value={value.startTime ?? ''}
        onChange={(startTime) => onChange({ ...value, startTime: startTime || null })}
      />
      <TextField
        label="Place"
        name="place"
        value={value.place ?? ''}
        onChange={(place) => onChange({ ...value, place: place || null })}
      />
    </>
  );
}

function WhichNights({
  night,
  value,
  onChange,
}: ValueProps<boolean> & { night: NightScheduleFragment }): ReactNode {
  return (
    night.laterInSeries > 0 && (
      <Choice
        label="Which nights"
        value={value ? 'later' : 'one'}
        onChange={(which) => onChange(which === 'later')}
        options={[
          { value: 'one', label: 'Only this one' },
          { value: 'later', label: `This and ${night.laterInSeries} later` },
        ]}
      />
    )
  );
}

/** `usual` is a night whose time and place to offer. */
export function NewNightDialog({
  league,
  usual,
  onClose,
}: DialogProps & { usual?: NightPlan }): ReactNode {
  const change = useLeagueChange();
  const router = useRouter();
  const { startTime = null, place = null } = usual ?? {};
  const [plan, setPlan] = useState<NightPlan>({ date: league.today, startTime, place });
  const [every, setEvery] = useState<NightInterval | ''>('');
  const season = league.seasons.find(({ status }) => status === 'RUNNING');
  const [until, setUntil] = useState(season?.endsOn ?? '');

  async function save(): Promise<void> {
    const input = { ...plan, leagueId: league.id, repeat: every ? { every, until } : null };
    const { createNight } = await change(CreateNightDocument, { input });
    if (!every) return router.push(paths.night(createNight.id));
    toast.success(`Planned ${plural(createNight.laterInSeries + 1, 'night')}`);
    onClose();
  }

  return (
    <Dialog title="New game night" onClose={onClose}>
      <Form onSubmit={save}>
        <PlanFields league={league} value={plan} onChange={setPlan} />
        <Choice<NightInterval | ''>
          label="Repeat"
          value={every}
          onChange={setEvery}
          options={[
            { value: '', label: 'Never' },
            { value: 'WEEK', label: 'Weekly' },
            { value: 'FORTNIGHT', label: 'Fortnightly' },
          ]}
        />
        {every && (
          <TextField
            label="Until"
            name="until"
            type="date"
            required
            hint="A later day that already has a night is left as it is."
            value={until}
            onChange={setUntil}
          />
        )}
        <FormActions onCancel={onClose}>{every ? 'Save the nights' : 'Save the night'}</FormActions>
      </Form>
    </Dialog>
  );
}

export function ChangeNightDialog({ league, night, onClose }: NightDialogProps): ReactNode {
  const change = useLeagueChange();
  const [before] = useState<NightPlan>(night);
  const [plan, setPlan] = useState(before);
  const [andLater, setAndLater] = useState(false);
  const isMoved = plan.date !== before.date;

  function save(): Promise<void> {
    // Only what was changed, so that a later night keeps a time or place of its own.
    const changed = <Name extends keyof NightPlan>(name: Name): NightPlan[Name] | undefined =>
      plan[name] === before[name] ? undefined : plan[name];
    const changes = {
      date: changed('date'),
      startTime: changed('startTime'),
      place: changed('place'),
    };
    return change(UpdateNightDocument, { input: { id: night.id, ...changes, andLater } }).then(
      onClose,
    );
  }

  return (
    <Dialog title="Change the night" onClose={onClose}>
      <Form onSubmit={save}>
        <PlanFields league={league} value={plan} onChange={setPlan} />
        <WhichNights night={night} value={andLater} onChange={setAndLater} />
        {isMoved && (andLater || night.rsvps.length > 0) && (
          <Notice>
            {andLater && 'The later nights move by as many days. '}Members will need to say again
            whether they are coming.
          </Notice>
        )}
        <FormActions onCancel={onClose}>Save the night</FormActions>
      </Form>
    </Dialog>
  );
}

export function CancelNightDialog({ league, night, onClose }: NightDialogProps): ReactNode {
  const change = useLeagueChange();
  const router = useRouter();
  const [andLater, setAndLater] = useState(false);

  async function cancel(): Promise<void> {
    await change(DeleteNightDocument, { id: night.id, andLater });
    router.replace(paths.league(league.id, 'nights'));
  }

  return (
    <Dialog
      title="Cancel this night?"
      description="It is deleted, and calendars show it as cancelled. Any results stay in the league."
      onClose={onClose}
    >
      <Stack>
        <WhichNights night={night} value={andLater} onChange={setAndLater} />
        <DialogActions>
          <Button onClick={onClose}>Keep it</Button>
          <Button variant="danger" action={cancel}>
            {andLater ? `Cancel ${plural(night.laterInSeries + 1, 'night')}` : 'Cancel the night'}
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
