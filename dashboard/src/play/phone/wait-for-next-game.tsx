import { useLive } from '@/game-kit/play/live.ts';
import {
  Button,
  Dialog,
  Form,
  FormActions,
  givenNameOf,
  TextField,
  usePlayAs,
  useSession,
} from '@/kit/index.ts';
import { type ReactNode, useState } from 'react';

/** Someone who came only to watch has given no name, and would be seated as “Guest”. */
export function WaitForNextGame(props: { code: string; onWaiting: () => void }): ReactNode {
  const { client } = useLive();
  const { viewer } = useSession();
  const playAs = usePlayAs();
  const [isAsking, setAsking] = useState(false);
  const [name, setName] = useState('');
  const close = (): void => setAsking(false);
  const wait = (): Promise<void> => client.waitForNextGame(props.code).then(props.onWaiting);
  return (
    <>
      <Button
        size="small"
        variant="primary"
        action={async () => (givenNameOf(viewer) === '' ? setAsking(true) : wait())}
      >
        Join the next game
      </Button>
      {isAsking && (
        <Dialog title="Join the next game" onClose={close}>
          <Form onSubmit={() => playAs(name.trim(), wait).then(close)}>
            <TextField
              label="Your name"
              name="name"
              autoComplete="nickname"
              required
              value={name}
              onChange={setName}
            />
            <FormActions onCancel={close}>Get in line</FormActions>
          </Form>
        </Dialog>
      )}
    </>
  );
}
