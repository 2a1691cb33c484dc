import { Field, ID, Int, ObjectType } from 'type-graphql';
import { type FinalStage, stageOf } from '../../leagues/finals/final-tables.ts';
import {
  type Final as Progress,
  finalOf,
  type FinalStatus,
  type FinalTable as Table,
} from '../../leagues/finals/progress.ts';
import type { Draw, Entrant } from '../../leagues/finals/seeding.ts';
import type { Night, Season } from '../../leagues/snapshot/rows.ts';
import type { LeagueView, Seen } from '../../leagues/snapshot/view.ts';
import { enumType } from '../enums.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { LeagueMember } from './member.ts';
import { LeagueResult } from './result.ts';

export const FinalStageEnum = enumType<FinalStage>(
  'FinalStage',
  "What a table is in a season's final. Its game gives no points, and is rated as any other.",
  {
    HEAT: 'Its best go through to the final.',
    FINAL: "Its winner is the season's champion.",
  },
);

const FinalStatusEnum = enumType<FinalStatus>('FinalStatus', 'How far a final has come.', {
  HEATS: 'A heat has no result yet.',
  HEATS_PLAYED: 'Every heat has a result, so `openFinal` opens the final itself.',
  FINAL: 'The final has been opened, and has no result that is not void.',
  DECIDED: 'The final has a result.',
});

@ObjectType({ description: 'Someone who was drawn for a heat or a final.' })
class FinalEntrant {
  @Field(() => LeagueMember, { description: 'Who.' })
  member!: LeagueMember;

  @Field(() => Int, {
    nullable: true,
    description:
      'Their order in the standings among those drawn, from 1. Null for someone who was added to a heat by hand.',
  })
  seed!: number | null;

  static all(view: LeagueView, entrants: readonly Entrant[]): FinalEntrant[] {
    return entrants.map(({ memberId, seed }) => ({
      seed,
      member: LeagueMember.withId(view, memberId),
    }));
  }
}

@ObjectType({ description: 'A heat, or the final itself.' })
class FinalTable {
  @Field(() => ID, { description: 'The id of its `NightTable`, which says who sits there now.' })
  readonly tableId: string;

  @Field(() => ID, { description: 'The night of that table.' })
  readonly nightId: string;

  @Field(() => Int, { description: 'The round of that table.' })
  readonly round: number;

  @Field(() => Int, { description: 'The number of that table.' })
  readonly number: number;

  @Field(() => Int, {
    nullable: true,
    description: 'How many of a heat go through. Null for the final itself.',
  })
  readonly advancing: number | null;

  @ShortList(() => [FinalEntrant], 'Those who were drawn for it.')
  readonly entrants: FinalEntrant[];

  @Field(() => LeagueResult, { nullable: true, description: 'Its result, unless that is void.' })
  readonly result: LeagueResult | null;

  constructor(view: LeagueView, table: Table) {
    this.tableId = table.tableId;
    this.nightId = table.nightId;
    this.round = table.round;
    this.number = table.table;
    this.advancing = table.advancing;
    this.entrants = FinalEntrant.all(view, table.entrants);
    this.result = table.result && new LeagueResult({ view, it: table.result });
  }
}

@ObjectType({
  description:
    "A season's final. Its tables stay as they were opened, and all else follows their results through any correction.",
})
export class Final {
  @Field(() => ID, { description: 'Its season.' })
  readonly seasonId: string;

  @Field(() => String, { description: "Its season's name." })
  readonly seasonName: string;

  @Field(() => FinalStatusEnum, { description: 'How far it has come.' })
  readonly status: FinalStatus;

  @ShortList(() => [FinalTable], 'By number. Empty if the field fitted at one table.')
  readonly heats: FinalTable[];

  @Field(() => FinalTable, {
    nullable: true,
    description: 'The table whose winner is the champion. Null until it is opened.',
  })
  readonly decider: FinalTable | null;

  @ShortList(() => [LeagueMember], 'Those whom the heats send through, as their results now stand.')
  readonly qualified: LeagueMember[];

  @ShortList(
    () => [LeagueMember],
    'Those of `qualified` who have no seat in the final, since a heat was corrected after it opened. To seat them, take the final back and open it again.',
  )
  readonly missedOut: LeagueMember[];

  @ShortList(() => [LeagueMember], 'Whoever won the final. Several if they shared the win.')
  readonly champions: LeagueMember[];

  /** A night's code shows only that night's tables. */
  private constructor(view: LeagueView, final: Progress, nightId?: string) {
    const isShown = (table: Table): boolean => view.isMember || table.nightId === nightId;
    const { heats, decider } = final;
    const areHeatsShown = heats.every(isShown);
    this.seasonId = final.season.id;
    this.seasonName = final.season.name;
    this.status = final.status;
    this.heats = heats.filter(isShown).map((heat) => new FinalTable(view, heat));
    this.decider = decider && isShown(decider) ? new FinalTable(view, decider) : null;
    this.qualified = LeagueMember.withIds(view, areHeatsShown ? final.qualifiedIds : []);
    this.missedOut = LeagueMember.withIds(view, areHeatsShown ? final.missedOutIds : []);
    this.champions = LeagueMember.withIds(view, this.decider ? final.championIds : []);
  }

  static ofSeason({ view, it }: Seen<Season>): Final | null {
    const final = view.isMember ? finalOf(view.snapshot, it) : null;
    return final && new Final(view, final);
  }

  static atNight({ view, it: { id } }: Seen<Night>): Final[] {
    const { snapshot } = view;
    const tonight = snapshot.finalTables.filter(({ nightId }) => nightId === id);
    return [...new Set(tonight.map(({ seasonId }) => seasonId))].flatMap((seasonId) => {
      const season = seasonId === null ? undefined : snapshot.season(seasonId);
      const final = season && finalOf(snapshot, season);
      return final ? new Final(view, final, id) : [];
    });
  }
}

export function stageOfTable({ snapshot }: LeagueView, id: string): FinalStage | null {
  const row = snapshot.finalTables.find(({ tableId }) => tableId === id);
  return row ? stageOf(row) : null;
}

@ObjectType({ description: "Who would sit where in the next round of a season's final." })
export class FinalDraw {
  @Field(() => FinalStageEnum, { description: 'What its tables are.' })
  readonly stage: FinalStage;

  @Field(() => [[FinalEntrant]], { description: "Each table's players." })
  @Needs({ length: 10 })
  readonly tables: FinalEntrant[][];

  @Field(() => Int, {
    nullable: true,
    description: 'How many of each heat go through. Null for the final itself.',
  })
  readonly advancing: number | null;

  @ShortList(() => [LeagueMember], 'Those who would have a seat, were they marked present.')
  readonly absent: LeagueMember[];

  @ShortList(
    () => [LeagueMember],
    'Those level with someone who has a seat. A shared rank goes to fewer games played and then by name, and a shared place in a heat to the better seed.',
  )
  readonly tiedOut: LeagueMember[];

  constructor({ view, it }: Seen<Draw>) {
    this.stage = stageOf(it);
    this.tables = it.tables.map((entrants) => FinalEntrant.all(view, entrants));
    this.advancing = it.advancing;
    this.absent = LeagueMember.withIds(view, it.absentIds);
    this.tiedOut = LeagueMember.withIds(view, it.tiedOutIds);
  }
}
