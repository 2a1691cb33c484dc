import { unreadable } from '../../../files/file.ts';
import { parseJson } from '../../../files/json.ts';
import { SizeGuard } from '../../../files/table.ts';
import { keyOfName } from '../../people/names.ts';
import { tidyName } from '../cells.ts';
import { type Contents, type Entry, entryNamed, scored } from '../play.ts';
import { readScore } from '../scores.ts';
import { type AppPlay, contentsOf } from './app-plays.ts';

type Json = Readonly<Record<string, unknown>>;
type Person = Pick<Entry, 'name' | 'isStranger'>;

/** The values of a play's `scoringSetting` that overrule its game. */
const HIGHEST_WINS = '1';
const LOWEST_WINS = '2';

// The app's versions differ in how they write a value, so these take any of its forms.
function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

function flagOf(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value;
  return textOf(value) === '' ? undefined : /^(1|true)$/i.test(textOf(value));
}

function objectOf(value: unknown): Json {
  return typeof value === 'object' && value !== null ? (value as Json) : {};
}

function listOf(value: unknown): Json[] {
  return Array.isArray(value) ? value.map(objectOf) : [];
}

/** `metaData` is an object, or one written as text. */
function metaDataOf({ metaData }: Json): Json {
  try {
    return objectOf(typeof metaData === 'string' ? JSON.parse(metaData || '{}') : metaData);
  } catch {
    return {};
  }
}

/** By id. A second Sam becomes "Sam 2", in order of id, so that later exports agree. */
function peopleOf(players: readonly Json[]): Map<string, Person> {
  const taken = new Set(players.map(({ name }) => keyOfName(tidyName(textOf(name)))));
  const lastNumbers = new Map<string, number>();
  const people = new Map<string, Person>();
  for (const player of players.toSorted((a, b) => Number(textOf(a.id)) - Number(textOf(b.id)))) {
    const name = tidyName(textOf(player.name));
    const isStranger = name === '' || flagOf(player.isAnonymous) === true;
    let number = isStranger ? 1 : (lastNumbers.get(keyOfName(name)) ?? 0) + 1;
    while (number > 1 && taken.has(keyOfName(`${name} ${number}`))) number++;
    if (!isStranger) lastNumbers.set(keyOfName(name), number);
    people.set(textOf(player.id), { name: number > 1 ? `${name} ${number}` : name, isStranger });
  }
  return people;
}

function lowestWinsIn(play: Json, game: Json): boolean | undefined {
  const setting = textOf(play.scoringSetting);
  if (setting === HIGHEST_WINS || setting === LOWEST_WINS) return setting === LOWEST_WINS;
  const highestWins = flagOf(play.highestWins ?? metaDataOf(play).highestWins ?? game.highestWins);
  return highestWins === undefined ? undefined : !highestWins;
}

function entryOf(given: Json, person: Person | undefined, usesTeams: boolean): Entry {
  const team = usesTeams ? textOf(given.team) : '';
  const rank = Number(textOf(given.rank));
  return entryNamed('', {
    ...person,
    ...scored(readScore(textOf(given.score))),
    place: Number.isInteger(rank) && rank > 0 ? rank : null,
    isWinner: flagOf(given.winner) ?? false,
    team: /^\d+$/.test(team) ? `Team ${Number(team) + 1}` : tidyName(team) || null,
  });
}

function faultOf(play: Json, game: Json | undefined, entries: readonly Entry[]): string | null {
  if (flagOf(play.ignored)) return 'It is marked as ignored for statistics.';
  if (!game) return 'Its game is missing from the export.';
  return entries.some(({ isStranger }) => isStranger === undefined)
    ? 'One of its players is missing from the export.'
    : null;
}

function playsIn(text: string, size: SizeGuard): AppPlay[] {
  const root = objectOf(parseJson(text));
  const missing = ['plays', 'games', 'players'].find((list) => !Array.isArray(root[list]));
  if (missing)
    throw unreadable(`This JSON is not an export from BG Stats: it has no list of ${missing}.`);
  const games = new Map(listOf(root.games).map((game) => [textOf(game.id), game]));
  const people = peopleOf(listOf(root.players));
  return listOf(root.plays).map((play) => {
    size.countRow(1);
    const game = games.get(textOf(play.gameRefId));
    const entries = listOf(play.playerScores).map((given) =>
      entryOf(given, people.get(textOf(given.playerRefId)), flagOf(play.usesTeams) === true),
    );
    return {
      sourceId: textOf(play.uuid).toLowerCase() || undefined,
      date: textOf(play.playDate),
      title: tidyName(textOf(game?.name)),
      entries,
      lowestWins: flagOf(game?.noPoints) ? undefined : lowestWinsIn(play, game ?? {}),
      isCooperative: flagOf(game?.cooperative) ?? false,
      fault: faultOf(play, game, entries),
    };
  });
}

/** Reads whole exports, and the files that the app makes to share some plays. */
export function readBgStats(texts: readonly string[], timeZone: string): Contents {
  const size = new SizeGuard();
  return contentsOf(
    'BG Stats',
    texts.flatMap((text) => playsIn(text, size)),
    timeZone,
  );
}
