import { Globe, Link2, Lock, Star, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeckSummaryFragment } from '@/generated/graphql.ts';
import { Badge } from '@/kit/index.ts';

export function VisibilityBadge({ deck }: { deck: DeckSummaryFragment }): ReactNode {
  if (deck.deletedAt)
    return (
      <Badge tone="bad" icon={<Trash2 />}>
        Deleted
      </Badge>
    );
  if (deck.isBuiltIn)
    return (
      <Badge tone="orange" icon={<Star />}>
        Built in
      </Badge>
    );
  if (deck.visibility === 'PUBLIC')
    return (
      <Badge tone="good" icon={<Globe />}>
        Public
      </Badge>
    );
  if (deck.visibility === 'UNLISTED')
    return (
      <Badge tone="blue" icon={<Link2 />}>
        Unlisted
      </Badge>
    );
  return <Badge icon={<Lock />}>Private</Badge>;
}

export function byline({ owner, myRole }: DeckSummaryFragment): string | null {
  if (!owner || myRole === 'OWNER') return null;
  return myRole === 'EDITOR' ? `shared by ${owner.name}` : `by ${owner.name}`;
}
