import { type ReactNode, useState } from 'react';
import {
  type LeaguePersonFragment,
  type LeagueRole,
  ReleaseLeagueMemberDocument,
  RenameLeagueMemberDocument,
  SetLeagueMemberRetiredDocument,
  SetLeagueMemberRoleDocument,
} from '@/generated/graphql.ts';
import { Dialog, Form, FormActions, Menu, TextField, toast, useConfirm } from '@/kit/index.ts';
import { isOrganiser, type League, useLeagueChange } from '../common.ts';
import { useLeaveLeague } from '../leaving.ts';
import { MergeDialog } from './merge-dialog.tsx';

interface MemberProps {
  readonly league: League;
  readonly member: LeaguePersonFragment;
  readonly people: readonly LeaguePersonFragment[];
}

type DialogProps = Pick<MemberProps, 'member'> & { readonly onClose: () => void };

function RenameDialog({ member, onClose }: DialogProps): ReactNode {
  const change = useLeagueChange();
  const [name, setName] = useState(member.name);
  return (
    <Dialog title={`Rename ${member.name}`} onClose={onClose}>
      <Form
        onSubmit={() => change(RenameLeagueMemberDocument, { id: member.id, name }).then(onClose)}
      >
        <TextField label="Name" name="name" value={name} onChange={setName} required />
        <FormActions onCancel={onClose}>Rename</FormActions>
      </Form>
    </Dialog>
  );
}

export function MemberMenu({ league, member, people }: MemberProps): ReactNode {
  const { id, name, role, isRetired, player } = member;
  const change = useLeagueChange();
  const confirm = useConfirm();
  const leaveLeague = useLeaveLeague();
  const [open, setOpen] = useState<'rename' | 'merge' | null>(null);
  const isMe = league.me?.id === id;
  const amOwner = league.me?.role === 'OWNER';
  const amOrganiser = isOrganiser(league);
  if (!isMe && !amOrganiser) return null;

  const setRole = (to: LeagueRole) => () => change(SetLeagueMemberRoleDocument, { id, role: to });

  async function handOver(): Promise<void> {
    const description = 'You stay on as an organiser. Only they can give it back.';
    if (
      await confirm({ title: `Make ${name} the owner?`, description, confirmLabel: 'Hand it over' })
    ) {
      await setRole('OWNER')();
    }
  }

  async function leave(): Promise<void> {
    const isSure = await confirm({
      title: `Leave ${league.name}?`,
      description: `Your results stay, under the name ${name}. To come back you need an invite link.`,
      confirmLabel: 'Leave',
      isDangerous: true,
    });
    if (!isSure) return;
    await leaveLeague(() => change(ReleaseLeagueMemberDocument, { id }));
    toast.success(`You have left ${league.name}`);
  }

  async function release(): Promise<void> {
    const isSure = await confirm({
      title: `Take ${player?.name} out of the league?`,
      description: `The name ${name} and its results stay, and can be claimed again from an invite link.`,
      confirmLabel: 'Free the name',
      isDangerous: true,
    });
    if (isSure) await change(ReleaseLeagueMemberDocument, { id });
  }

  const mayRise = amOwner && !isMe && player?.isGuest === false;
  const mayRelease =
    player !== null && role !== 'OWNER' && (isMe || amOwner || role !== 'ORGANISER');
  const dialog = { member, onClose: () => setOpen(null) };
  return (
    <>
      <Menu
        label={`Actions for ${name}`}
        items={[
          { label: 'Rename', onSelect: () => setOpen('rename') },
          amOrganiser && { label: 'Merge into…', onSelect: () => setOpen('merge') },
          amOrganiser &&
            role === 'VISITOR' && { label: 'Make a member', onSelect: setRole('MEMBER') },
          mayRise &&
            role !== 'ORGANISER' && { label: 'Make an organiser', onSelect: setRole('ORGANISER') },
          amOwner &&
            role === 'ORGANISER' && {
              label: 'Make an ordinary member',
              onSelect: setRole('MEMBER'),
            },
          mayRise && { label: 'Make the owner', onSelect: handOver },
          amOrganiser && {
            label: isRetired ? 'Bring back' : 'Retire',
            onSelect: () => change(SetLeagueMemberRetiredDocument, { id, isRetired: !isRetired }),
          },
          mayRelease && {
            label: isMe ? 'Leave the league' : 'Free the name',
            onSelect: isMe ? leave : release,
            isDangerous: true,
          },
        ]}
      />
      {open === 'rename' && <RenameDialog {...dialog} />}
      {open === 'merge' && <MergeDialog {...dialog} people={people} />}
    </>
  );
}
