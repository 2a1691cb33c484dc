import { Field, ID, InputType, Int } from 'type-graphql';

/** What the input of every kind of game has. `new` gives the defaults, for `defaultValue`. */
@InputType()
export abstract class LobbyInput {
  @Field(() => ID, { nullable: true, description: 'Makes a retry safe, as on a move.' })
  key?: string | null;

  @Field(() => ID, {
    nullable: true,
    description:
      'An ended game of any kind, whose rematch this is to be, with these settings. Its host, players and league stay, whatever `takeSeat` says. It is CONFLICT once a rematch with other settings is open.',
  })
  rematchOf?: string | null;

  @Field(() => Boolean, {
    description: 'False for a host who only runs the game, such as a TV or a chat bot.',
  })
  takeSeat: boolean = true;

  @Field(() => Boolean, {
    description: 'For people in one room, who say things with their voices. It allows no bots.',
  })
  spoken: boolean = false;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Refuses swearing in names and in all that is typed at the table. It knows only English.',
  })
  family?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'For a host that relays the game, such as a chat bot. The game pauses while the host has no `gameUpdated` open, and then resumes with the timer in full. An API key that hosts with no seat, and resumes with `after`, gets what was said aloud in the last minute of play before that pause, whatever `earshotSeconds` is. If its outage went unnoticed, the game pauses and resumes then.',
  })
  pauseWithoutHost?: boolean | null;

  @Field(() => ID, {
    nullable: true,
    description: 'A league of the caller, for which the result counts.',
  })
  leagueId?: string | null;

  @Field(() => Int, {
    description:
      '0 to 60. How long a client that polls or reconnects still gets what was said aloud.',
  })
  earshotSeconds: number = 15;

  @Field(() => Int, {
    nullable: true,
    description: '0 to 10,000. How long bots take to move; a human pace if left out.',
  })
  botDelayMs?: number | null;
}
