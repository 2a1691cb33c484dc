import type { Caller } from '../../accounts/caller.ts';
import { newId } from '../../support/ids.ts';
import { badInput, notFound, Refusal } from '../../support/refusal.ts';
import { faultOfPlaces } from '../check-places.ts';
import { ifGiven } from '../leagues.ts';
import { MAX_FORMER_NAMES } from '../limits.ts';
import { keyOfName } from '../people/names.ts';
import { writeLog } from '../results/log.ts';
import { withNames } from '../results/places.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import { type Change, type LeagueTransactions, theLeague } from '../snapshot/transactions.ts';
import type { Seen } from '../snapshot/view.ts';
import { cleanTitleName, OTHER, type Title } from './catalogue.ts';

export interface TitleChanges {
  readonly leagueId: string;
  readonly title: string;
  readonly name?: string | null;
  readonly lowestWins?: boolean | null;
}

function titleGiven({ titles }: LeagueSnapshot, name: string, field: string): Title {
  const title = titles.named(cleanTitleName(name, field));
  if (!title) throw notFound('game in this league', field);
  return title;
}

function ownTitleGiven(snapshot: LeagueSnapshot, name: string, field: string): Title {
  const title = titleGiven(snapshot, name, field);
  if (title.kind === OTHER) return title;
  throw badInput(field, `${title.name} is refereed here, so it stays as it is.`);
}

/** A refereed game takes only what could be its results. Void ones count, as they can be restored. */
function checkResultsFit({ results, roster }: LeagueSnapshot, keep: Title, drop: Title): void {
  for (const { titleId, day, isWon, stored } of results) {
    if (titleId !== drop.id) continue;
    const fault = faultOfPlaces(withNames(roster, stored.places), { kind: keep.kind, isWon });
    if (fault) {
      const message = `The game of ${drop.name} on ${day} cannot be one of ${keep.name}. ${fault} Correct that result first.`;
      throw new Refusal('CONFLICT', message, { field: 'drop' });
    }
  }
}

async function mergeAway(
  { tx, snapshot, revise }: Change,
  keep: Title,
  drop: Title,
): Promise<void> {
  revise();
  await tx.leagueTitle.updateMany({
    where: { leagueId: snapshot.league.id, OR: [{ id: drop.id }, { mergedInto: drop.id }] },
    data: { nameKey: null, mergedInto: keep.id },
  });
}

/** A name that is given up stays as a merged title, so that links with it still lead here. */
async function keepFormerName({ tx, snapshot }: Change, { id, name }: Title): Promise<void> {
  const leagueId = snapshot.league.id;
  const kept = await tx.leagueTitle.findMany({ where: { leagueId, mergedInto: id } });
  if (kept.length < MAX_FORMER_NAMES && !kept.some((former) => former.name === name))
    await tx.leagueTitle.create({ data: { id: newId(), leagueId, name, mergedInto: id } });
}

async function update(change: Change, changes: TitleChanges): Promise<Title> {
  const { tx, snapshot, revise } = change;
  const title = ownTitleGiven(snapshot, changes.title, 'title');
  const name = ifGiven(changes.name, (text) => cleanTitleName(text, 'name')) ?? title.name;
  const holder = snapshot.titles.named(name);
  if (holder && holder !== title) {
    if (holder.kind !== OTHER || (await snapshot.figures.titlesPlayed()).has(holder.id)) {
      const message = `The league already has ${holder.name}. If they are one game, merge them.`;
      throw new Refusal('NAME_TAKEN', message, { field: 'name' });
    }
    // A title with no result that counts is not listed, so it must not stand in the way.
    await mergeAway(change, title, holder);
  }
  if (holder !== title) await keepFormerName(change, title);
  revise();
  await tx.leagueTitle.update({
    where: { id: title.id },
    data: { name, nameKey: keyOfName(name), lowestWins: changes.lowestWins ?? undefined },
  });
  return title;
}

/** What an organiser can do to a league's own titles. */
export class Titles {
  constructor(private readonly transactions: LeagueTransactions) {}

  update(caller: Caller | null, changes: TitleChanges): Promise<Seen<Title>> {
    return this.change(caller, changes.leagueId, (change) => update(change, changes));
  }

  merge(
    caller: Caller | null,
    leagueId: string,
    keepName: string,
    dropName: string,
  ): Promise<Seen<Title>> {
    return this.change(caller, leagueId, async (change) => {
      const keep = titleGiven(change.snapshot, keepName, 'keep');
      const drop = ownTitleGiven(change.snapshot, dropName, 'drop');
      if (keep === drop) throw badInput('drop', 'A game cannot be merged with itself.');
      if (keep.kind !== OTHER) checkResultsFit(change.snapshot, keep, drop);
      await mergeAway(change, keep, drop);
      await writeLog(change, 'TITLES_MERGED', null, { titleId: keep.id, formerTitle: drop.name });
      return keep;
    });
  }

  private async change(
    caller: Caller | null,
    leagueId: string,
    work: (change: Change) => Promise<Title>,
  ): Promise<Seen<Title>> {
    const { view, value } = await this.transactions.organise(caller, theLeague(leagueId), work);
    return { view, it: view.snapshot.titles.get(value.id) };
  }
}
