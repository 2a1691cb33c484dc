import { cellAt, type Row } from '../../../files/table.ts';
import { foldText } from '../../../support/text.ts';
import { MAX_PLAYERS_IN_A_RESULT } from '../../limits.ts';
import { keyOfName } from '../../people/names.ts';
import { isDraw, quoted, readMark, words } from '../cells.ts';
import { nearestAmong } from '../near-names.ts';
import { type Entry, entryNamed, type Play } from '../play.ts';
import { splitNames } from './name-lists.ts';
import { columnsWith, type Sheet } from './sheet.ts';

type Players = Pick<Play, 'entries' | 'isCooperative'>;

const EVERYONE = words('all everyone everybody we us players alle tous todos tutti');
const NOBODY = words('nobody noone game thegame niemand keiner personne nadie nessuno ninguém');

/** Reads the winner columns, which hold names, a team, "draw", or whether everyone won or lost. */
export class Winners {
  private readonly respellings: string[] = [];
  private readonly listedAnywhere: ReadonlySet<string>;

  constructor(
    private readonly sheet: Sheet,
    allEntries: readonly Entry[],
  ) {
    this.listedAnywhere = new Set(allEntries.map(({ name }) => keyOfName(name)));
  }

  get warnings(): string[] {
    const { respellings } = this;
    return respellings
      .slice(0, 1)
      .map((first) => `Winners spelt unlike their players: ${respellings.length} in all. ${first}`);
  }

  /** A winner who is not among the entries is added, as some sheets list only the others. */
  applyTo(row: Row, entries: readonly Entry[]): Players {
    const { sheet } = this;
    const written = columnsWith(sheet, 'WINNER').flatMap((column) =>
      splitNames(sheet, cellAt(row, column)),
    );
    if (written.length === 0) return { entries };
    // Too many for a result, so the work of comparing them all is spared.
    const isCrowd = Math.max(written.length, entries.length) > MAX_PLAYERS_IN_A_RESULT;
    const winners = isCrowd ? written : written.map((name) => this.asListed(name, row, entries));
    const keys = new Set(winners.map(keyOfName));
    const isNamed = ({ name, team }: Entry): boolean =>
      keys.has(keyOfName(name)) || (team !== null && keys.has(keyOfName(team)));
    const all = (isWinner: boolean): Entry[] => entries.map((entry) => ({ ...entry, isWinner }));
    if (winners.length === 1 && !entries.some(isNamed) && !sheet.isMember(winners.join())) {
      const word = foldText(winners.join()).replace(/[ -]/g, '');
      if (isDraw(word)) return { entries: all(true), isCooperative: false };
      const isWon = EVERYONE.has(word) || (NOBODY.has(word) ? false : readMark(word));
      if (isWon !== null) return { entries: all(isWon), isCooperative: true };
    }
    const listed = new Set(
      entries.flatMap(({ name, team }) => [name, team ?? name]).map(keyOfName),
    );
    const unlisted = winners.filter((name) => !listed.has(keyOfName(name)));
    return {
      isCooperative: false,
      entries: [...unlisted.map((name) => entryNamed(name)), ...entries].map((entry) =>
        isNamed(entry) ? { ...entry, isWinner: true } : entry,
      ),
    };
  }

  /** "Cleo" beside "Ana Lee, Cleo Fox" is no third player, unless a Cleo is known otherwise. */
  private asListed(name: string, row: Row, entries: readonly Entry[]): string {
    if (this.listedAnywhere.has(keyOfName(name)) || this.sheet.isMember(name)) return name;
    // "2" or "B" stands for the team that is so headed.
    const team = entries.find((each) => keyOfName(each.team ?? '').endsWith(` ${keyOfName(name)}`));
    if (team?.team && name.length === 1) return team.team;
    const unplaced = entries.filter(({ place, team }) => place === null && team === null);
    const listed = unplaced.length > 1 && nearestAmong(unplaced.map((each) => each.name))(name);
    if (!listed) return name;
    this.respellings.push(`Row ${row.number}: ${quoted(name)} was taken for ${quoted(listed)}.`);
    return listed;
  }
}
