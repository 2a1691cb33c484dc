import { mutate, refused, TestLeague } from './leagues.ts';

const TYPES = {
  table: 'Int!',
  memberId: 'ID!',
  memberIds: '[ID!]!',
  playerId: 'ID!',
  tableId: 'ID!',
  approve: 'Boolean!',
  isPresent: 'Boolean!',
};

const TABLES = `tables { id round number status gameId holdUp members { name } unseated { name }
  game { code seats { name player { id } } } }`;

export const namesOf = (list) => list.map(({ name }) => name).join(' ');

/** A league's night on the server's today, driven through the API by the league's owner. */
export class TestNight {
  /** By member name, the client that was last approved. */
  phones = {};

  static async create(server, owner, names) {
    const league = await TestLeague.create(owner, names);
    const date = new Date(server.clock.now()).toISOString().slice(0, 10);
    const input = { 'input: CreateNightInput!': { leagueId: league.id, date } };
    const night = await mutate(owner, 'createNight', input, '{ id code }');
    return Object.assign(new TestNight(), { server, owner, league, ...night });
  }

  /** The arguments for `mutate` or `refused`. `who` is one name, and `all` several with spaces. */
  calling(field, { who, all, ...args } = {}) {
    const { ids } = this.league;
    const given = {
      ...args,
      ...(who && { memberId: ids[who] }),
      ...(all && { memberIds: all.split(' ').map((name) => ids[name]) }),
    };
    const declared = Object.entries(given).map(([name, value]) => [
      `${name}: ${TYPES[name]}`,
      value,
    ]);
    const selection = field === 'withdrawCheckIn' ? '' : '{ id code }';
    return [field, { 'nightId: ID!': this.id, ...Object.fromEntries(declared) }, selection];
  }

  do(field, args, client = this.owner) {
    return mutate(client, ...this.calling(field, args));
  }

  refusal(field, args, client = this.owner) {
    return refused(client, ...this.calling(field, args));
  }

  tap(phone, name) {
    const args = { 'code: String!': this.code, 'memberId: ID!': this.league.ids[name] };
    return mutate(phone, 'checkIn', args, '{ myStatus }');
  }

  /** A phone, by default a new guest's, taps a name and is approved. */
  async arrive(name, phone) {
    phone ??= await this.server.guest(name);
    await this.tap(phone, name);
    await this.do('answerCheckIn', { playerId: phone.id, approve: true });
    return (this.phones[name] = phone);
  }

  /** `tables` are as ['Ann Bo', 'Cy Di']. */
  open(tables, round) {
    const idsOf = (names) => names.split(' ').map((name) => this.league.ids[name]);
    const input = { nightId: this.id, kind: 'DISTRACTION', tables: tables?.map(idsOf), ...round };
    return mutate(this.owner, 'openRound', { 'input: OpenRoundInput!': input });
  }

  async renewCode() {
    const input = { 'input: UpdateNightInput!': { id: this.id, renewCode: true } };
    this.code = (await mutate(this.owner, 'updateNight', input, '{ code }')).code;
  }

  async read(selection, client = this.owner) {
    return (await client.request(`{ night(id: "${this.id}") { ${selection} } }`)).night;
  }

  /** Those of the latest round. */
  async tables() {
    const { tables } = await this.read(TABLES);
    return tables.filter(({ round }) => round === tables.at(-1).round);
  }

  /** Lines such as '1 Ann Bo / Ann': a table's number, its members, and who has a seat. */
  async seating() {
    return (await this.tables()).map(
      ({ number, members, game }) =>
        `${number} ${namesOf(members)} / ${namesOf(game?.seats ?? [])}`,
    );
  }

  async present() {
    return namesOf((await this.read('attendees { name }')).attendees);
  }
}
