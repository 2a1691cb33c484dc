import { currentSdk } from '@/api/client.ts';
import { useMutate } from '@/api/hooks.ts';
import { setToken } from '@/api/token.ts';
import { SignUpDocument } from '@/generated/graphql.ts';
import { deviceName } from './device.ts';
import { useSession } from './session.tsx';

interface NewAccount {
  readonly username: string;
  readonly password: string;
  readonly name?: string | null;
}

/** Makes an account, and signs in to it. */
export function useSignUp(): (account: NewAccount) => Promise<void> {
  const { viewer } = useSession();
  const mutate = useMutate();
  return async (account) => {
    const asGuest = currentSdk();
    const { signUp } = await mutate(SignUpDocument, { ...account, device: deviceName() });
    setToken(signUp.token);
    // The server leaves a guest's token working for clients that go on with it. This one does not.
    // The account is made either way, and a login that is left over can be ended on its page.
    if (signUp.player.id === viewer?.id) await asGuest.signOut().catch(() => undefined);
  };
}
