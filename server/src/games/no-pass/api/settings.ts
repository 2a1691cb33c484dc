import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { enumType } from '../../../api/enums.ts';
import { LobbyInput } from '../../../api/games/lobby-input.ts';
import { DEFAULT_NO_PASS_SETTINGS as DEFAULTS } from '../rules/rules.ts';
import type { NoPassSettings, Spelling } from '../rules/types.ts';

export const SpellingEnum = enumType<Spelling>(
  'Spelling',
  'How strictly guesses are judged. Letter case, accents, hyphens and apostrophes never matter.',
  {
    FORGIVING:
      'Each word written with five or more letters may have one slip, unless the guess is exactly another phrase on the card.',
    EXACT: 'No slips.',
  },
);

const ABOUT = {
  phrasesPerCard: '1 to 8. How many phrases each player writes.',
  spelling: 'How strictly typed guesses are judged.',
  writeSeconds: '0 (off) to 900. After that, missing cards are written from a word list.',
  readSeconds: '1 to 30. How long each phrase is shown in the reading of a typed game.',
  turnSeconds: '0 (off) to 600. The time to pick, to ask, and in a spoken game to read a phrase.',
  guessSeconds: '0 (off) to 120. The time to guess. In a spoken game it is only shown.',
  verdictSeconds: '0 (off) to 120. How long a holder may think about playing their wild card.',
};

@InputType({ description: 'How a game of No Pass is to be played.' })
export class NoPassGameInput extends LobbyInput {
  @Field(() => Int, { description: ABOUT.phrasesPerCard })
  phrasesPerCard: number = DEFAULTS.phrasesPerCard;

  @Field(() => SpellingEnum, { description: ABOUT.spelling })
  spelling: Spelling = DEFAULTS.spelling;

  @Field(() => Int, { description: ABOUT.writeSeconds })
  writeSeconds: number = DEFAULTS.writeSeconds;

  @Field(() => Int, { description: ABOUT.readSeconds })
  readSeconds: number = DEFAULTS.readSeconds;

  @Field(() => Int, { description: ABOUT.turnSeconds })
  turnSeconds: number = DEFAULTS.turnSeconds;

  @Field(() => Int, { description: ABOUT.guessSeconds })
  guessSeconds: number = DEFAULTS.guessSeconds;

  @Field(() => Int, { description: ABOUT.verdictSeconds })
  verdictSeconds: number = DEFAULTS.verdictSeconds;
}

@ObjectType('NoPassSettings', {
  description: 'What the host chose. It is fixed once the lobby is open.',
})
export class NoPassSettingsType implements NoPassSettings {
  @Field(() => Boolean, { description: 'Whether people speak, and the holder judges each guess.' })
  spoken!: boolean;

  @Field(() => Int, { description: ABOUT.phrasesPerCard })
  phrasesPerCard!: number;

  @Field(() => SpellingEnum, { description: ABOUT.spelling })
  spelling!: Spelling;

  @Field(() => Int, { description: ABOUT.writeSeconds })
  writeSeconds!: number;

  @Field(() => Int, { description: ABOUT.readSeconds })
  readSeconds!: number;

  @Field(() => Int, { description: ABOUT.turnSeconds })
  turnSeconds!: number;

  @Field(() => Int, { description: ABOUT.guessSeconds })
  guessSeconds!: number;

  @Field(() => Int, { description: ABOUT.verdictSeconds })
  verdictSeconds!: number;

  @Field(() => Int, { description: 'How long what was said aloud can still be fetched.' })
  earshotSeconds!: number;

  @Field(() => Int, { nullable: true, description: 'How long bots take. Null for a human pace.' })
  botDelayMs!: number | null;
}
