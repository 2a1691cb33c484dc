import { Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
import type { GameView } from '../../engine/rules/view.ts';
import {
  awaitedAt,
  holdUpAt,
  type NightState,
  resultAt,
  type Table,
  unseatedAt,
} from '../../leagues/nights/night-state.ts';
import type { Night as NightRow } from '../../leagues/snapshot/rows.ts';
import type { Seen } from '../../leagues/snapshot/view.ts';
import type { Context } from '../context.ts';
import { ShortList } from '../fields/needs.ts';
import { GameKindEnum, GameStatusEnum } from '../games/enums.ts';
import { Game } from '../games/game.ts';
import { DateTimeScalar } from '../scalars.ts';
import { FinalStageEnum, stageOfTable } from './final.ts';
import { LeagueMember } from './member.ts';
import { LeagueResult } from './result.ts';

@ObjectType({ description: 'One table in one round of a night.' })
export class NightTable {
  @Field(() => ID, { description: 'Unique among tables.' })
  readonly id: string;

  @Field(() => Int, { description: 'Counts from 1 on each night.' })
  readonly round: number;

  @Field(() => Int, { description: 'Counts from 1 in each round.' })
  readonly number: number;

  @Field(() => GameKindEnum, { description: 'Which game is played.' })
  readonly kind: string;

  @Field(() => String, { description: 'What the game is called.' })
  readonly title: string;

  @Field(() => DateTimeScalar, {
    nullable: true,
    description: 'When its round opened. Null for a round that 0.1.0 opened.',
  })
  readonly openedAt: Date | null;

  @Field(() => FinalStageEnum, { nullable: true, description: "Set in a season's final." })
  readonly stage: string | null;

  @Field(() => Boolean, { description: 'True if it has no game, and its result is typed in.' })
  readonly hasRealCards: boolean;

  @ShortList(() => [LeagueMember], 'Who belongs at it.')
  readonly members: LeagueMember[];

  @ShortList(() => [LeagueMember], 'Those who get no seat until they check in.')
  readonly awaited: LeagueMember[];

  @Field(() => GameStatusEnum, {
    nullable: true,
    description: "Its game's status. Null with real cards.",
  })
  readonly status: string | null;

  @Field(() => LeagueResult, { nullable: true, description: 'Its result, unless that is void.' })
  readonly result: LeagueResult | null;

  @Field(() => ID, {
    nullable: true,
    description: 'The id of `game`, which is cheaper to ask for.',
  })
  readonly gameId: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Why `startRound` passes over its lobby, in words. Null if nothing holds it up.',
  })
  readonly holdUp: string | null;

  constructor(
    private readonly seen: Seen<NightRow>,
    private readonly nightState: NightState,
    private readonly table: Table,
  ) {
    const { view, it: night } = seen;
    const { roster } = view.snapshot;
    const members = roster.getAll(table.memberIds);
    const result = resultAt(view.snapshot, night, table);
    this.id = table.id;
    this.round = table.round;
    this.number = table.number;
    const title = view.snapshot.titles.of(table);
    this.kind = title.kind;
    this.title = title.name;
    this.stage = stageOfTable(view, table.id);
    this.hasRealCards = table.hasRealCards;
    this.openedAt = table.openedAt;
    this.members = LeagueMember.all(view, members);
    this.awaited = LeagueMember.all(view, awaitedAt(roster, nightState, table));
    this.holdUp = holdUpAt(roster, nightState, table);
    this.status = table.game?.status ?? null;
    this.gameId = table.game?.id ?? null;
    this.result = result ? new LeagueResult({ view, it: result }) : null;
  }

  @Field(() => Game, {
    nullable: true,
    description: 'Null with real cards, or if the caller may not see it.',
  })
  game(@Ctx() { services, caller }: Context): Promise<GameView | null> | null {
    return this.gameId === null ? null : services.games.find(caller, this.gameId);
  }

  @ShortList(() => [LeagueMember], {
    description:
      'Its members who have no seat in its game, as after leaving the lobby. Empty before the latest round.',
  })
  async unseated(@Ctx() { services }: Context): Promise<LeagueMember[]> {
    const { nightState, table, gameId } = this;
    const { view } = this.seen;
    const isLatest = table.round === nightState.tables.at(-1)?.round;
    const seats =
      isLatest && gameId !== null ? await services.leagues.tableChanges.seatsIn(gameId) : null;
    return LeagueMember.all(
      view,
      seats ? unseatedAt(view.snapshot.roster, nightState, table, seats) : [],
    );
  }
}
