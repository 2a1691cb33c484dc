import { Field, ID, ObjectType } from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';

@ObjectType({ description: 'A person or a bot.', simpleResolvers: true })
export class Player implements Profile {
  @Field(() => ID, { description: 'It stays the same when a guest signs up.' })
  id!: string;

  @Field(() => String, { description: 'Their own name. At a table they may go by `Seat.name`.' })
  name!: string;

  @Field(() => Boolean, { description: 'Whether this is a person with no account.' })
  isGuest!: boolean;

  @Field(() => Boolean, { description: 'Whether the server plays for them.' })
  isBot!: boolean;
}

@ObjectType({ description: 'A new token, and whom it speaks for.', simpleResolvers: true })
export class Login {
  @Field(() => String, {
    description: 'Send it as `Authorization: Bearer TOKEN`. It ends after 90 days with no use.',
  })
  token!: string;

  @Field(() => Player, { description: 'Who is signed in.' })
  player!: Player;
}
