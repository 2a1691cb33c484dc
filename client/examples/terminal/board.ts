import type { DistractionGame, Game, NoPassGame } from 'recall-night-client';

function nameOf({ seats }: Game, seat: number | null): string {
  return seats.find(({ index }) => index === seat)?.name ?? 'nobody';
}

function seatLines(game: Game, describe: (seat: number) => string): string[] {
  const width = Math.max(...game.seats.map(({ name }) => name.length)) + ' (you)'.length;
  return game.seats.map(({ index, name, hasLeft }) => {
    const mark = game.waitingFor.includes(index) ? '>' : ' ';
    const label = (index === game.mySeat ? `${name} (you)` : name).padEnd(width);
    return `${mark} ${index + 1}. ${label}  ${hasLeft ? 'has left' : describe(index)}`;
  });
}

function distractionLines(game: DistractionGame): string[] {
  const { pileSize, topCard, prompt } = game;
  const top = topCard
    ? `, with ${topCard.isOrange ? 'an orange ' : ''}${topCard.number} on top`
    : '';
  return [
    ...seatLines(game, (seat) => `${game.handSizes[seat] ?? 0} in hand`),
    `Pile of ${pileSize}${top}`,
    ...(prompt ? [`Distraction: ${prompt}`] : []),
  ];
}

function noPassLines(game: NoPassGame): string[] {
  const describe = (seat: number): string => {
    const holder = game.holders.find((each) => each.seat === seat);
    if (!holder) return '';
    if (game.noPassPhase === 'WRITING') return holder.hasWritten ? 'has written' : 'is writing';
    const card = holder.hasPassed
      ? 'has passed'
      : `holds the card by ${nameOf(game, holder.authorSeat)}`;
    return holder.hasWildCard ? `${card}, has a wild card` : card;
  };
  const lines = seatLines(game, describe);
  if (game.noPassPhase === 'WRITING')
    lines.push(
      `Phrases to write: ${game.settings.phrasesPerCard}, on one line with commas between.`,
    );
  if (game.myCard?.length)
    lines.push(
      'The card in your hand:',
      ...game.myCard.map(({ text }, i) => `  ${i + 1}. ${text}`),
    );
  if (game.askedPosition !== null)
    lines.push(`${nameOf(game, game.askedSeat)} asks for number ${game.askedPosition}.`);
  return lines;
}

/** What lies on the table. */
export function describeGame(game: Game): string[] {
  const title = game.__typename.replace(/Game$/, '').replace(/\B[A-Z]/g, ' $&');
  const heading = `${title}, ${game.status.toLowerCase()}${game.code ? `, join code ${game.code}` : ''}`;
  if (game.result)
    return [heading, ...game.result.placings.map(({ place, seat }) => `  ${place}. ${seat.name}`)];
  if (game.status === 'LOBBY' || game.status === 'ABANDONED')
    return [heading, ...seatLines(game, () => '')];
  if (game.__typename === 'NoPassGame') return [heading, ...noPassLines(game)];
  if (game.__typename === 'DistractionGame') return [heading, ...distractionLines(game)];
  return [heading];
}
