import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { Health } from '../../admin/health.ts';
import { AutomaticBackups } from './backups.ts';

@ObjectType({ description: 'How the database and the instance that answers are doing.' })
export class ServerHealth implements Health {
  @Field(() => String, { description: 'Which database is in use, and where, with no password.' })
  database!: string;

  @Field(() => Float, { description: "The database's size on disk." })
  databaseBytes!: number;

  @Field(() => Float, { description: 'How long the database just took to answer an empty query.' })
  databaseLatencyMs!: number;

  @Field(() => Int, { description: 'Games that have not ended, lobbies included.' })
  liveGames!: number;

  @Field(() => Int, { description: 'Games with a timer more than 5 s late. It should be 0.' })
  overdueGames!: number;

  @Field(() => Int, { description: 'Players with an account.' })
  accounts!: number;

  @Field(() => Int, { description: 'Players with no account.' })
  guests!: number;

  @Field(() => Int, { description: 'How long this instance has run.' })
  uptimeSeconds!: number;

  @Field(() => Float, { description: "This instance's resident memory." })
  memoryBytes!: number;

  @Field(() => Int, { description: 'Games that this instance holds in memory.' })
  gamesInMemory!: number;

  @Field(() => Int, { description: 'Open `gameUpdated` subscriptions on this instance.' })
  gameSubscriptions!: number;

  @Field(() => AutomaticBackups, {
    nullable: true,
    description: 'Null on PostgreSQL, unless this instance was given `--backup-dir`.',
  })
  automaticBackups!: AutomaticBackups | null;
}
