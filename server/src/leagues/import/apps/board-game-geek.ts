import { unreadable } from '../../../files/file.ts';
import { SizeGuard } from '../../../files/table.ts';
import { type Attributes, walkXmlText } from '../../../files/xml.ts';
import { entryOf, sum } from '../../../support/collections.ts';
import { counted } from '../../../support/text.ts';
import { keyOfName } from '../../people/names.ts';
import { tidyName } from '../cells.ts';
import { withCooperativeGames } from '../habits.ts';
import { type Contents, entryNamed, scored } from '../play.ts';
import { readScore } from '../scores.ts';
import { type AppPlay, contentsOf } from './app-plays.ts';

interface LoggedPlay {
  readonly attributes: Attributes;
  title: string;
  readonly players: Attributes[];
}

const ANONYMOUS = /^(anonymous( player)?)?$/i;

export function looksLikeXml(text: string): boolean {
  return (
    /^\s*(<[?!a-z]|This XML file does not appear)/i.test(text.slice(0, 200)) &&
    /<\/|\/>|<plays|<\?xml/.test(text)
  );
}

/** Also gives how many plays each logbook says that it has in all. */
function readPages(texts: readonly string[]): { plays: LoggedPlay[]; total: number } {
  const plays: LoggedPlay[] = [];
  const totals = new Map<string | undefined, number>();
  const size = new SizeGuard();
  for (const text of texts) {
    if (/<!ENTITY/i.test(text))
      throw unreadable('This XML declares entities of its own, which BoardGameGeek never does.');
    let hasPlays = false;
    const open = (name: string, attributes: Attributes, parent: string | undefined): void => {
      if (name === 'plays') {
        hasPlays = true;
        totals.set(attributes.username, Number(attributes.total) || 0);
      } else if (name === 'play' && parent === 'plays') {
        size.countRow(1);
        plays.push({ attributes, title: '', players: [] });
      }
      const play = plays.at(-1);
      if (play && name === 'item' && parent === 'play') play.title = attributes.name ?? '';
      if (name === 'player' && parent === 'players') play?.players.push(attributes);
    };
    walkXmlText(text, { open }, () => unreadable('The XML is damaged or cut off. Save it again.'));
    if (!hasPlays) throw unreadable('This XML is not a page of plays from BoardGameGeek.');
  }
  return { plays, total: sum([...totals.values()]) };
}

/** An account keeps its name where a play leaves that out, and two that share a name are told apart. */
function namer(players: readonly Attributes[]): (player: Attributes) => string {
  const names = new Map<string, string>();
  const accounts = new Map<string, Set<string>>();
  const tidy = ({ name = '', username = '' }: Attributes): string[] =>
    [name, username].map(tidyName);
  for (const [name, username] of players.map(tidy)) {
    if (!name || !username) continue;
    entryOf(names, keyOfName(username), () => name);
    entryOf(accounts, keyOfName(name), () => new Set()).add(keyOfName(username));
  }
  return (player) => {
    const [given, username = ''] = tidy(player);
    const name = given || (names.get(keyOfName(username)) ?? username);
    const isShared = username !== '' && (accounts.get(keyOfName(name))?.size ?? 0) > 1;
    return isShared ? `${name} (${username})` : name;
  };
}

function faultOf({ incomplete, nowinstats }: Attributes): string | null {
  if (incomplete === '1') return 'It is marked as incomplete.';
  return nowinstats === '1' ? 'It is marked as not counting for win statistics.' : null;
}

/** Reads pages of the XML that the site's `plays` address gives, in any order. */
export function readBoardGameGeek(texts: readonly string[], timeZone: string): Contents {
  const { plays, total } = readPages(texts);
  const nameOf = namer(plays.flatMap(({ players }) => players));
  const all = plays.map(({ attributes, title, players }): AppPlay => ({
    sourceId: attributes.id || undefined,
    date: attributes.date ?? '',
    title: tidyName(title),
    fault: faultOf(attributes),
    entries: players.map((player) =>
      entryNamed(nameOf(player), {
        ...scored(readScore(player.score?.trim() ?? '')),
        // Among several, win="0" is also what a play has whose winner was never filled in.
        isWinner: player.win === '1' || (players.length === 1 ? false : null),
        isStranger: ANONYMOUS.test(nameOf(player)),
      }),
    ),
  }));
  const contents = contentsOf('BoardGameGeek', all, timeZone);
  const count = contents.plays.length + contents.problems.length;
  const repeated = plays.filter(({ attributes }) => Number(attributes.quantity) > 1).length;
  return {
    ...contents,
    plays: withCooperativeGames(contents.plays),
    notes: [
      ...contents.notes,
      ...(repeated > 0
        ? [`${counted(repeated, 'play')} with a quantity above 1 counted once.`]
        : []),
    ],
    warnings:
      count < total
        ? [
            `This is ${count} of ${total} plays. Choose all the pages at once, or import the rest later.`,
          ]
        : [],
  };
}
