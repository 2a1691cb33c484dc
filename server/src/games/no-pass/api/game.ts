import { Field, Int, ObjectType } from 'type-graphql';
import { enumType } from '../../../api/enums.ts';
import { ShortList } from '../../../api/fields/needs.ts';
import { GameType } from '../../../api/games/game.ts';
import { noPassRules } from '../rules/rules.ts';
import type { CardView, HolderView, NoPassPhase, NoPassView } from '../rules/types.ts';
import './events.ts';
import { PhraseType } from './phrase.ts';
import { NoPassSettingsType } from './settings.ts';
import { NoPassSummary } from './summary.ts';

const NoPassPhaseEnum = enumType<NoPassPhase>('NoPassPhase', 'What a game of No Pass waits for.', {
  WRITING: 'Everyone writes their card.',
  READING: 'The phrases are read out, one at a time.',
  PICKING: 'The guesser picks a player who has not yet passed them.',
  ASKING: 'That player chooses a position on the card that they hold.',
  GUESSING: 'The guesser answers. In a spoken game the holder ends this phase with a verdict.',
  VERDICT: 'A typed guess was right, and the holder passes or plays their wild card.',
});

@ObjectType({ description: 'What everyone can see of a player.' })
export class CardHolder implements HolderView {
  @Field(() => Int, { description: 'The player.' })
  seat!: number;

  @Field(() => Int, { description: 'Whose name is on the back of the card that they hold.' })
  authorSeat!: number;

  @Field(() => Boolean, { description: 'Whether their own card has been written.' })
  hasWritten!: boolean;

  @Field(() => Boolean, {
    description: 'Whether they have passed the guesser in this turn, and put their card down.',
  })
  hasPassed!: boolean;

  @Field(() => Boolean, { description: 'False once they have played it.' })
  hasWildCard!: boolean;

  @Field(() => Int, {
    description: 'The most passes that they have got in one turn, which decides their place.',
  })
  bestRun!: number;
}

@ObjectType({ description: 'A card as it was when the game ended.' })
export class PhraseCard implements CardView {
  @Field(() => Int, { description: 'Whose name is on its back.' })
  authorSeat!: number;

  @Field(() => Int, { description: 'Who held it last.' })
  holderSeat!: number;

  @ShortList(() => [PhraseType], 'In order, with the changes that wild cards made.')
  phrases!: readonly PhraseType[];
}

@GameType(noPassRules.kind, 'A game of No Pass, as the caller may see it.')
export class NoPassGame implements NoPassView {
  @Field(() => NoPassSettingsType, { description: 'What the host chose.' })
  settings!: NoPassSettingsType;

  @Field(() => NoPassPhaseEnum, {
    nullable: true,
    description: 'Null in the lobby and after the end.',
  })
  noPassPhase!: NoPassPhase | null;

  @Field(() => Int, { nullable: true, description: 'Whose phrase is being read out.' })
  readerSeat!: number | null;

  @Field(() => Int, { nullable: true, description: 'Which phrase is being read out, from 1.' })
  readPosition!: number | null;

  @Field(() => Int, { nullable: true, description: 'Whose turn it is, once the reading is over.' })
  guesserSeat!: number | null;

  @Field(() => Int, { nullable: true, description: 'The holder whom the guesser has picked.' })
  askedSeat!: number | null;

  @Field(() => Int, { nullable: true, description: 'The position that they asked for, from 1.' })
  askedPosition!: number | null;

  @Field(() => [Int], { description: 'Whom the guesser may pick. Empty outside PICKING.' })
  pickableSeats!: readonly number[];

  @ShortList(() => [CardHolder], 'In seat order, without those who have left. Empty in the lobby.')
  holders!: readonly CardHolder[];

  @ShortList(() => [PhraseType], {
    nullable: true,
    description:
      'The card that the caller holds up. Null for a spectator, before it is written, and while it lies on the table after a pass.',
  })
  myCard!: readonly PhraseType[] | null;

  @Field(() => [Int], {
    description:
      "During the reading: the positions, from 1, on the caller's own card that were missing and came from a word list. Otherwise empty.",
  })
  myFilledPositions!: readonly number[];

  @ShortList(() => [PhraseCard], {
    nullable: true,
    description: 'Every card that was written. Null until the game has ended.',
  })
  cards!: readonly PhraseCard[] | null;

  @Field(() => NoPassSummary, {
    nullable: true,
    description: 'Figures and highlights. Null unless the game has finished.',
  })
  summary!: NoPassSummary | null;
}
