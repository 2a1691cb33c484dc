import { CalendarPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LeagueCalendarDocument, RenewCalendarUrlDocument } from '@/generated/graphql.ts';
import {
  Button,
  ButtonLink,
  CopyField,
  Dialog,
  DialogActions,
  Loaded,
  Stack,
  toast,
  useConfirm,
  useLoad,
  usePublicUrl,
} from '@/kit/index.ts';
import { isMember, isOrganiser, type League, useLeagueChange } from '../common.ts';

function CalendarLink({ league, calendarUrl }: { league: League; calendarUrl: string }): ReactNode {
  const change = useLeagueChange();
  const confirm = useConfirm();
  const url = usePublicUrl(new URL(calendarUrl).pathname);

  async function renew(): Promise<void> {
    const isSure = await confirm({
      title: 'Make a new calendar link?',
      description: 'The old one stops working, and every member has to subscribe again.',
      confirmLabel: 'Make a new one',
      isDangerous: true,
    });
    if (!isSure) return;
    await change(RenewCalendarUrlDocument, { leagueId: league.id });
    toast.success('The calendar has a new link');
  }

  const hint = isMember(league)
    ? 'Keep it within the league: whoever has it sees the time and place of every night.'
    : 'It always holds the next night.';
  return (
    <Stack>
      <CopyField label="Calendar link" text={url} hint={hint} />
      <DialogActions>
        {isOrganiser(league) && <Button action={renew}>Make a new link</Button>}
        <ButtonLink variant="primary" href={url.replace(/^https?:/, 'webcal:')}>
          Open in my calendar
        </ButtonLink>
      </DialogActions>
    </Stack>
  );
}

function CalendarDialog({ league, onClose }: { league: League; onClose: () => void }): ReactNode {
  const load = useLoad(LeagueCalendarDocument, { id: league.id });
  return (
    <Dialog
      title="Subscribe to the calendar"
      description="New, moved and cancelled nights then follow by themselves. In Google Calendar or Outlook, paste the link where it adds a calendar from the web. Those two need this server to be on the internet."
      onClose={onClose}
    >
      <Loaded load={load}>
        {(data) =>
          data.league?.calendarUrl && (
            <CalendarLink league={league} calendarUrl={data.league.calendarUrl} />
          )
        }
      </Loaded>
    </Dialog>
  );
}

export function CalendarButton({ league, size }: { league: League; size?: 'small' }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size={size} icon={<CalendarPlus />} onClick={() => setOpen(true)}>
        Calendar
      </Button>
      {isOpen && <CalendarDialog league={league} onClose={() => setOpen(false)} />}
    </>
  );
}
