/** Runs one mutation field. `args` maps each argument's name and type to its value. */
export function mutation(field, args, selection = '{ id }') {
  const entries = Object.entries(args).map(([declared, value]) => [...declared.split(': '), value]);
  const declared = entries.map(([name, type]) => `$${name}: ${type}`).join(', ');
  const passed = entries.map(([name]) => `${name}: $${name}`).join(', ');
  return [
    `mutation (${declared}) { reply: ${field}(${passed}) ${selection} }`,
    Object.fromEntries(entries.map(([name, , value]) => [name, value])),
  ];
}

export async function mutate(client, ...call) {
  return (await client.request(...mutation(...call))).reply;
}

/** The refusal's code and field, as in 'BAD_USER_INPUT places'. Null if it went through. */
export async function refused(client, ...call) {
  const refusal = await client.refusal(...mutation(...call));
  return refusal && [refusal.code, refusal.field].filter(Boolean).join(' ');
}

/** A league, driven through the API by its owner. */
export class TestLeague {
  /** Member ids by name. */
  ids = {};

  static async create(owner, names = [], timeZone = 'UTC') {
    const args = { 'name: String!': 'Thursdays', 'timeZone: String!': timeZone };
    const { id, me } = await mutate(owner, 'createLeague', args, '{ id me { id name } }');
    const league = Object.assign(new TestLeague(), { id, owner });
    league.ids[me.name] = me.id;
    for (const name of names) await league.add(name);
    return league;
  }

  async add(name) {
    const args = { 'leagueId: ID!': this.id, 'name: String!': name };
    this.ids[name] = (await mutate(this.owner, 'addLeagueMember', args)).id;
  }

  configure(input) {
    const args = { 'input: UpdateLeagueInput!': { id: this.id, ...input } };
    return mutate(this.owner, 'updateLeague', args);
  }

  async read(selection, client = this.owner) {
    const query = `query ($id: ID!) { league(id: $id) { ${selection} } }`;
    return (await client.request(query, { id: this.id })).league;
  }

  /** 'Ann Bo=Cy Di' gives the places 1, 2, 2, 4. */
  places(order) {
    let ahead = 0;
    return order.split(' ').flatMap((group) => {
      const names = group.split('=');
      const place = ahead + 1;
      ahead += names.length;
      return names.map((name) => ({ memberId: this.ids[name], place }));
    });
  }

  recording(order, input = {}) {
    const usual = { leagueId: this.id, kind: 'DISTRACTION', playedAt: '2027-01-07T20:00:00Z' };
    const given = { ...usual, places: this.places(order), ...input };
    return ['recordResult', { 'input: RecordResultInput!': given }];
  }

  async record(order, input) {
    return (await mutate(this.owner, ...this.recording(order, input))).id;
  }

  adjusting(name, points, input = {}) {
    const usual = { leagueId: this.id, date: '2027-01-07', reason: 'Brought cake' };
    const given = { ...usual, memberId: this.ids[name], points, ...input };
    return ['adjustPoints', { 'input: AdjustPointsInput!': given }];
  }

  async adjust(name, points, input) {
    return (await mutate(this.owner, ...this.adjusting(name, points, input))).id;
  }

  merging(keep, drop) {
    return ['mergeLeagueMembers', { 'keepId: ID!': this.ids[keep], 'dropId: ID!': this.ids[drop] }];
  }

  seasoning(input) {
    const usual = {
      leagueId: this.id,
      name: 'Winter',
      startsOn: '2027-01-01',
      endsOn: '2027-03-31',
    };
    return ['createSeason', { 'input: CreateSeasonInput!': { ...usual, ...input } }];
  }

  /** Lines such as '1 Ann 4'. */
  async standings(args = '') {
    const { standings } = await this.read(`standings${args} { rank member { name } points }`);
    return standings.map(({ rank, member, points }) => `${rank} ${member.name} ${points}`);
  }

  async invite() {
    return mutate(this.owner, 'createLeagueInvite', { 'leagueId: ID!': this.id }, '{ id code }');
  }

  /** Lets a client join, under its own name unless it claims one. */
  async admit(client, { claim, role } = {}) {
    const args = { 'code: String!': (await this.invite()).code, 'memberId: ID': this.ids[claim] };
    const { id, name } = await mutate(client, 'acceptLeagueInvite', args, '{ id name }');
    this.ids[name] = id;
    if (role)
      await mutate(this.owner, 'setLeagueMemberRole', { 'id: ID!': id, 'role: LeagueRole!': role });
    return client;
  }
}
