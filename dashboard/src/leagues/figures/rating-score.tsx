import type { ReactNode } from 'react';
import type { LeagueRatingFragment } from '@/generated/graphql.ts';
import { Badge } from '@/kit/index.ts';

export function RatingScore({ rating }: { rating: LeagueRatingFragment }): ReactNode {
  return (
    <>
      {rating.isProvisional && <Badge>provisional</Badge>} <strong>{rating.score}</strong>
    </>
  );
}
