import type { Caller } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import { batchedLists } from '../../support/batched.ts';
import { newId } from '../../support/ids.ts';
import { badInput, Refusal } from '../../support/refusal.ts';
import { cleanName, cleanText, foldText, MAX_TITLE_LENGTH } from '../../support/text.ts';
import { MAX_AWARDS_IN_A_SEASON, MAX_WINNERS_OF_AN_AWARD } from '../limits.ts';
import { memberGiven } from '../people/members.ts';
import type { Season } from '../snapshot/rows.ts';
import { type Change, found, leagueOf, type LeagueTransactions } from '../snapshot/transactions.ts';
import type { Seen } from '../snapshot/view.ts';
import type { Award } from './awards.ts';

export interface AwardDetails {
  readonly seasonId: string;
  /** The award to change. Otherwise it is the one with this title, or a new one. */
  readonly id?: string | null;
  readonly title: string;
  readonly memberIds: readonly string[];
  readonly note?: string | null;
}

async function store({ tx, snapshot, now }: Change, details: AwardDetails): Promise<void> {
  const { seasonId, id = null } = details;
  const title = cleanName('title', details.title, MAX_TITLE_LENGTH);
  const note = cleanText('note', details.note ?? '', {
    maxLength: MAX_TITLE_LENGTH,
    mayBeEmpty: true,
  });
  const memberIds = [...new Set(details.memberIds)];
  if (memberIds.length < 1 || memberIds.length > MAX_WINNERS_OF_AN_AWARD)
    throw badInput('memberIds', `An award goes to 1 to ${MAX_WINNERS_OF_AN_AWARD} members.`);
  for (const memberId of memberIds) memberGiven(snapshot.roster, memberId, 'memberIds');

  const data = { title, titleKey: foldText(title), note: note || null, memberIds };
  const awards = await tx.seasonAward.findMany({ where: { seasonId } });
  const namesake = awards.find(({ titleKey }) => titleKey === data.titleKey);
  const own =
    id === null
      ? namesake
      : found(
          awards.find((award) => award.id === id),
          'award',
        );
  if (namesake && namesake !== own)
    throw new Refusal('CONFLICT', 'Another award has that title.', { field: 'title' });
  if (own) return void (await tx.seasonAward.update({ where: { id: own.id }, data }));
  checkRoomFor('named awards in a season', awards.length + 1, MAX_AWARDS_IN_A_SEASON);
  await tx.seasonAward.create({
    data: { ...data, id: newId(), seasonId, createdAt: new Date(now) },
  });
}

/** The awards that organisers name. No figure depends on them, so they are not in the snapshot. */
export class NamedAwards {
  constructor(private readonly transactions: LeagueTransactions) {}

  /** Oldest first. */
  async list({ view, it: season }: Seen<Season>): Promise<Award[]> {
    const { roster } = view.snapshot;
    return (await this.load(season.id)).map(({ id, title, note, memberIds }) => ({
      id,
      kind: 'NAMED',
      title,
      explanation: null,
      summary: note,
      memberIds: roster.knownIds(memberIds),
    }));
  }

  set(caller: Caller | null, details: AwardDetails): Promise<Seen<Season>> {
    return this.change(caller, details.seasonId, (change) => store(change, details));
  }

  /** A second try changes nothing. */
  delete(caller: Caller | null, seasonId: string, id: string): Promise<Seen<Season>> {
    return this.change(caller, seasonId, ({ tx }) =>
      tx.seasonAward.deleteMany({ where: { id, seasonId } }),
    );
  }

  private async change(
    caller: Caller | null,
    seasonId: string,
    work: (change: Change) => Promise<unknown>,
  ): Promise<Seen<Season>> {
    const row = this.transactions.prisma.season.findUnique({ where: { id: seasonId } });
    const target = await leagueOf(row, 'season', 'seasonId');
    const { view } = await this.transactions.organise(caller, target, (change) => {
      found(change.snapshot.season(seasonId), 'season', 'seasonId');
      // Those who follow a public league from outside hear only of new revisions.
      change.revise();
      return work(change);
    });
    return { view, it: found(view.snapshot.season(seasonId), 'season', 'seasonId') };
  }

  private readonly load = batchedLists(
    ({ seasonId }) => seasonId,
    (seasonIds: string[]) =>
      this.transactions.prisma.seasonAward.findMany({
        where: { seasonId: { in: seasonIds } },
        orderBy: [{ createdAt: 'asc' }, { titleKey: 'asc' }],
      }),
  );
}
