import { PASSWORD } from '../../support/client.ts';

/**
 * Who may do what. Each group gives the scope that an API key needs, and the outcome for these
 * callers in turn. The fellow sits in the owner's games, co-edits their decks and is a member of
 * their leagues. The guest, the stranger (who has an account) and the admin have no part in them.
 */
export const PEOPLE = ['nobody', 'guest', 'stranger', 'fellow', 'owner', 'admin'];

export const OUTCOMES = {
  yes: 'done',
  '-': 'null, or left out of the list',
  U: 'UNAUTHENTICATED',
  F: 'FORBIDDEN',
  N: 'NOT_FOUND',
  // These come after the checks of who asks.
  B: 'BAD_USER_INPUT',
  C: 'CONFLICT',
  W: 'WRONG_PHASE',
};

/** In place of a scope. */
export const ANY_KEY = 'any key';
export const NO_KEY = 'no key';

const none = () => ({});
const id =
  (thing, name = 'id', rest) =>
  async (t) => ({ [name]: (await t[thing]).id, ...rest });
const code = (thing, rest) => async (t) => ({ code: (await t[thing]).code, ...rest });
const input = (args) => async (t) => ({ input: await args(t) });
const move = (thing, rest) => async (t) => ({ move: { gameId: (await t[thing]).id }, ...rest });
const deck = (rest) => id('deck', 'deckId', rest);
const ann = (rest) => async (t) => ({ id: (await t.league).ids.Ann, ...rest });
const places = async (t) => (await t.league).places('Ann Bo');
const file = (text) => ({ name: 'sheet.csv', base64: Buffer.from(text).toString('base64') });
/** The answer must list this thing. */
const listing = (thing, args = none) => ({ args, lists: thing, selection: '{ nodes { id } }' });
/** It ends the caller's login, so they use a spare. */
const fatal = { args: none, endsLogin: true };

const phrase = { personSeat: 0, adjective: 'wobbly', noun: 'teapot' };
const season = { name: 'Spring', startsOn: '2027-04-01', endsOn: '2027-06-30' };

// prettier-ignore
export const TABLE = [
  // Accounts and administration
  [ANY_KEY, 'yes yes yes yes yes yes', { errorCodes: none, serverInfo: none }],
  [ANY_KEY, '-   yes yes yes yes yes', { viewer: none }],
  [NO_KEY,  'yes yes yes yes yes yes', {
    signInAsGuest: () => ({ name: 'New' }), isFirstAdminLinkOpen: () => ({ secret: 'made-up' }),
    signIn: ({ stranger }) => ({ username: stranger.username, password: PASSWORD }),
  }],
  [NO_KEY,  'B   B   B   B   B   B', { signUp: () => ({ username: 'new', password: 'short' }) }],
  [NO_KEY,  'U   yes yes yes yes yes', {
    account: none, isOnlyAdmin: none, logins: none, endOtherLogins: none, signOut: fatal,
    changeName: (_, caller) => ({ name: caller.name ?? 'Nobody' }),
  }],
  [NO_KEY,  'U   yes B   B   B   B', { deleteAccount: fatal }],
  [NO_KEY,  'U   F   B   B   B   B', { changePassword: () => ({ currentPassword: 'wrong', newPassword: PASSWORD }) }],
  [NO_KEY,  'U   N   N   N   yes N', { endLogin: id('login') }],
  [NO_KEY,  'U   F   yes yes yes yes', { apiKeys: none, createApiKey: () => ({ name: 'Bot', scopes: ['PLAY_READ'] }) }],
  [NO_KEY,  'U   F   N   N   yes N', { renewApiKey: id('apiKey'), revokeApiKey: id('apiKey') }],
  [NO_KEY,  'U   F   N   N   N   N', { claimFirstAdmin: () => ({ secret: 'made-up' }) }],
  [NO_KEY,  '-   -   -   -   -   -', { usernameToReset: () => ({ secret: 'made-up' }) }],
  [NO_KEY,  'N   N   N   N   N   N', { resetPassword: () => ({ secret: 'made-up', newPassword: PASSWORD }) }],
  [NO_KEY,  'U   F   F   F   F   yes', {
    createPasswordReset: id('stranger', 'playerId'),
    deckReports: none, dismissDeckReport: () => ({ id: 'gone' }), serverHealth: none, allAccounts: none, allLiveGames: listing('lobby'),
    endGameAsAdmin: id('lobby', 'gameId'),
    disablePlayer: id('victim', 'playerId'), enablePlayer: id('victim', 'playerId'),
    unpublishDeck: id('publicDeck', 'deckId'),
    setSignUpsOpen: () => ({ isOpen: true }),
  }],
  ['PLAY_WRITE', 'U F F F F F', {
    signInKeyPlayer: { args: () => ({ externalId: 'u2', name: 'Chatter' }), keysMay: true },
  }],
  ['PLAY_WRITE', 'U F F F F F', {
    createLinkCode: { args: none, keysPlayerMay: true }, unlinkAccount: { args: none, keysPlayerMay: true },
  }],
  [NO_KEY,  'U   F   yes yes yes yes', { linkedPlayers: none, unlinkKeyPlayer: () => ({ id: 'gone' }) }],
  [NO_KEY,  'U   F   N   N   N   N', { playerToLink: () => ({ code: 'made-up' }), linkKeyPlayer: () => ({ code: 'made-up' }) }],

  // Games and history
  ['PLAY_READ',  '-   -   -   yes yes yes', { game: id('lobby') }],
  ['PLAY_READ',  'U   -   -   yes yes yes', { games: listing('lobby') }],
  ['PLAY_READ',  'U   yes yes yes yes yes', { seated: { args: none, isSilent: true }, historyChanged: none }],
  ['PLAY_READ',  'U   N   N   yes yes yes', { gameUpdated: id('lobby', 'gameId'), myCardDraft: id('lobby', 'gameId') }],
  ['PLAY_READ',  'U   N   N   yes yes yes', { rematchOpened: id('rematched', 'gameId') }],
  ['PLAY_READ',  'U   yes yes yes yes yes', { player: id('owner'), playerStatistics: id('owner', 'playerId') }],
  ['PLAY_WRITE', 'U   yes yes yes yes yes', {
    createDistractionGame: none, createNoPassGame: none,
    joinGame: code('lobby', { name: 'Late' }), watchGame: code('lobby'),
  }],
  ['PLAY_WRITE', 'U   yes yes C   C   yes', {
    requestSeat: code('running', { seat: 1 }), waitForNextGame: code('running'),
  }],
  ['PLAY_WRITE', 'U   N   N   yes yes yes', { stopWaitingForNextGame: id('running', 'gameId') }],
  ['PLAY_WRITE', 'U   N   N   yes yes F', {
    leaveGame: move('lobby'),
    // The seat is the fellow's.
    answerSeatRequest: (t) => move('seatRequested', { playerId: t.bystander.id, approve: false })(t),
  }],
  ['PLAY_WRITE', 'U   N   N   F   yes F', {
    addBot: move('lobby'), startGame: move('lobby'), abandonGame: move('lobby'),
    removePlayer: move('lobby', { seat: 1 }),
    pauseGame: move('running'), resumeGame: move('paused'), callTime: move('running'),
    // The fellow left this game.
    rematch: id('finished', 'gameId'),
    setReplayPublic: id('finished', 'gameId', { isPublic: true }),
  }],
  ['PLAY_WRITE', 'U   N   N   W   W   F', { takeOverAsHost: move('lobby') }],
  ['PLAY_WRITE', 'U   N   N   F   W   F', { advance: move('lobby') }],
  // In a lobby, which tells those with a seat from those with none.
  ['PLAY_WRITE', 'U   N   N   W   W   F', {
    finishSpeaking: move('lobby'), drawCard: move('lobby'), answerDistraction: move('lobby'), swapPrompt: move('lobby'),
    recite: move('lobby', { numbers: [1] }), challenge: move('lobby'), waiveChallenge: move('lobby'),
    writeCard: move('lobby', { phrases: [phrase] }), pickPlayer: move('lobby', { seat: 1 }),
    saveCardDraft: move('lobby', { phrases: [phrase] }),
    askPosition: move('lobby', { position: 1 }), guessPhrase: move('lobby', { phrase }),
    sayPass: move('lobby'), sayNoPass: move('lobby'), playWildCard: move('lobby', { replacement: phrase }),
  }],

  // Decks
  ['DECKS_READ',  '-   -   -   yes yes -', { deck: id('deck'), decks: listing('deck') }],
  ['DECKS_READ',  'N   N   N   yes yes N', { deckUpdated: deck() }],
  ['DECKS_READ',  'U   F   N   yes yes N', { deckCursorMoved: { args: deck(), needsCursors: true } }],
  ['DECKS_WRITE', 'U   F   yes yes yes yes', { createDeck: () => ({ input: { name: 'New' } }) }],
  ['DECKS_WRITE', 'U   F   N   yes yes N', {
    forkDeck: deck(), editDeck: deck({ edits: [{ add: { blue: 'Why not?' } }] }),
    importDeck: input(deck({ file: file('Why not?') })), restoreDeckVersion: deck({ version: 1 }),
    dismissPromptFlag: deck({ cardId: 'any', color: 'BLUE' }),
    nameDeckVersion: deck({ version: 1, name: 'First' }),
    moveDeckCursor: deck({ cardId: 'any-card', color: 'BLUE' }),
    updateDeck: deck({ input: { name: 'Renamed' } }),
    removeDeckEditor: { args: (t) => deck({ playerId: t.fellow.id })(t), mayBeNull: true },
  }],
  ['DECKS_WRITE', 'U   F   N   F   yes N', {
    deleteDeck: deck(), addDeckEditor: (t) => deck({ username: t.stranger.username })(t),
  }],
  ['DECKS_WRITE', 'U   F   N   N   yes N', {
    restoreDeck: id('deletedDeck', 'deckId'), deleteDeckForGood: id('deletedDeck', 'deckId'),
  }],
  ['DECKS_READ',  'U   yes yes yes yes yes', { deckStorage: none }],
  ['DECKS_READ',  'yes yes yes yes yes yes', { deckLanguages: none }],
  [NO_KEY,        'U   yes yes yes yes yes', { reportDeck: id('publicDeck', 'deckId', { reason: 'Rude.' }) }],
  ['PLAY_WRITE',  'U   N   N   B   B   B', { flagPrompt: id('lobby', 'gameId', { seq: 1 }) }],

  // Leagues
  ['LEAGUES_READ',  '-   -   -   yes yes -', { league: id('league'), night: id('night') }],
  ['LEAGUES_READ',  'U   -   -   yes yes -', { leagues: listing('league') }],
  ['LEAGUES_READ',  'N   N   N   yes yes N', { leagueUpdated: id('league'), nightUpdated: id('night') }],
  ['LEAGUES_READ',  '-   -   -   yes yes -', { myNight: async (t) => (await t.round, {}) }],
  ['LEAGUES_READ',  'U   yes yes yes yes yes', { myNightUpdated: { args: none, mayBeNull: true } }],
  ['LEAGUES_WRITE', 'U   N   N   yes yes N', { setMyAttendance: id('night', 'nightId', { isPresent: false }) }],
  ['LEAGUES_WRITE', 'U   yes yes yes yes yes', { withdrawCheckIn: id('night', 'nightId') }],
  ['LEAGUES_READ',  'yes yes yes yes yes yes', { leagueInvitation: code('invite') }],
  ['LEAGUES_READ',  'U   N   N   F   yes N', { proposeTables: id('night', 'nightId', { kind: 'NO_PASS' }) }],
  ['LEAGUES_READ',  'U   N   N   F   yes N', { proposeFinal: (t) => t.finalists }],
  ['LEAGUES_WRITE', 'U   F   yes yes yes yes', { createLeague: () => ({ name: 'New' }) }],
  ['LEAGUES_WRITE', 'U   yes yes yes yes yes', {
    acceptLeagueInvite: code('invite'),
    checkIn: async (t) => code('night', { memberId: (await t.league).ids.Ann })(t),
  }],
  ['LEAGUES_WRITE', 'U   N   N   yes yes N', { releaseLeagueMember: async (t) => ({ id: (await t.league).ids.Fellow }) }],
  ['LEAGUES_WRITE', 'U   N   N   yes yes N', { setRsvp: id('night', 'nightId', { answer: 'YES' }) }],
  ['LEAGUES_WRITE', 'U   N   N   F   yes N', {
    updateLeague: input(id('league', 'id', { name: 'Renamed' })), deleteLeague: id('league'),
    createLeagueInvite: id('league', 'leagueId'), revokeLeagueInvite: id('invite'),
    createWebhook: input(id('league', 'leagueId', { url: 'http://club.test/new' })),
    updateWebhook: input(id('webhook', 'id', { isOn: false })),
    renewWebhookSecret: id('webhook'), testWebhook: id('webhook'), deleteWebhook: id('webhook'),
    addLeagueMember: id('league', 'leagueId', { name: 'Cy' }),
    renameLeagueMember: ann({ name: 'Annika' }), setLeagueMemberRetired: ann({ isRetired: true }),
    setLeagueMemberRole: async (t) => ({ id: (await t.league).ids.Fellow, role: 'ORGANISER' }),
    mergeLeagueMembers: async ({ league }) => ({ keepId: (await league).ids.Ann, dropId: (await league).ids.Bo }),
    updateLeagueTitle: async (t) => ({ input: { leagueId: (await t.titled).id, title: 'Go', name: 'Baduk' } }),
    mergeLeagueTitles: async (t) => ({ leagueId: (await t.titled).id, keep: 'No Pass', drop: 'Go' }),
    createSeason: input(id('league', 'leagueId', season)),
    updateSeason: input(id('season', 'id', season)), deleteSeason: id('season'),
    recordResult: input(async (t) => ({
      leagueId: (await t.league).id, kind: 'NO_PASS', playedAt: '2027-01-07T20:00:00Z', places: await places(t),
    })),
    correctResult: input(id('result', 'id', { kind: 'NO_PASS' })),
    voidResult: id('result'), restoreResult: id('voided'),
    adjustPoints: input(async (t) => ({
      leagueId: (await t.league).id, memberId: (await t.league).ids.Ann, date: '2027-01-07', points: 2, reason: 'Cake',
    })),
    voidAdjustment: id('adjustment'), restoreAdjustment: id('adjustment'),
    undoImport: id('imported'),
    importResults: input(id('league', 'leagueId', {
      kind: 'NO_PASS', file: file('Date,Player,Place\n2027-01-07,Ann,1\n2027-01-07,Bo,2'),
    })),
    createNight: input(id('league', 'leagueId', { date: '2027-02-01' })),
    updateNight: input(id('night', 'id', { place: 'The pub' })), deleteNight: id('night'),
    renewCalendarUrl: id('league', 'leagueId'),
    setAttendance: async (t) => id('night', 'nightId', { memberIds: [(await t.league).ids.Ann], isPresent: true })(t),
    answerCheckIn: (t) => id('checkedIn', 'nightId', { playerId: t.bystander.id, approve: true })(t),
    openFinal: async (t) => ({ seasonId: (await t.finalists).seasonId, input: { nightId: (await t.night).id, kind: 'NO_PASS' } }),
    setSeasonAward: input(async (t) => id('season', 'seasonId', { title: 'Best snacks', memberIds: [(await t.league).ids.Ann] })(t)),
    deleteSeasonAward: id('season', 'seasonId', { id: 'gone' }),
    cancelFinal: id('season', 'seasonId'),
    openRound: input(id('night', 'nightId', { kind: 'NO_PASS' })),
    addToTable: async (t) => id('round', 'nightId', { table: 1, memberId: (await t.league).ids.Ann })(t),
    moveToTable: async (t) => id('round', 'nightId', { table: 1, memberId: (await t.league).ids.Ann })(t),
    takeOffTable: async (t) => id('round', 'nightId', { memberId: (await t.league).ids.Fellow })(t),
    addTable: async (t) => id('round', 'nightId', { memberIds: [(await t.league).ids.Ann, (await t.league).ids.Bo] })(t),
    removeTable: id('round', 'nightId', { tableId: 'gone' }),
    endNight: id('night', 'nightId'),
    startRound: id('round', 'nightId'), cancelRound: id('round', 'nightId', { round: 1 }),
  }],
];
