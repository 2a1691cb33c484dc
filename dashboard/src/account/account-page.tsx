'use client';
import { KeyRound, LogOut, MessagesSquare, MonitorSmartphone, UserRound } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button, RequireSignIn, Page, Tabs, useConfirm, useSession, useTab } from '@/kit/index.ts';
import { ApiKeys } from './api-keys.tsx';
import { ChatLinks } from './chat-links.tsx';
import { Logins } from './logins.tsx';
import { Profile } from './profile.tsx';

const tabs = [
  { id: 'profile', label: 'Profile', icon: <UserRound /> },
  { id: 'logins', label: 'Logins', icon: <MonitorSmartphone /> },
  { id: 'chat', label: 'Chat', icon: <MessagesSquare /> },
  { id: 'keys', label: 'API keys', icon: <KeyRound /> },
] as const;

export function AccountPage(): ReactNode {
  const { viewer } = useSession();
  const tab = useTab(tabs);
  return (
    <Page
      title="Account"
      width="medium"
      actions={viewer && <SignOutButton isGuest={viewer.isGuest} />}
    >
      <RequireSignIn needs="player" to="see your account">
        <Tabs label="Account" tabs={tabs} current={tab} />
        {tab === 'profile' && <Profile />}
        {tab === 'logins' && <Logins />}
        {tab === 'chat' && (
          <RequireSignIn needs="account" to="link a chat user">
            <ChatLinks />
          </RequireSignIn>
        )}
        {tab === 'keys' && (
          <RequireSignIn needs="account" to="get API keys">
            <ApiKeys />
          </RequireSignIn>
        )}
      </RequireSignIn>
    </Page>
  );
}

function SignOutButton({ isGuest }: { isGuest: boolean }): ReactNode {
  const { signOut } = useSession();
  const confirm = useConfirm();
  const router = useRouter();

  async function leave(): Promise<void> {
    const isSure =
      !isGuest ||
      (await confirm({
        title: 'Sign out for good?',
        description:
          'A guest has no password, so there is no way back to your games. Make an account first to keep them.',
        confirmLabel: 'Sign out',
        isDangerous: true,
      }));
    if (!isSure) return;
    await signOut();
    router.replace('/');
  }

  return (
    <Button icon={<LogOut />} action={leave}>
      Sign out
    </Button>
  );
}
