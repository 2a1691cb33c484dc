import { Field, Float, ObjectType } from 'type-graphql';
import type { BackupStatus, LastBackup } from '../../db/backup/automatic.ts';
import { DateTimeScalar } from '../scalars.ts';

@ObjectType({ description: "A backup on the server's disk.", simpleResolvers: true })
export class BackupFile implements LastBackup {
  @Field(() => String, { description: "Its path on the server's machine." })
  file!: string;

  @Field(() => Float, { description: 'Its size.' })
  bytes!: number;

  @Field(() => DateTimeScalar, { description: 'It holds the data as of this moment.' })
  takenAt!: Date;
}

@ObjectType({ description: 'The backups that the server takes by itself.', simpleResolvers: true })
export class AutomaticBackups implements BackupStatus {
  @Field(() => String, { description: "Where they lie on the server's machine." })
  folder!: string;

  @Field(() => BackupFile, { nullable: true, description: 'The newest one, if there is any.' })
  last!: BackupFile | null;

  @Field(() => String, {
    nullable: true,
    description: 'Why the last try failed, as a sentence. Null once one has succeeded.',
  })
  problem!: string | null;
}
