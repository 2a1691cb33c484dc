import { Globe, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { replayAddress } from '@/game-kit/words.ts';
import { type ReplayGameFragment, SetReplayPublicDocument } from '@/generated/graphql.ts';
import {
  Badge,
  Button,
  CopyField,
  Dialog,
  Switch,
  toastFailure,
  useMutate,
  usePublicUrl,
  useSession,
} from '@/kit/index.ts';

export function ShareButton({ game }: { game: ReplayGameFragment }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {game.isPublic && (
        <Badge tone="good" icon={<Globe />}>
          Public
        </Badge>
      )}
      <Button icon={<Share2 />} onClick={() => setOpen(true)}>
        Share
      </Button>
      {isOpen && <ShareDialog game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({
  game,
  onClose,
}: {
  game: ReplayGameFragment;
  onClose: () => void;
}): ReactNode {
  const mutate = useMutate();
  const { viewer } = useSession();
  const url = usePublicUrl(replayAddress(game.id));
  const mayChoose =
    game.status === 'FINISHED' &&
    (viewer?.id === game.host.id || (game.isPublic && viewer?.isAdmin));
  const audience = game.isPublic
    ? 'Anyone with the link can watch it, without signing in.'
    : 'Only those who played, hosted or watched can open it, along with its league and admins.';
  return (
    <Dialog title="Share this replay" description={audience} onClose={onClose}>
      {mayChoose && (
        <Switch
          label="Public replay"
          hint="It shows everyone’s names, answers and phrases."
          checked={game.isPublic}
          onChange={(isPublic) =>
            void mutate(SetReplayPublicDocument, { gameId: game.id, isPublic }).catch(toastFailure)
          }
        />
      )}
      <CopyField label="Link" text={url} />
    </Dialog>
  );
}
