import { Field, ID, ObjectType } from 'type-graphql';
import type { AccountDetails, Profile } from '../../accounts/players.ts';
import { DateTimeScalar } from '../scalars.ts';

@ObjectType({ description: 'A person or a bot.' })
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

@ObjectType({ description: 'A new token, and whom it speaks for.' })
export class Login {
  @Field(() => String, {
    description: 'Send it as `Authorization: Bearer TOKEN`. It ends after 90 days with no use.',
  })
  token!: string;

  @Field(() => Player, { description: 'Who is signed in.' })
  player!: Player;
}

@ObjectType({ description: 'A player, guest or not, as only they and admins see them.' })
export class Account implements Omit<AccountDetails, 'isBot'> {
  @Field(() => ID, { description: "The player's id." })
  id!: string;

  @Field(() => String, { description: 'The name that others see.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'What they sign in with. Null for a guest.' })
  username!: string | null;

  @Field(() => Boolean, { description: 'Whether they have no username and password.' })
  isGuest!: boolean;

  @Field(() => Boolean, { description: 'Whether they administer this server.' })
  isAdmin!: boolean;

  @Field(() => DateTimeScalar, { description: 'When they first signed in.' })
  createdAt!: Date;

  @Field(() => DateTimeScalar, { nullable: true, description: 'When an admin disabled them.' })
  disabledAt!: Date | null;
}
