import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { RATES } from '../../server/src/api/limits/rates.ts';

const page = readFileSync('docs/limits.md', 'utf8');
const text = page.replace(/\s+/g, ' ');

/** How the page states each constant, with # for the first number in its definition. */
// prettier-ignore
const WORDING = {
  MAX_DECKS: '# decks besides', MAX_LEAGUES_OWNED: '# leagues as', MAX_API_KEYS: '# API keys',
  MAX_LINKED_PLAYERS: '# linked chat users', LINK_CODE_LIFE_MS: 'chat user | After # minutes',
  MAX_STORAGE_MB: '# MB of decks', VERSION_BYTES: 'version counts # bytes', CARD_BYTES: 'about # more',
  MAX_CARDS: '# cards', MAX_EDITORS: '# co-editors', MAX_MEMBERS: '# members', MAX_SEASONS: '# seasons',
  MAX_FORMER_NAMES: 'first # former names', MAX_TITLES: '# titles', MAX_TITLES_IN_A_SEASON: 'list | # titles', MAX_PLAYERS_IN_A_RESULT: '# players, with scores',
  MAX_FILES_IN_AN_IMPORT: 'in # files', MAX_NIGHTS: '# nights', MAX_RESULTS: '# results', MAX_OPEN_INVITES: '# invite links',
  MAX_ADJUSTMENTS: '# entries in a league', MAX_POINTS_BY_HAND: '±# points', MAX_REASON_FOR_POINTS: 'reason of #',
  MAX_TABLES_IN_A_NIGHT: '# tables', MAX_TABLES_IN_A_ROUND: '# in a round',
  MAX_WAITING_CHECK_INS: '# people waiting', MAX_SEATS: '# seats', MAX_TURNS: '# turns',
  MAX_COUNTED_GAMES: 'last # games', MAX_GAMES_COUNTED: "deck's last #",
  MAX_PLAYERS_IN_A_FINAL: '# players in its final', MAX_AWARDS_IN_A_SEASON: '# named awards', MAX_WINNERS_OF_AN_AWARD: '# winners of each',
  MAX_NIGHTS_CHARTED: 'last # nights', MAX_RIVALS_LISTED: '# rivals',
  TOKEN_LIFE_MS: '# days with no use', RESET_LIFE_MS: 'password | After # hours',
  IDLE_LIMIT_MS: '# hours with no move', MISS_KEPT_MS: 'once in # minutes',
  MAX_LENGTH: 'to # characters', MAX_DESCRIPTION_LENGTH: 'report | # characters',
  MAX_REPORT_LENGTH: 'report | # characters', MAX_FLAGS: '# flags', MAX_REPORTS: '# reports',
  MAX_MIXED_DECKS: 'and # decks', MAX_LANGUAGE_LENGTH: 'tag of #',
  MAX_SEARCH_LENGTH: '# characters for a search', MAX_KEY_LENGTH: '# characters for a search',
  MAX_EXTERNAL_ID_LENGTH: '# characters for a search', MAX_WORD_LENGTH: 'No Pass | # characters',
  MAX_POINTS_FOR_A_PLACE: 'place | #', MAX_ROUND_OR_TABLE: 'number | #',
  MAX_ROWS: '# rows', MAX_COLUMNS: '# columns', MAX_CELLS: '# cells', MAX_SKIPPED_ROWS: '# skipped rows',
  MAX_SHEETS: '# sheets', MAX_PARTS: '# parts', MAX_FILE_BYTES: 'import | # MB', MAX_UNZIPPED_BYTES: '# MB unzipped',
  MAX_REQUEST: 'message | # KB', MAX_ACCOUNT_REQUEST: 'account, # MB', MAX_PAGE_SIZE: '`first` is at most #',
  MAX_EVENT_COUNT: '`events` #', MAX_NAME_LENGTH: 'name | 1 to #', MAX_TITLE_LENGTH: '# for decks',
  MAX_PROMPT_LENGTH: 'answer | # characters', MAX_TOKENS: 'Tokens | #', MAX_DEPTH: 'Depth | #',
  MAX_INTROSPECTION_DEPTH: 'may go to #', MAX_ALIASES: 'Aliases | #', MAX_ALIAS_LENGTH: 'up to # characters each',
  MAX_SELECTIONS: 'Selections | #', MAX_REPEAT_PAIRS: '# pairs', MAX_COST: 'Cost | #',
  MAX_WEBHOOKS: '# in a league', MAX_WEBHOOK_TESTS: '# tests', MAX_WEBHOOK_URL_LENGTH: 'URL of # characters',
  MAX_SUBSCRIPTIONS: 'subscriptions | #', MAX_UNREAD: 'client | # MB',
};

/** Sizes of batches and caches, and bounds on guesswork, which refuse no sound input. */
// prettier-ignore
const NOT_FOR_USERS = [
  'MAX_BATCH', 'MAX_DUE_AT_ONCE', 'MAX_GAP_MS', 'MAX_FETCH_ROWS', 'MAX_LINE_BYTES', 'MAX_NAME_BYTES', 'MAX_ERRORS',
  'MAX_MESSAGE_LENGTH', 'MAX_COMPILED_FIELDS', 'MAX_COMPILED_VALUES', 'MAX_SWAPS_TRIED',
  'MAX_CELL_LENGTH', 'MAX_EXCERPT_LENGTH', 'MAX_HTML_LENGTH', 'MAX_ROWS_ABOVE_LONE_HEADING', 'MAX_HEADING_LENGTH',
  'MAX_NESTING', 'MAX_SEPARATOR_LENGTH', 'MAX_DIRECTIVES', 'MAX_SHEET_NAME_LENGTH', 'xml.ts MAX_DEPTH',
  'MAX_PADDED_LENGTH',
  // The page gives what these come to.
  'MAX_REQUESTS_FOR_NEW_TEXT', 'MAX_UNANSWERED_PINGS',
];

const constants = readdirSync('server/src', { recursive: true })
  .filter((path) => path.endsWith('.ts') && !path.includes('generated'))
  .flatMap((path) => {
    const source = readFileSync(`server/src/${path}`, 'utf8');
    return [...source.matchAll(/^(?:export )?const ([A-Z_]+)(?:: \w+)? = ([^;]+);/gm)].map(
      ([, name, value]) => ({ name, value, place: `${path.split(/[\\/]/).at(-1)} ${name}` }),
    );
  });

test('the page states every MAX_ constant, unless it is listed here as none of a user’s business', () => {
  const missing = constants
    .filter(({ name }) => name.startsWith('MAX_') || name in WORDING)
    .filter(({ name, place }) => !NOT_FOR_USERS.includes(name) && !NOT_FOR_USERS.includes(place))
    // One that follows from another stays right with it.
    .filter(({ value }) => !value.includes('MAX_'))
    .flatMap(({ name, value }) => {
      const number = Number(/\d[\d_]*/.exec(value)?.[0].replaceAll('_', '')).toLocaleString('en');
      const wording = (WORDING[name] ?? '#').replaceAll('|', '\\|');
      const pattern = wording.replace('#', `(?<![\\d,])${number}(?!,?\\d)`);
      return new RegExp(pattern).test(text) ? [] : `${name}: ${number}`;
    });
  expect(missing).toEqual([]);
  expect(
    Object.keys(WORDING).filter((name) => !constants.some((each) => each.name === name)),
  ).toEqual([]);
});

test('the table of rates is that of the code', () => {
  const rows = page.split('## Rates')[1].matchAll(/\| ([\d,]+) +\| (\d+) (m?s) +\|$/gm);
  const stated = [...rows].map(([, burst, time, unit]) => ({
    burst: Number(burst.replaceAll(',', '')),
    refillMs: time * (unit === 's' ? 1000 : 1),
  }));
  expect(stated).toEqual(Object.values(RATES).map(({ burst, refillMs }) => ({ burst, refillMs })));
});
