import {
  CardFan,
  Form,
  Page,
  Panel,
  Stack,
  SubmitButton,
  Text,
  TextField,
  type ValueProps,
} from '@/kit/index.ts';
import { useReturnAddress } from '@/session/return-address.ts';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';

interface CredentialsPageProps {
  readonly title: string;
  readonly lead: string;
  readonly signIn: () => Promise<void>;
  readonly footer: ReactNode;
  readonly children: ReactNode;
}

/** What signing in and signing up share: a form that signs in, and the return to the last page. */
export function CredentialsPage({
  title,
  lead,
  signIn,
  footer,
  children,
}: CredentialsPageProps): ReactNode {
  const router = useRouter();
  const next = useReturnAddress();

  async function enter(): Promise<void> {
    await signIn();
    router.replace(next);
  }

  return (
    <Page title={title} width="narrow" hideHeading>
      <Stack gap={2} align="center">
        <CardFan />
        <Text as="p" size="title" aria-hidden>
          {title}
        </Text>
        <Text as="p" soft>
          {lead}
        </Text>
      </Stack>
      <Panel>
        <Form onSubmit={enter}>
          {children}
          <SubmitButton size="large">{title}</SubmitButton>
        </Form>
      </Panel>
      <Stack align="center">
        <Text as="p" soft>
          {footer}
        </Text>
      </Stack>
    </Page>
  );
}

export function UsernameField(props: ValueProps): ReactNode {
  return (
    <TextField
      name="username"
      label="Username"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}
