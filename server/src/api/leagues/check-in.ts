import { Ctx, Field, ObjectType } from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';
import type { CheckIn as CheckInRow } from '../../db/generated/client.ts';
import type { LeagueView } from '../../leagues/snapshot/view.ts';
import { Player } from '../accounts/types.ts';
import type { Context } from '../context.ts';
import { CheckInStatusEnum } from './enums.ts';
import { LeagueMember } from './member.ts';

@ObjectType({ description: 'A request to play as a member for one night.' })
export class CheckIn {
  @Field(() => LeagueMember, { description: 'The name that was tapped.' })
  readonly member: LeagueMember;

  @Field(() => CheckInStatusEnum, { description: 'Where it stands.' })
  readonly status: string;

  private readonly playerId: string;

  constructor(view: LeagueView, row: CheckInRow) {
    this.member = LeagueMember.withId(view, row.memberId);
    this.status = row.status;
    this.playerId = row.playerId;
  }

  @Field(() => Player, { description: 'Who tapped it.' })
  player(@Ctx() { services }: Context): Profile | Promise<Profile | null> {
    return services.players.find(this.playerId);
  }
}
