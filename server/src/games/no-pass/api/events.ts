import { Field, Int, ObjectType } from 'type-graphql';
import { Needs, ShortList } from '../../../api/fields/needs.ts';
import { EventType } from '../../../api/games/game-event.ts';
import { PhraseType } from './phrase.ts';

const THE_GUESSER = 'The guesser.';
const THE_HOLDER = 'The holder of the card.';
const THE_AUTHOR = 'Whose name is on the back of the card.';
const THE_POSITION = 'The place on the card, from 1.';

function IntField(description: string): PropertyDecorator {
  return Field(() => Int, { description });
}

function FlagField(description: string): PropertyDecorator {
  return Field(() => Boolean, { description });
}

/** Nullable, as every phrase in an event is at some time secret or out of earshot. */
function PhraseField(description: string): PropertyDecorator {
  return Field(() => PhraseType, { nullable: true, description });
}

@EventType('Everyone is to write their card.')
export class WritingStarted {}

@EventType('A card was written, or written again.')
export class CardWritten {
  @IntField('Whose card.') seat!: number;
  @FlagField(
    'True when pens went down before it was sent. The whole phrases of its draft were kept, and the rest came from a word list.',
  )
  isAutomatic!: boolean;

  @ShortList(() => [PhraseType], { nullable: true, description: 'Secret until the game ends.' })
  phrases!: readonly PhraseType[] | null;
}

@ObjectType({
  description: 'A card that its author was changing when pens went down.',
  simpleResolvers: true,
})
export class ChangedCard {
  @IntField('Whose card.') seat!: number;

  @ShortList(() => [PhraseType], 'The whole card, with the changes.')
  phrases!: readonly PhraseType[];
}

@EventType('Pens are down, and the phrases will now be read out.')
export class ReadingStarted {
  @Field(() => [ChangedCard], {
    nullable: true,
    description: 'These replace the cards that were written. Secret until the game ends.',
  })
  // Null in a running game, and seldom longer. A table's worth would triple the cost of every move.
  @Needs({ length: 2 })
  changedCards!: readonly ChangedCard[] | null;
}

@EventType("A phrase is read out. In a spoken game, it is this player's moment to read it.")
export class PhraseRead {
  @IntField('The reader, who also wrote it.') seat!: number;
  @IntField(THE_POSITION) position!: number;

  @PhraseField('Said aloud. In a spoken game it is null until the game ends.')
  phrase!: PhraseType | null;
}

@EventType('A new turn began. Every card is held up again.')
export class GuessingStarted {
  @IntField(THE_GUESSER) seat!: number;
}

@EventType('The guesser picked whose card to try.')
export class PlayerPicked {
  @IntField(THE_GUESSER) seat!: number;
  @IntField(THE_HOLDER) holderSeat!: number;
  @IntField(THE_AUTHOR) authorSeat!: number;
  @FlagField('True when time ran out, and the pick was made at random.') isAutomatic!: boolean;
}

@EventType('The holder asked for a phrase.')
export class PositionAsked {
  @IntField(THE_HOLDER) seat!: number;
  @IntField(THE_GUESSER) guesserSeat!: number;
  @IntField(THE_AUTHOR) authorSeat!: number;
  @IntField(THE_POSITION) position!: number;
  @FlagField('True when time ran out, and it was chosen at random.') isAutomatic!: boolean;
}

@EventType('The holder left, or gave no verdict in a spoken game, so the guesser picks again.')
export class QuestionDropped {
  @IntField(THE_GUESSER) seat!: number;
  @IntField(THE_HOLDER) holderSeat!: number;
}

@EventType('A guess was judged: by the service, or in a spoken game by the holder.')
export class PhraseGuessed {
  @IntField(THE_GUESSER) seat!: number;
  @IntField(THE_HOLDER) holderSeat!: number;
  @IntField(THE_AUTHOR) authorSeat!: number;
  @IntField(THE_POSITION) position!: number;
  @FlagField('True when time ran out, which counts as wrong.') wasTooLate!: boolean;

  @PhraseField('The guess, said aloud. Always null for one that was spoken or too late.')
  phrase!: PhraseType | null;

  @PhraseField('What stood on the card. Secret until the game ends.')
  rightPhrase!: PhraseType | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Always set. It is nullable to match the field of this name on other events.',
  })
  wasCorrect!: boolean;
}

@EventType('The holder passed the guesser, and put their card down.')
export class PassGiven {
  @IntField(THE_HOLDER) seat!: number;
  @IntField(THE_GUESSER) guesserSeat!: number;
  @IntField('How many the guesser has in this turn, with this one.') passes!: number;
  @FlagField("True when the holder's time ran out.") isAutomatic!: boolean;
}

@EventType('The holder refused a right answer, and replaced the phrase. A swap follows.')
export class WildCardPlayed {
  @IntField(THE_HOLDER) seat!: number;
  @IntField(THE_GUESSER) guesserSeat!: number;
  @IntField(THE_AUTHOR) authorSeat!: number;
  @IntField(THE_POSITION) position!: number;
  @FlagField('Whether a pass would have won the game.') deniedWin!: boolean;
  @PhraseField('The phrase that is struck out. Said aloud.') oldPhrase!: PhraseType | null;
  @PhraseField('The phrase in its place. Said aloud.') newPhrase!: PhraseType | null;
}

@EventType('No pass: the guesser and the holder swapped cards, and the turn is over.')
export class CardsSwapped {
  @IntField(THE_GUESSER) seat!: number;
  @IntField('The holder, who guesses next.') holderSeat!: number;
  @IntField('Whose name is on the card that the guesser takes.') takenAuthorSeat!: number;
  @IntField('Whose name is on the card that the guesser hands over.') givenAuthorSeat!: number;
}
