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
      title: 'Make new calendar links?',
      description: 'Every member’s link stops working, and they have to subscribe again.',
      confirmLabel: 'Make new ones',
      isDangerous: true,
    });
    if (!isSure) return;
    await change(RenewCalendarUrlDocument, { leagueId: league.id });
    toast.success('Every member has a new link');
  }

  const hint = isMember(league)
    ? 'It is yours, and works while you are in the league. Whoever has it sees the time and place of every night.'
    : 'It always holds the next night.';
  return (
    <Stack>
      <CopyField label="Calendar link" text={url} hint={hint} />
      <DialogActions>
        {isOrganiser(league) && <Button action={renew}>Make new links</Button>}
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
