import { type ReactNode, useState } from 'react';
import { type NightDeskFragment, UpdateNightDocument } from '@/generated/graphql.ts';
import { Menu, useConfirm } from '@/kit/index.ts';
import { type League, useLeagueChange } from '../common.ts';
import { CancelNightDialog, ChangeNightDialog } from './night-dialog.tsx';

export function NightMenu({
  night,
  league,
}: {
  night: NightDeskFragment;
  league: League;
}): ReactNode {
  const change = useLeagueChange();
  const confirm = useConfirm();
  const [open, setOpen] = useState<'change' | 'cancel' | null>(null);

  async function renewCode(): Promise<void> {
    const isSure = await confirm({
      title: 'Make a new QR code?',
      description: 'The old one stops working, on the TV too. Those who were approved stay so.',
      confirmLabel: 'Make a new one',
    });
    if (isSure) await change(UpdateNightDocument, { input: { id: night.id, renewCode: true } });
  }

  const dialog = { night, league, onClose: () => setOpen(null) };
  return (
    <>
      <Menu
        label="Actions for this night"
        items={[
          { label: 'Change the date, time or place', onSelect: () => setOpen('change') },
          night.code !== null && { label: 'Make a new QR code', onSelect: renewCode },
          { label: 'Cancel or delete', onSelect: () => setOpen('cancel'), isDangerous: true },
        ]}
      />
      {open === 'change' && <ChangeNightDialog {...dialog} />}
      {open === 'cancel' && <CancelNightDialog {...dialog} />}
    </>
  );
}
