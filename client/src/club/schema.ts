// Written by `npm run schema` from the server's schema. Do not edit.
import type { RecallNight, RequestOptions } from '../client.ts';
import type { Stream } from '../stream.ts';
import { Calls, type Outline } from './calls.ts';
import type { Include, With } from './include.ts';

/** Adds a card. At least one prompt must have text. */
export interface AddDeckCardInput {
  /** It goes before this card. If left out, or if that card has gone, it goes last. */
  beforeId?: string | null;
  /** The blue prompt: up to 500 characters. */
  blue?: string | null;
  /** An id of the caller's making, which makes a retry safe: 8 to 40 letters, digits, hyphens or underscores. A removed card's id brings that card back. */
  id?: string | null;
  /** The purple prompt: up to 500 characters. */
  purple?: string | null;
}

/** Points to give or take by hand. */
export interface AdjustPointsInput {
  /** It decides their night and their seasons. */
  date: string;
  /** Makes a retry safe, as on a move. */
  key?: string | null;
  /** The league. */
  leagueId: string;
  /** A member of this league. */
  memberId: string;
  /** From -10,000 to 10,000 with up to two decimals, and not 0. */
  points: number;
  /** 1 to 200 characters, which all members can read. */
  reason: string;
}

/** The phone of a member who is present at a night. */
export interface AttendeePhone {
  /** Whose it is. */
  member: LeagueMember;
  /** Where it stands. */
  status: PhoneStatus;
}

/** A request to play as a member for one night. */
export interface CheckIn {
  /** The name that was tapped. */
  member: LeagueMember;
  /** Who tapped it. */
  player: Player;
  /** Where it stands. */
  status: CheckInStatus;
}

/** Where a check-in stands. */
export type CheckInStatus = 'APPROVED' | 'DECLINED' | 'WAITING';

/** Changes to a result. What is left out stays, and null clears the night, round or table. */
export interface CorrectResultInput {
  /** The result. */
  id: string;
  /** Only, and always, for a co-operative or solo game: its players are one side. */
  isWon?: boolean | null;
  /** Only for a game played with real cards. */
  kind?: GameKind | null;
  /** Whether the lowest score wins. The title remembers it for the next time. */
  lowestWins?: boolean | null;
  /** The night that it belongs to, whatever its time. */
  nightId?: string | null;
  /** All of its places. */
  places?: ReadonlyArray<PlaceInput> | null;
  /** When it was played. At a night's table with real cards, it is when its round opened instead. */
  playedAt?: string | null;
  /** Its round, from 1 to 999. */
  round?: number | null;
  /** Its table, from 1 to 999. One that a night opened takes one result: a second gets CONFLICT. */
  table?: number | null;
  /** The game, in any letter case. A new title joins the league's own, and that of a refereed game means that game. */
  title?: string | null;
}

/** A new deck. */
export interface CreateDeckInput {
  /** Whom it is for. */
  audience?: DeckAudience | null;
  /** At most 5,000, in order. */
  cards?: ReadonlyArray<DeckCardInput>;
  /** Up to 500 characters. */
  description?: string | null;
  /** A tag such as en or pt-BR; "" clears it. */
  language?: string | null;
  /** 1 to 80 characters. */
  name: string;
  /** Who can see it. */
  visibility?: DeckVisibility;
}

/** A new game night. */
export interface CreateNightInput {
  /** A league has at most one night on a day. */
  date: string;
  /** Its league. */
  leagueId: string;
  /** Up to 80 characters. */
  place?: string | null;
  /** Plans later nights too, leaving out the days that have one already. */
  repeat?: NightRepeatInput | null;
  /** As 19:30, in the league's time zone. */
  startTime?: string | null;
}

/** A new season. */
export interface CreateSeasonInput {
  /** Counts only this many of each member's best nights. */
  bestNights?: number | null;
  /** Its last day, which is included. */
  endsOn: string;
  /** Its league. */
  leagueId: string;
  /** 1 to 80 characters. */
  name: string;
  /** Points for 1 to 12 places from the first down, each 0 to 1,000 with up to two decimals. If left out: 1 for playing, 1 for each player beaten and a half for each tied. */
  pointsByPlace?: ReadonlyArray<number> | null;
  /** Its first day, in the league's time zone. */
  startsOn: string;
  /** The games that count in it, by title, up to 200. If left out, all do. */
  titles?: ReadonlyArray<string> | null;
}

/** A new webhook. */
export interface CreateWebhookInput {
  /** If left out, Discord's and Slack's addresses get their formats, and others JSON. */
  format?: WebhookFormat | null;
  /** The league. */
  leagueId: string;
  /** All of them if left out. */
  topics?: ReadonlyArray<WebhookTopic> | null;
  /** Where to post, by https or http. Redirects are not followed. */
  url: string;
}

/** How to read a date such as 03/04/2027. */
export type DateOrder = 'DAY_FIRST' | 'MONTH_FIRST';

/** A deck of distraction cards. */
export interface Deck {
  /** Whom it is written for. */
  audience: DeckAudience;
  /** How many cards it has. */
  cardCount: number;
  /** When it was made. */
  createdAt: string;
  /** Set for a deleted deck, which only its owner can see. */
  deletedAt: string | null;
  /** Plain text, which may be empty. */
  description: string;
  /** It cannot be guessed. The default built-in deck has "built-in". */
  id: string;
  /** A built-in deck can be played and forked, but not changed. */
  isBuiltIn: boolean;
  /** Its prompts' language, as a tag such as en or pt-BR. Null if unstated. */
  language: string | null;
  /** Null if the caller can only look. */
  myRole: DeckRole | null;
  /** 1 to 80 characters. */
  name: string;
  /** When anything about it last changed. */
  updatedAt: string;
  /** Counts from 1, and rises with each change to the cards. */
  version: number;
  /** Who can see it. */
  visibility: DeckVisibility;
}

/** Whom a deck is written for. */
export type DeckAudience = 'ADULTS' | 'CHILDREN' | 'CLASSROOM' | 'EVERYONE' | 'UNSTATED';

/** A distraction card. At least one of its prompts is set. */
export interface DeckCard {
  /** The blue prompt, as plain text. */
  blue: string | null;
  /** It stays the same through edits and moves. */
  id: string;
  /** A deck's cards are in the order of these, compared by character code. */
  position: string;
  /** The purple prompt, as plain text. */
  purple: string | null;
}

/** What one version did to one card. */
export interface DeckCardChange {
  /** Null for a card that was removed. */
  after: DeckCard | null;
  /** Null for a card that was added. */
  before: DeckCard | null;
}

/** A card's prompts. At least one must have text. */
export interface DeckCardInput {
  /** The blue prompt: up to 500 characters. */
  blue?: string | null;
  /** The purple prompt: up to 500 characters. */
  purple?: string | null;
}

/** How the cards after some versions differ from those before them. */
export interface DeckChangeCounts {
  /** How many cards are new. */
  addedCount: number;
  /** How many are reworded. */
  changedCount: number;
  /** How many have only moved. */
  movedCount: number;
  /** How many have gone. */
  removedCount: number;
}

/** One page of a list, newest first. */
export interface DeckConnection {
  /** The items. */
  nodes: Array<Deck>;
  /** Where this page ends. */
  pageInfo: PageInfo;
}

/** Where one of a deck's editors is. */
export interface DeckCursor {
  /** The card, which may not be saved yet. Null when they have just come or gone: move your own cursor again, so that they hear of it. */
  cardId: string | null;
  /** The card's side. */
  color: PromptColor | null;
  /** The editor. */
  player: Player | null;
}

/** What brings a copy of a deck's cards from an earlier version up to date. */
export interface DeckDelta {
  /** The cards added, changed or moved, as they are now. */
  cards: Array<DeckCard>;
  /** The version that it starts from. */
  fromVersion: number;
  /** The cards that have gone. */
  removedIds: Array<string>;
}

/** An item with its place in the list. */
export interface DeckEdge {
  /** Pass it as `after` for the items that follow this one. */
  cursor: string;
  /** The item. */
  node: Deck;
}

/** One edit to a deck's cards. Set exactly one field. */
export interface DeckEditInput {
  /** Add a card. */
  add?: AddDeckCardInput | null;
  /** Move a card. */
  move?: MoveDeckCardInput | null;
  /** Remove a card. */
  remove?: RemoveDeckCardInput | null;
  /** Change one prompt. */
  setPrompt?: SetDeckPromptInput | null;
}

/** A column of an imported file. */
export interface DeckFileColumn {
  /** The start of its first value; null if it has none. */
  example: string | null;
  /** Its letter and any heading, as in "B (Question)". */
  label: string;
  /** Counts from 1. */
  number: number;
}

/** What a JSON file says about its deck. Null where it does not say. */
export interface DeckFileDetails {
  /** Whom it is written for. */
  audience: DeckAudience | null;
  /** Its description. */
  description: string | null;
  /** Its language, as a tag. */
  language: string | null;
  /** The deck's name. */
  name: string | null;
}

/** What a file was found to be. */
export type DeckFileKind = 'JSON' | 'TEXT' | 'XLSX';

/** A kind of file to export a deck as. */
export type DeckFormat = 'CSV' | 'JSON' | 'XLSX';

/** What an import did, or on a dry run would do. */
export interface DeckImport {
  /** The cards that the deck did not have. */
  added: Array<ImportedCard>;
  /** The version that the file was compared with. Null for a new deck. */
  baseVersion: number | null;
  /** The deck afterwards. Null on a dry run. */
  deck: Deck | null;
  /** A new deck takes these. A present one keeps its own. */
  details: DeckFileDetails;
  /** How many of the deck's cards stay as they were. */
  keptCount: number;
  /** Sentences on how the file was read, and what was left out. */
  notes: Array<string>;
  /** How the file was read. */
  reading: DeckReading;
  /** The cards that a REPLACE takes out. A corrected card is here and in `added`. */
  removed: Array<DeckCard>;
  /** Every row with content that made no card, titles and the header aside. */
  skipped: Array<SkippedRow>;
}

/** What an import does to the cards that a deck has. */
export type DeckImportMode = 'ADD' | 'REPLACE';

/** How a file was read, in the terms in which that can be corrected. */
export interface DeckReading {
  /** The column read as blue prompts, if any. */
  blueColumn: number | null;
  /** All the columns: at most 200. */
  columns: Array<DeckFileColumn>;
  /** Null for a workbook. */
  encoding: string | null;
  /** The kind of file, by its content. */
  format: DeckFileKind;
  /** The row that names the columns, if any does. */
  headerRow: number | null;
  /** The column read as purple prompts, if any. */
  purpleColumn: number | null;
  /** "" for a plain list. Null unless the format is TEXT. */
  separator: string | null;
  /** The sheet that was read, in a workbook. */
  sheet: string | null;
  /** The names of a workbook's sheets that have content. */
  sheets: Array<string>;
}

/** Corrects how a file is read. What is left out is worked out. */
export interface DeckReadingInput {
  /** The column of blue prompts, from 1; 0 for none. */
  blueColumn?: number | null;
  /** Of a text file, such as Windows-1252. */
  encoding?: string | null;
  /** The row that names the columns; 0 for none. Rows above it are left out. */
  headerRow?: number | null;
  /** The column of purple prompts, from 1; 0 for none. */
  purpleColumn?: number | null;
  /** Any text of up to 100 characters; "" reads a plain list. */
  separator?: string | null;
  /** The name of a workbook's sheet. */
  sheet?: string | null;
}

/** What someone may do to a deck. */
export type DeckRole = 'EDITOR' | 'OWNER';

/** Which decks to list. */
export type DeckScope = 'ALL' | 'BUILT_IN' | 'DELETED' | 'MINE' | 'PUBLIC';

/** A run of edits, by anyone, with no gap of over 30 minutes. A named version ends one. A version that is no edit stands alone. */
export interface DeckSitting {
  /** Who made its versions. */
  authors: Array<Player>;
  /** The number of its first version. */
  firstVersion: number;
  /** The deck as the sitting left it. */
  lastVersion: DeckVersion;
  /** When its first version was made. */
  startedAt: string;
}

/** One page of a list, newest first. */
export interface DeckSittingConnection {
  /** The items. */
  nodes: Array<DeckSitting>;
  /** Where this page ends. */
  pageInfo: PageInfo;
}

/** An item with its place in the list. */
export interface DeckSittingEdge {
  /** Pass it as `after` for the items that follow this one. */
  cursor: string;
  /** The item. */
  node: DeckSitting;
}

/** The room that the decks of one owner take. */
export interface DeckStorage {
  /** Past this, decks and cards can only be taken away. */
  allowedBytes: number;
  /** The part that `deleteDeckForGood` can free. */
  deletedBytes: number;
  /** The part that was deleted for good, and is freed after the live games that use it. */
  heldBytes: number;
  /** All decks with all their versions. It may be over. */
  usedBytes: number;
}

/** A deck after a change. */
export interface DeckUpdate {
  /** The deck as it stands. */
  deck: Deck;
  /** What has happened to the cards since the last message. */
  delta: DeckDelta;
}

/** One state of a deck's cards. Only its name can change. */
export interface DeckVersion {
  /** How many cards it added. */
  addedCount: number;
  /** Who made it. Null in the built-in deck. */
  author: Player | null;
  /** How many cards the deck had. */
  cardCount: number;
  /** What made it. */
  cause: DeckVersionCause;
  /** How many cards it reworded. */
  changedCount: number;
  /** When it was made. */
  createdAt: string;
  /** How many cards it only moved. */
  movedCount: number;
  /** What an editor has called it. */
  name: string | null;
  /** How many cards it removed. */
  removedCount: number;
  /** Counts from 1. */
  version: number;
}

/** What made a version of a deck. */
export type DeckVersionCause = 'CREATED' | 'EDITED' | 'IMPORTED' | 'RESTORED';

/** One page of a list, newest first. */
export interface DeckVersionConnection {
  /** The items. */
  nodes: Array<DeckVersion>;
  /** Where this page ends. */
  pageInfo: PageInfo;
}

/** An item with its place in the list. */
export interface DeckVersionEdge {
  /** Pass it as `after` for the items that follow this one. */
  cursor: string;
  /** The item. */
  node: DeckVersion;
}

/** Who can see, play and fork a deck. */
export type DeckVisibility = 'PRIVATE' | 'PUBLIC' | 'UNLISTED';

/** A file to save. */
export interface File {
  /** Its bytes in base64. */
  base64: string;
  /** Its media type, such as text/csv. */
  mediaType: string;
  /** A name that is safe on any system, with the extension. */
  name: string;
}

/** A file sent to the server. One over 256 KB must go by HTTP. */
export interface FileInput {
  /** Its bytes in base64: at most 5 MB before encoding. */
  base64: string;
  /** Its name, with the extension. */
  name: string;
}

/** A season's final. Its tables stay as they were opened, and all else follows their results through any correction. */
export interface Final {
  /** Whoever won the final. Several if they shared the win. */
  champions: Array<LeagueMember>;
  /** The table whose winner is the champion. Null until it is opened. */
  decider: FinalTable | null;
  /** By number. Empty if the field fitted at one table. */
  heats: Array<FinalTable>;
  /** Those of `qualified` who have no seat in the final, since a heat was corrected after it opened. To seat them, take the final back and open it again. */
  missedOut: Array<LeagueMember>;
  /** Those whom the heats send through, as their results now stand. */
  qualified: Array<LeagueMember>;
  /** Its season. */
  seasonId: string;
  /** Its season's name. */
  seasonName: string;
  /** How far it has come. */
  status: FinalStatus;
}

/** Who would sit where in the next round of a season's final. */
export interface FinalDraw {
  /** Those who would have a seat, were they marked present. */
  absent: Array<LeagueMember>;
  /** How many of each heat go through. Null for the final itself. */
  advancing: number | null;
  /** What its tables are. */
  stage: FinalStage;
  /** Each table's players. */
  tables: Array<Array<FinalEntrant>>;
  /** Those level with someone who has a seat. A shared rank goes to fewer games played and then by name, and a shared place in a heat to the better seed. */
  tiedOut: Array<LeagueMember>;
}

/** Someone who was drawn for a heat or a final. */
export interface FinalEntrant {
  /** Who. */
  member: LeagueMember;
  /** Their order in the standings among those drawn, from 1. Null for someone who was added to a heat by hand. */
  seed: number | null;
}

/** What a table is in a season's final. Its game gives no points, and is rated as any other. */
export type FinalStage = 'FINAL' | 'HEAT';

/** How far a final has come. */
export type FinalStatus = 'DECIDED' | 'FINAL' | 'HEATS' | 'HEATS_PLAYED';

/** A heat, or the final itself. */
export interface FinalTable {
  /** How many of a heat go through. Null for the final itself. */
  advancing: number | null;
  /** Those who were drawn for it. */
  entrants: Array<FinalEntrant>;
  /** The night of that table. */
  nightId: string;
  /** The number of that table. */
  number: number;
  /** Its result, unless that is void. */
  result: LeagueResult | null;
  /** The round of that table. */
  round: number;
  /** The id of its `NightTable`, which says who sits there now. */
  tableId: string;
}

/** Which game is played. */
export type GameKind = 'DISTRACTION' | 'NO_PASS' | 'OTHER';

/** Where a game is in its life. */
export type GameStatus = 'ABANDONED' | 'FINISHED' | 'LOBBY' | 'PAUSED' | 'PLAYING';

/** How a member has done against one opponent. */
export interface HeadToHead {
  /** Those in which the member had the better place. */
  ahead: number;
  /** Those in which the opponent had. */
  behind: number;
  /** Those in which they tied. */
  level: number;
  /** The other member. */
  opponent: LeagueMember;
  /** Games that they played against each other. */
  played: number;
}

/** Something that was imported before, and that the file now has otherwise. */
export interface ImportCorrection {
  /** What is done about it. */
  choice: ImportCorrectionChoice;
  /** For `corrections` in the input. */
  id: string;
  /** Otherwise it may as well be another game of the same people. */
  isSure: boolean;
}

/** What to do where a file has changed something that was imported before. */
export type ImportCorrectionChoice = 'ADD' | 'REPLACE' | 'SKIP';

/** What to do about one correction. */
export interface ImportCorrectionInput {
  /** It goes before `onCorrection`. */
  choice: ImportCorrectionChoice;
  /** The correction's `id` in a dry run. */
  id: string;
}

/** A file of cards, and what to do with it. */
export interface ImportDeckInput {
  /** A dry run's `baseVersion`. If the deck has changed since: CONFLICT, so that nothing goes unseen. */
  baseVersion?: number | null;
  /** The deck to change. If left out, a new private deck is made. */
  deckId?: string | null;
  /** Only report what would happen. */
  dryRun?: boolean;
  /** CSV, TSV, a plain list, xlsx or JSON. */
  file: FileInput;
  /** What becomes of the deck's present cards. */
  mode?: DeckImportMode;
  /** A new deck's name. If left out, the one in the file, or else the file's own. */
  name?: string | null;
  /** Corrections to how the file is read. */
  reading?: DeckReadingInput | null;
}

/** What a name in the file stands for. */
export interface ImportNameInput {
  /** The name that it has in the league, or is to get there. */
  countAs?: string | null;
  /** Leaves out a game's plays, or a player, without whom the others are ranked again. */
  leaveOut?: boolean | null;
  /** As the file has it, in any letter case. */
  name: string;
}

/** What the organiser must settle before anything can be read. */
export interface ImportQuestion {
  /** The input that settles it: reading, kind (or else title), or dateOrder. */
  field: string;
  /** What to ask or tell them. */
  text: string;
}

/** A file of results, and how to read it. */
export interface ImportResultsInput {
  /** Choices for single corrections. */
  corrections?: ReadonlyArray<ImportCorrectionInput> | null;
  /** Needed when the dates could be read either way. */
  dateOrder?: DateOrder | null;
  /** Reports what would happen, and stores nothing. */
  dryRun?: boolean;
  /** Such as Windows-1252. Worked out if left out. */
  encoding?: string | null;
  /** A sheet (CSV, TSV or xlsx), an export from BG Stats, or a page of BoardGameGeek's XML of plays. */
  file: FileInput;
  /** Leaves out what is earlier. */
  from?: string | null;
  /** The game, where the file names none. */
  kind?: GameKind | null;
  /** The league. */
  leagueId: string;
  /** Single days to leave out. */
  leaveOutDates?: ReadonlyArray<string> | null;
  /** More pages or exports from the same app: at most 100 files in all, of 5 MB together. */
  moreFiles?: ReadonlyArray<FileInput> | null;
  /** Names to match differently, or to leave out. Later imports keep to a match. */
  names?: ReadonlyArray<ImportNameInput> | null;
  /** If left out, a correction that is sure is skipped, and any other is added. */
  onCorrection?: ImportCorrectionChoice | null;
  /** With it, even if empty, a dry run that cannot tell the columns or the game gives a `question` and is not refused. */
  reading?: ResultReadingInput | null;
  /** What separates the columns. Worked out if left out. */
  separator?: string | null;
  /** A workbook's sheet, by name. Worked out if left out. */
  sheet?: string | null;
  /** Skips a play that cannot be a result, and imports the rest. If left out it does, except in a sheet with a row for each player and only games that are refereed here. */
  skipProblems?: boolean | null;
  /** The game by its title, where the file names none. */
  title?: string | null;
  /** Likewise for titles. */
  titles?: ReadonlyArray<ImportTitleInput> | null;
  /** Leaves out what is later. */
  until?: string | null;
}

/** What a title in the file stands for. */
export interface ImportTitleInput {
  /** The name that it has in the league, or is to get there. */
  countAs?: string | null;
  /** Leaves out a game's plays, or a player, without whom the others are ranked again. */
  leaveOut?: boolean | null;
  /** For places that come from scores. Worked out if left out. */
  lowestWins?: boolean | null;
  /** As the file has it, in any letter case. */
  name: string;
}

/** A card that a row of a file made. */
export interface ImportedCard {
  /** The blue prompt. */
  blue: string | null;
  /** The purple prompt. */
  purple: string | null;
  /** Counts from 1, as a spreadsheet shows it. */
  row: number;
}

/** A name in a file, and whom it stands for. */
export interface ImportedName {
  /** How many plays, or cells of points, have it. */
  count: number;
  /** Its name in the league. */
  countsAs: string;
  /** Whether an organiser chose the match, now or in an earlier import. */
  isChosen: boolean;
  /** Whether it was asked to be left out. */
  isLeftOut: boolean;
  /** Whether the league lacks that name so far. */
  isNew: boolean;
  /** As the file has it. */
  name: string;
  /** For a new one, a name in the league that is nearly the same. */
  suggestion: string | null;
}

/** A player in an imported result. */
export interface ImportedPlace {
  /** As the league spells it, if it has this member. */
  name: string;
  /** A competition rank. Those with none in the file tie behind the rest. */
  place: number;
  /** Their score, if the file gives one. */
  score: number | null;
  /** Null for a player who is in no team. */
  team: string | null;
}

/** A cell of a grid of points. */
export interface ImportedPoints {
  /** Its night. */
  date: string;
  /** As the league spells it, if it has this member. */
  name: string;
  /** Rounded to two decimals. */
  points: number;
  /** Its row, as a spreadsheet numbers it. */
  row: number;
}

/** A result as it was read from a file. */
export interface ImportedResult {
  /** Its day. */
  date: string;
  /** Null unless there is one side. */
  isWon: boolean | null;
  /** Which game. */
  kind: GameKind;
  /** Best first. */
  places: Array<ImportedPlace>;
  /** Its round, if the file gives one. */
  round: number | null;
  /** Its first row, as a spreadsheet numbers it, or its number among an app's plays. */
  row: number;
  /** Its table, if the file gives one. */
  table: number | null;
  /** What the game is called. */
  title: string;
}

/** A title in a file, and which game it stands for. */
export interface ImportedTitle {
  /** How many plays, or cells of points, have it. */
  count: number;
  /** Its name in the league. */
  countsAs: string;
  /** Whether an organiser chose the match, now or in an earlier import. */
  isChosen: boolean;
  /** Whether it was asked to be left out. */
  isLeftOut: boolean;
  /** Whether the league lacks that name so far. */
  isNew: boolean;
  /** Whether its lowest score is taken to win. */
  lowestWins: boolean;
  /** As the file has it. */
  name: string;
  /** For a new one, a name in the league that is nearly the same. */
  suggestion: string | null;
}

/** People who play together, and their history. Anyone can read the names, seasons, standings, ratings and streaks of a public one; its other lists are empty for them. */
export interface League {
  /** An iCalendar feed of its nights, which needs no token. Each member gets a secret address, which works while they are in the league. With `showsNextNight` others get one that holds only `nextNight`, and otherwise null. */
  calendarUrl: string | null;
  /** The `leagueId` of its games. */
  id: string;
  /** Whether `recall-night demo --seed` made it up. */
  isDemo: boolean;
  /** Whether anyone who has its id can read its standings. */
  isPublic: boolean;
  /** How many members it has. */
  memberCount: number;
  /** Up to 80 characters. */
  name: string;
  /** How many results are not void. */
  resultCount: number;
  /** Whether anyone can read `nextNight` while it is public. */
  showsNextNight: boolean;
  /** An IANA name. It decides which day a result belongs to. */
  timeZone: string;
  /** The day that it now is in its time zone. */
  today: string;
  /** Compare it with an earlier one, as after a reconnect. If they are equal, nothing has changed. */
  version: string;
}

/** A feat in one game played on this service. Any number of members can earn it. */
export interface LeagueBadge {
  /** Who has, the earliest first. */
  awards: Array<LeagueBadgeAward>;
  /** How to earn it. */
  explanation: string;
  /** Which badge. */
  kind: LeagueBadgeKind;
  /** Its name, to show. */
  title: string;
}

/** Someone who has earned a badge. */
export interface LeagueBadgeAward {
  /** The night on which they first earned it. */
  earnedOn: string;
  /** Who. */
  member: LeagueMember;
  /** In how many games they have. */
  times: number;
}

/** Which badge it is. */
export type LeagueBadgeKind = 'ELEPHANT' | 'LIE_DETECTOR' | 'PARROT' | 'POKER_FACE' | 'STUMPER' | 'UNFLAPPABLE';

/** One page of a list, newest first. */
export interface LeagueConnection {
  /** The items. */
  nodes: Array<League>;
  /** Where this page ends. */
  pageInfo: PageInfo;
}

/** An item with its place in the list. */
export interface LeagueEdge {
  /** Pass it as `after` for the items that follow this one. */
  cursor: string;
  /** The item. */
  node: League;
}

/** How figures are worked out, in words to show. */
export interface LeagueExplanations {
  /** Of head to head. */
  headToHead: string;
  /** Of a nemesis. */
  nemesis: string;
  /** Of the standings of all time. Each season has its own. */
  points: string;
  /** Of ratings. */
  rating: string;
  /** Of both kinds of streak. */
  streaks: string;
}

/** An import that added something to a league. */
export interface LeagueImport {
  /** When it was made. */
  at: string;
  /** The name of its first file. */
  fileName: string;
  /** For `undoImport`. */
  id: string;
  /** How many entries of points it added. */
  pointsCount: number;
  /** How many results it added. */
  resultCount: number;
  /** The kind of file. */
  source: ResultSource;
  /** Null unless it has been undone. */
  undoneAt: string | null;
}

/** What an invite shows before it is accepted. */
export interface LeagueInvitation {
  /** Whether the caller is in it already. */
  isMember: boolean;
  /** The league. */
  leagueId: string;
  /** Its name. */
  leagueName: string;
  /** The names that can be claimed. */
  unclaimed: Array<LeagueMember>;
}

/** A link by which people join a league. */
export interface LeagueInvite {
  /** Whoever has it can join, and claim any name that is free. An API key needs LEAGUES_WRITE for it. */
  code: string;
  /** When it was made. */
  createdAt: string;
  /** For `revokeLeagueInvite`. */
  id: string;
  /** How many have joined by it. */
  uses: number;
}

/** What was done. */
export type LeagueLogAction = 'CORRECTED' | 'IMPORTED' | 'IMPORT_UNDONE' | 'MERGED' | 'POINTS_ADJUSTED' | 'POINTS_RESTORED' | 'POINTS_VOIDED' | 'RECORDED' | 'RESTORED' | 'TITLES_MERGED' | 'VOIDED';

/** A change that someone made to a league's history. */
export interface LeagueLogEntry {
  /** What was done. */
  action: LeagueLogAction;
  /** When it was made. */
  at: string;
  /** For a merge of titles, the one that went. */
  formerTitle: string | null;
  /** Unique among entries. */
  id: string;
  /** Likewise, how many entries of points. */
  pointsCount: number | null;
  /** For an import or its undoing, how many results it added. */
  resultCount: number | null;
  /** For a merge of titles, the one that was kept. */
  title: string | null;
}

/** One page of a list, newest first. */
export interface LeagueLogEntryConnection {
  /** The items. */
  nodes: Array<LeagueLogEntry>;
  /** Where this page ends. */
  pageInfo: PageInfo;
}

/** An item with its place in the list. */
export interface LeagueLogEntryEdge {
  /** Pass it as `after` for the items that follow this one. */
  cursor: string;
  /** The item. */
  node: LeagueLogEntry;
}

/** A name in a league. It needs no account. */
export interface LeagueMember {
  /** It stays the same through a claim or a new name. */
  id: string;
  /** A retired member keeps their history, but is not offered for nights. */
  isRetired: boolean;
  /** No two in a league differ only in letter case. */
  name: string;
  /** What whoever has claimed this name may do. */
  role: LeagueRole;
}

/** The best mark at something. */
export interface LeagueRecord {
  /** How it is worked out. */
  explanation: string;
  /** Everyone with that mark, by name. */
  holders: Array<LeagueRecordHolder>;
  /** Whether only games played on this service count. The others need only results. */
  isRefereed: boolean;
  /** Which record. */
  kind: LeagueRecordKind;
  /** Its name, to show. */
  title: string;
  /** A count, or a share from 0 to 1. Null until it is set. */
  value: number | null;
}

/** Someone who holds a record. */
export interface LeagueRecordHolder {
  /** The game, for a record set in a single one. */
  gameId: string | null;
  /** Who. */
  member: LeagueMember;
  /** Their mark in words. It may hold a phrase that a user wrote. */
  summary: string;
}

/** Which record it is. */
export type LeagueRecordKind = 'BEST_BLUFFER' | 'BEST_WIN_RATE' | 'HARDEST_TO_DISTRACT' | 'LONGEST_PILE' | 'LONGEST_WIN_STREAK' | 'MOST_GAMES' | 'MOST_NIGHTS' | 'MOST_STUMPING_PHRASE' | 'MOST_WINS' | 'MOST_WINS_IN_A_NIGHT' | 'SHARPEST_CHALLENGER';

/** One game in a league's history. */
export interface LeagueResult {
  /** Its night's date, or else its day in the league's time zone. This decides its seasons. */
  date: string;
  /** The id of `game`, which is cheaper to ask for. */
  gameId: string | null;
  /** It stays the same through corrections. */
  id: string;
  /** Whether it is of a season's final or one of its heats, and so gives no points. */
  isFinal: boolean;
  /** A void result counts for nothing. */
  isVoid: boolean;
  /** Null unless there is one side, as in a co-operative or solo game. */
  isWon: boolean | null;
  /** Which game was played. */
  kind: GameKind;
  /** The night that it was opened from or entered for. */
  nightId: string | null;
  /** When play began. Ratings take results in this order. */
  playedAt: string;
  /** It orders the results of one instant. */
  round: number | null;
  /** It orders the results of one instant and round. */
  table: number | null;
  /** What the game is called. */
  title: string;
  /** Whether a player was removed from the game. */
  wasPlayerRemoved: boolean;
  /** Whether the game ended because time was called. */
  wasTimeCalled: boolean;
}

/** One page of a list, newest first. */
export interface LeagueResultConnection {
  /** The items. */
  nodes: Array<LeagueResult>;
  /** Where this page ends. */
  pageInfo: PageInfo;
}

/** An item with its place in the list. */
export interface LeagueResultEdge {
  /** Pass it as `after` for the items that follow this one. */
  cursor: string;
  /** The item. */
  node: LeagueResult;
}

/** What a result said at one time. */
export interface LeagueResultVersion {
  /** Null unless there is one side, as in a co-operative or solo game. */
  isWon: boolean | null;
  /** Which game was played. */
  kind: GameKind;
  /** The night that it was opened from or entered for. */
  nightId: string | null;
  /** Best first. Bots are left out. */
  places: Array<MemberPlace>;
  /** When play began. Ratings take results in this order. */
  playedAt: string;
  /** It orders the results of one instant. */
  round: number | null;
  /** It orders the results of one instant and round. */
  table: number | null;
  /** What the game is called. */
  title: string;
}

/** What a member may do. */
export type LeagueRole = 'MEMBER' | 'ORGANISER' | 'OWNER' | 'VISITOR';

/** A game that a league plays: one that is refereed here, or its own. */
export interface LeagueTitle {
  /** What it and the titles merged into it were called, for following old links. */
  formerNames: Array<string>;
  /** False until it is played with more than one side. */
  hasRatings: boolean;
  /** OTHER for a league's own. */
  kind: GameKind;
  /** The date of the latest of those. */
  lastPlayedOn: string | null;
  /** Whether the lowest score wins, as it was last said. */
  lowestWins: boolean;
  /** The `title` that names it, in any letter case. */
  name: string;
  /** How many of its results are not void. */
  resultCount: number;
}

/** Where a member finished. */
export interface MemberPlace {
  /** Who. */
  member: LeagueMember;
  /** The competition rank of their side, as in 1, 2, 2, 4. In a refereed game exactly one has 1. */
  place: number;
  /** Their score, if it was recorded. */
  score: number | null;
  /** Null for a member who is in no team. */
  team: string | null;
}

/** How a member has done in one game. */
export interface MemberTitle {
  /** Their highest score, or lowest where that wins. Null with none, and for those outside the league. */
  bestScore: number | null;
  /** OTHER for a league's own. */
  kind: GameKind;
  /** Their results in it. */
  played: number;
  /** Their rating now. Null if they have only played it with no opponent. */
  rating: Rating | null;
  /** What the game is called. */
  title: string;
  /** Those that they won: alone, shared or in a team. */
  wins: number;
}

/** Moves a card. It never conflicts. */
export interface MoveDeckCardInput {
  /** It goes before this card. If left out, or if that card has gone, it goes last. */
  beforeId?: string | null;
  /** The card. */
  cardId: string;
}

/** A league's game night. Its code shows it to people outside the league too. */
export interface Night {
  /** How many are marked present or have a result. */
  attendeeCount: number;
  /** For the QR code and the TV. Null once the day after the night is over, for someone outside the league who did not give it, and for an API key without LEAGUES_WRITE. */
  code: string | null;
  /** Its results belong to this day, even those after midnight. */
  date: string;
  /** When an organiser ended it. Null again once another round opens. */
  endedAt: string | null;
  /** The `nightId` of its results. */
  id: string;
  /** How many nights of its series follow it and are still to be played. 0 for those outside the league. */
  laterInSeries: number;
  /** Its league's id, for those who get no `league`. */
  leagueId: string;
  /** Its league's name, for those who get no `league`. */
  leagueName: string;
  /** The caller's own answer. */
  myRsvp: RsvpAnswer | null;
  /** Where the caller should be. */
  myStatus: NightStatus;
  /** Where it is held. */
  place: string | null;
  /** How many of its day's results are not void. */
  resultCount: number;
  /** As 19:30, in the league's time zone. */
  startTime: string | null;
  /** Null with no `startTime`. */
  startsAt: string | null;
}

/** One page of a list, newest first. */
export interface NightConnection {
  /** The items. */
  nodes: Array<Night>;
  /** Where this page ends. */
  pageInfo: PageInfo;
}

/** An item with its place in the list. */
export interface NightEdge {
  /** Pass it as `after` for the items that follow this one. */
  cursor: string;
  /** The item. */
  node: Night;
}

/** How often a night repeats. */
export type NightInterval = 'FORTNIGHT' | 'WEEK';

/** Which nights to list. */
export type NightPeriod = 'PAST' | 'UPCOMING';

/** Makes a night the first of a series, of at most 106. */
export interface NightRepeatInput {
  /** The start time holds across daylight saving. */
  every: NightInterval;
  /** The last day that may have one of them. */
  until: string;
}

/** Where someone should be at a night. */
export type NightStatus = 'ABSENT' | 'AT_TABLE' | 'AWAITING_APPROVAL' | 'BETWEEN_GAMES' | 'NIGHT_OVER' | 'NOT_CHECKED_IN';

/** One table in one round of a night. */
export interface NightTable {
  /** The id of `game`, which is cheaper to ask for. */
  gameId: string | null;
  /** True if it has no game, and its result is typed in. */
  hasRealCards: boolean;
  /** Why `startRound` passes over its lobby, in words. Null if nothing holds it up. */
  holdUp: string | null;
  /** Unique among tables. */
  id: string;
  /** Which game is played. */
  kind: GameKind;
  /** Counts from 1 in each round. */
  number: number;
  /** When its round opened. Null for a round that 0.1.0 opened. */
  openedAt: string | null;
  /** Counts from 1 on each night. */
  round: number;
  /** Set in a season's final. */
  stage: FinalStage | null;
  /** Its game's status. Null with real cards. */
  status: GameStatus | null;
  /** What the game is called. */
  title: string;
}

/** A night's next round. A game setting that is left out has the game's default. */
export interface OpenRoundInput {
  /** 0 to 10,000. How long bots take to move. */
  botDelayMs?: number | null;
  /** For Distraction: 1 to 60. */
  challengeSeconds?: number | null;
  /** For Distraction: the colour to start with. */
  color?: PromptColor | null;
  /** For Distraction: the deck. */
  deckId?: string | null;
  /** For Distraction: 1 to 5 decks, in place of `deckId`. */
  deckIds?: ReadonlyArray<string> | null;
  /** 0 to 60. How long a phone that reconnects still gets what was said aloud. */
  earshotSeconds?: number | null;
  /** Refuses swearing in names and in all that is typed at the table. It knows only English. */
  family?: boolean | null;
  /** For No Pass: 0 (off) to 120. */
  guessSeconds?: number | null;
  /** For Distraction: 3 to 13, for a short game. */
  handSize?: number | null;
  /** Makes a retry safe, as on a move. */
  key?: string | null;
  /** The game that the tables play. */
  kind: GameKind;
  /** The night. */
  nightId: string;
  /** For Distraction: 0 to 54. */
  orangeCards?: number | null;
  /** For No Pass: 1 to 8. */
  phrasesPerCard?: number | null;
  /** For No Pass: 1 to 30. */
  readSeconds?: number | null;
  /** Lays out the tables and opens no games. Results are then typed in. */
  realCards?: boolean;
  /** How to split those present. */
  seating?: Seating;
  /** For No Pass: how typed guesses are judged. */
  spelling?: Spelling | null;
  /** For people who say things with their voices. */
  spoken?: boolean;
  /** 2 to 12, or to 30 for another game. The most at a table, except that nobody is left alone. */
  tableSize?: number;
  /** Each table's members, in place of `seating` and `tableSize`. */
  tables?: ReadonlyArray<ReadonlyArray<string>> | null;
  /** Which game, when `kind` is OTHER. Its round needs `realCards`. */
  title?: string | null;
  /** 0 (off) to 600. The time for a step of a turn. */
  turnSeconds?: number | null;
  /** For No Pass: 0 (off) to 120. */
  verdictSeconds?: number | null;
  /** For No Pass: 0 (off) to 900. */
  writeSeconds?: number | null;
}

/** Where a page ends. */
export interface PageInfo {
  /** Pass it as `after` for the next page. */
  endCursor: string | null;
  /** Whether more items follow. */
  hasNextPage: boolean;
}

/** Whether a member can be reached. */
export type PhoneStatus = 'CONNECTED' | 'DISCONNECTED' | 'NONE';

/** Where one member finished. */
export interface PlaceInput {
  /** A member of this league. */
  memberId: string;
  /** The competition rank of their side, as in 1, 2, 2, 4. If only the winner is known, give the rest 2. If nobody has one, places come from the scores. */
  place?: number | null;
  /** Their score. For places to come from scores, a team's members must not differ in it. */
  score?: number | null;
  /** Members with the same team, in any letter case, are one side. Not in a refereed game. */
  team?: string | null;
}

/** When and where a night is, with no way into it. */
export interface PlannedNight {
  /** Its day in the league's time zone. */
  date: string;
  /** Where it is held. */
  place: string | null;
  /** As 19:30, in the league's time zone. */
  startTime: string | null;
  /** Null with no `startTime`. */
  startsAt: string | null;
}

/** A person or a bot. */
export interface Player {
  /** It stays the same when a guest signs up. */
  id: string;
  /** Whether the caller has an admin's rights. Null on any player but the caller. */
  isAdmin: boolean | null;
  /** Whether the server plays for them. */
  isBot: boolean;
  /** Whether this is a person with no account. */
  isGuest: boolean;
  /** Their own name. At a table they may go by `Seat.name`. */
  name: string;
}

/** Points that an organiser gave or took by hand. They count in their night's and seasons' standings, and in none of one game. A season of best nights drops them only if they were imported, as a night's score. */
export interface PointsAdjustment {
  /** It decides their night and their seasons. */
  date: string;
  /** For `voidAdjustment`. */
  id: string;
  /** Void points count for nothing. */
  isVoid: boolean;
  /** Below 0 if they were taken. */
  points: number;
  /** Why. */
  reason: string;
}

/** One page of a list, newest first. */
export interface PointsAdjustmentConnection {
  /** The items. */
  nodes: Array<PointsAdjustment>;
  /** Where this page ends. */
  pageInfo: PageInfo;
}

/** An item with its place in the list. */
export interface PointsAdjustmentEdge {
  /** Pass it as `after` for the items that follow this one. */
  cursor: string;
  /** The item. */
  node: PointsAdjustment;
}

/** One of the two prompts on a distraction card. */
export type PromptColor = 'BLUE' | 'PURPLE';

/** A prompt against the deck's others, on piles of the same lengths. */
export interface PromptEffect {
  /** How many would have been, after the other prompts. */
  expectedWrong: number;
  /** The difference for each recitation, from -1 to 1. Null with none compared. */
  extraErrorRate: number | null;
  /** How far `extraErrorRate` may be out, with 95% confidence for all of the deck's prompts at once. Null with too little play. */
  margin: number | null;
  /** Its judged recitations, less those at a length that no other prompt met. */
  timesCompared: number;
  /** How many of those were wrong. */
  timesWrong: number;
  /** What the figures come to. */
  verdict: PromptVerdict;
}

/** A prompt that players have flagged. Rewording it clears the flag. */
export interface PromptFlag {
  /** The card that it is on. */
  cardId: string;
  /** The side of the card that it is written on. */
  color: PromptColor;
  /** How many people have flagged it. */
  count: number;
  /** When the last of them did. */
  lastFlaggedAt: string;
  /** The reasons that they gave, if any. */
  reasons: Array<PromptFlagReason>;
  /** The prompt. */
  text: string;
}

/** What is amiss with a prompt. */
export type PromptFlagReason = 'DULL' | 'MISTAKE' | 'UNCLEAR' | 'UNSUITABLE';

/** How one prompt has done with people, in finished games. Bots do not count. */
export interface PromptStatistic {
  /** The card that it is on. */
  cardId: string;
  /** The side of the card that it is written on. */
  color: PromptColor;
  /** How much of that is down to the prompt. */
  effect: PromptEffect;
  /** The prompt. */
  text: string;
  /** How often the service could judge the recitation after it. A spoken one is judged only by its proof. */
  timesJudged: number;
  /** How often it came up. */
  timesShown: number;
  /** How many of the judged recitations were wrong. */
  timesWrong: number;
}

/** What can be said of a prompt so far. */
export type PromptVerdict = 'EASIER' | 'HARDER' | 'TOO_EARLY' | 'USUAL';

/** One member's points through a season. */
export interface RaceLine {
  /** Whose they are. */
  member: LeagueMember;
  /** As the standings had them after each of `raceDates`. */
  points: Array<number>;
}

/** An OpenSkill rating for one game, by its Bradley-Terry full pairing model. */
export interface Rating {
  /** The night of the latest of those results. */
  date: string;
  /** True under five results. */
  isProvisional: boolean;
  /** The estimate of skill. It starts at 25. */
  mu: number;
  /** How many results it rests on. */
  played: number;
  /** For showing to people: 1000 + 20 × (`mu` − 25), rounded. */
  score: number;
  /** How uncertain `mu` is. It starts at 25/3. */
  sigma: number;
}

/** A game that was played with real cards. */
export interface RecordResultInput {
  /** Only, and always, for a co-operative or solo game: its players are one side. */
  isWon?: boolean | null;
  /** Makes a retry safe, as on a move. */
  key?: string | null;
  /** Which game. A `title` can stand for it. */
  kind?: GameKind | null;
  /** The league. */
  leagueId: string;
  /** Whether the lowest score wins. The title remembers it for the next time. */
  lowestWins?: boolean | null;
  /** The night that it belongs to, whatever its time. */
  nightId?: string | null;
  /** For a refereed game, 2 to 12 members, exactly one of them first. For any other, 1 to 30. */
  places: ReadonlyArray<PlaceInput>;
  /** When it was played. At a night's table with real cards, it is when its round opened instead. */
  playedAt: string;
  /** Its round, from 1 to 999. */
  round?: number | null;
  /** Its table, from 1 to 999. One that a night opened takes one result: a second gets CONFLICT. */
  table?: number | null;
  /** The game, in any letter case. A new title joins the league's own, and that of a refereed game means that game. */
  title?: string | null;
}

/** Removes a card. */
export interface RemoveDeckCardInput {
  /** The card. */
  cardId: string;
  /** Its prompts as the caller saw them. If either is another now: CONFLICT. */
  was: DeckCardInput;
}

/** What a column holds. */
export interface ResultColumnInput {
  /** Counts from 1. */
  number: number;
  /** One of the reading's `roles`, or IGNORED. */
  role: ResultColumnRole;
}

/** What a column of a sheet holds. */
export type ResultColumnRole = 'DATE' | 'FINISHER' | 'GAME' | 'IGNORED' | 'NAME' | 'NIGHT' | 'PLACE' | 'PLAYER_PLACE' | 'PLAYER_SCORE' | 'RESULT' | 'ROUND' | 'SCORE' | 'TABLE' | 'TEAM' | 'TIME' | 'WINNER';

/** A column of a sheet of results. */
export interface ResultFileColumn {
  /** The start of its first value; null if it has none. */
  example: string | null;
  /** Its letter and any heading, as in "B (Player)". */
  label: string;
  /** Counts from 1. */
  number: number;
  /** What it was read as. */
  role: ResultColumnRole;
}

/** What an import did, or would do. */
export interface ResultImport {
  /** The results that are new to the league, or that replace one. */
  added: Array<ImportedResult>;
  /** How many `added` has. */
  addedCount: number;
  /** How many results or points the file has changed since they were imported. */
  correctionCount: number;
  /** From a dry run: what to ask the user, to learn `dateOrder`. */
  dateQuestion: string | null;
  /** The first 100 of `added`, all of which may be too much for one reply. */
  firstAdded: Array<ImportedResult>;
  /** The first 100 of those. */
  firstCorrections: Array<ImportCorrection>;
  /** The earliest day in the file, left out or not. */
  firstDate: string | null;
  /** The first 100 of those. */
  firstPoints: Array<ImportedPoints>;
  /** The first 100 of those. */
  firstUnfit: Array<UnfitPlay>;
  /** For `undoImport`. Null on a dry run, and if nothing was added. */
  importId: string | null;
  /** How many of `skipped` the league has already. */
  knownCount: number;
  /** The latest. */
  lastDate: string | null;
  /** The league afterwards. */
  league: League;
  /** How many of `skipped` were asked to be left out. */
  leftOutCount: number;
  /** The players in the file, the most frequent first. */
  names: Array<ImportedName>;
  /** Names that match no member in any letter case. Each becomes one. */
  newMembers: Array<string>;
  /** How the file was read. */
  notes: Array<string>;
  /** How many entries of points are added, from a grid of them. */
  pointsCount: number;
  /** From a dry run: rows to mend before anything can be imported. */
  problems: Array<SkippedRow>;
  /** From a dry run. Nothing is read until it is settled. */
  question: ImportQuestion | null;
  /** How the file was read. */
  reading: ResultReading;
  /** How many of those are replaced. */
  replacedCount: number;
  /** The first row of each play that is not added, whether it is known, left out or unfit. */
  skipped: Array<SkippedRow>;
  /** Likewise, its games. */
  titles: Array<ImportedTitle>;
  /** How many of `skipped` cannot be results. */
  unfitCount: number;
  /** What looks wrong but stops nothing, such as a date in the future. */
  warnings: Array<string>;
}

/** How a file of results was read, in the terms in which that can be corrected. */
export interface ResultReading {
  /** All the columns: at most 200. */
  columns: Array<ResultFileColumn>;
  /** Null for a workbook. */
  encoding: string | null;
  /** The row that names the columns, if any does. */
  headerRow: number | null;
  /** Null for an app's export. */
  layout: SheetLayout | null;
  /** What a column can be in this layout. */
  roles: Array<ResultColumnRole>;
  /** Null unless it is a sheet as text. */
  separator: string | null;
  /** The sheet that was read, in a workbook. */
  sheet: string | null;
  /** The names of a workbook's sheets that have content. */
  sheets: Array<string>;
  /** The kind of file, by its content. */
  source: ResultSource;
}

/** Corrects how a sheet is read. What is left out is worked out. */
export interface ResultReadingInput {
  /** Columns that were guessed wrong. */
  columns?: ReadonlyArray<ResultColumnInput> | null;
  /** The row that names the columns; 0 for none. */
  headerRow?: number | null;
  /** How it is laid out. */
  layout?: SheetLayout | null;
}

/** What a file of results is. */
export type ResultSource = 'BG_STATS' | 'BOARD_GAME_GEEK' | 'SHEET';

/** Two members who often took turns to finish ahead of each other. */
export interface Rivalry {
  /** How that one has done against the other. */
  headToHead: HeadToHead;
  /** The one who leads, unless they are level. */
  member: LeagueMember;
}

/** A member's word on whether they are coming to a night. */
export interface Rsvp {
  /** It does not mark them as present. */
  answer: RsvpAnswer;
  /** Whose it is. */
  member: LeagueMember;
}

/** Whether a member is coming. */
export type RsvpAnswer = 'MAYBE' | 'NO' | 'YES';

/** A stretch of days in the league's time zone, with its own standings. Seasons may overlap. */
export interface Season {
  /** How many of a member's best nights count. Null for all. */
  bestNights: number | null;
  /** Its last day. */
  endsOn: string;
  /** How its standings are worked out, in words to show. */
  explanation: string;
  /** The `seasonId` that narrows standings and results. */
  id: string;
  /** Up to 80 characters. */
  name: string;
  /** From first place down. Null for the default points. */
  pointsByPlace: Array<number> | null;
  /** Its first day. */
  startsOn: string;
  /** Where it stands today. */
  status: SeasonStatus;
  /** The games that count. Null for all. */
  titles: Array<string> | null;
}

/** An award in a season's review. */
export interface SeasonAward {
  /** How it is worked out, if it is. */
  explanation: string | null;
  /** Set for one that an organiser named. */
  id: string | null;
  /** What it is for. */
  kind: SeasonAwardKind;
  /** What earned it, or the organiser's note. */
  summary: string | null;
  /** Its name, to show. */
  title: string;
}

/** What an award is for. */
export type SeasonAwardKind = 'BEST_ATTENDANCE' | 'BIGGEST_UPSET' | 'MOST_IMPROVED' | 'MOST_WINS' | 'NAMED';

/** What a season has come to so far. It follows every correction. */
export interface SeasonReview {
  /** Those that someone has earned, and then the named ones. */
  awards: Array<SeasonAward>;
  /** How many days have a result that gave points, or imported points. */
  nightCount: number;
  /** The first six in the standings, and the final's winner. */
  race: Array<RaceLine>;
  /** The days on which points were scored or given, or 30 of them evenly spread. */
  raceDates: Array<string>;
  /** How many results gave points. */
  resultCount: number;
  /** Up to three, with nobody in two, of pairs that met three times or more. Empty for those outside the league. */
  rivalries: Array<Rivalry>;
  /** The season's standings. */
  standings: Array<Standing>;
}

/** Where a season stands today, in its league's time zone. */
export type SeasonStatus = 'ENDED' | 'RUNNING' | 'UPCOMING';

/** How people are split into tables. */
export type Seating = 'BALANCED' | 'MIXED';

/** Rewords or clears one prompt. A card left with none is removed. */
export interface SetDeckPromptInput {
  /** The card. */
  cardId: string;
  /** Which of its prompts. */
  color: PromptColor;
  /** Up to 500 characters; null clears it. */
  text?: string | null;
  /** The prompt as the caller saw it; null for none. If it is another now: CONFLICT. */
  was?: string | null;
}

/** An award for a season's review. A public league shows it to anyone. */
export interface SetSeasonAwardInput {
  /** The award to change. Otherwise it is the one with this title, or a new one. */
  id?: string | null;
  /** Its 1 to 12 winners. */
  memberIds: ReadonlyArray<string>;
  /** What earned it, in up to 80 characters. */
  note?: string | null;
  /** The season. */
  seasonId: string;
  /** 1 to 80 characters. */
  title: string;
}

/** How a sheet of results is laid out. */
export type SheetLayout = 'COLUMN_PER_PLAYER' | 'POINTS_GRID' | 'ROW_PER_GAME' | 'ROW_PER_PLAYER';

/** A row of an imported file that was not used. */
export interface SkippedRow {
  /** Why, in a sentence. */
  reason: string;
  /** Counts from 1, as a spreadsheet shows it. */
  row: number;
}

/** How strictly guesses are judged. Letter case, accents, hyphens and apostrophes never matter. */
export type Spelling = 'EXACT' | 'FORGIVING';

/** One member's line in the standings. */
export interface Standing {
  /** Whose line it is. */
  member: LeagueMember;
  /** Fewer than `nightsPlayed` when a season counts only the best. */
  nightsCounted: number;
  /** Nights with a result of theirs, or imported points. */
  nightsPlayed: number;
  /** Games on the nights that count. */
  played: number;
  /** By the season's scheme, or else the default one. */
  points: number;
  /** The part of `points` that was given or taken by hand. */
  pointsByHand: number;
  /** The rank before the latest night of these standings. Null if they had none then. */
  previousRank: number | null;
  /** By points and then wins. Members equal on both share it. */
  rank: number;
  /** Wins on the nights that count, shared ones included. */
  wins: number;
}

/** A run of wins or of nights. */
export interface Streak {
  /** The run that is going on, or 0. */
  current: number;
  /** The longest run ever. */
  longest: number;
}

/** A play or row that cannot be a result. */
export interface UnfitPlay {
  /** Its day, if that could be read. */
  date: string | null;
  /** Why, in a sentence. */
  reason: string;
  /** Its row, or its number among an app's plays. */
  row: number;
  /** Its game, as the file has it. */
  title: string | null;
}

/** Changes to a deck. What is left out stays as it is. */
export interface UpdateDeckInput {
  /** Whom it is for. */
  audience?: DeckAudience | null;
  /** Up to 500 characters; "" clears it. */
  description?: string | null;
  /** A tag such as en or pt-BR; "" clears it. */
  language?: string | null;
  /** 1 to 80 characters. */
  name?: string | null;
  /** Only the owner can change it. */
  visibility?: DeckVisibility | null;
}

/** Changes to a league. What is left out stays as it is. */
export interface UpdateLeagueInput {
  /** The league. */
  id: string;
  /** Whether anyone can read its standings. */
  isPublic?: boolean | null;
  /** 1 to 80 characters. */
  name?: string | null;
  /** Whether anyone can read its `nextNight` while it is public. */
  showsNextNight?: boolean | null;
  /** Results with no night may move to another day. */
  timeZone?: string | null;
}

/** Changes to one of a league's own titles. What is left out stays. */
export interface UpdateLeagueTitleInput {
  /** The league. */
  leagueId: string;
  /** For places that come from scores. Earlier results keep their places. */
  lowestWins?: boolean | null;
  /** Its new name, of 1 to 80 characters. */
  name?: string | null;
  /** What it is called now. */
  title: string;
}

/** Changes to a night. What is left out stays as it is. */
export interface UpdateNightInput {
  /** True gives the nights in its `laterInSeries` the time and place too, and moves them by as many days. */
  andLater?: boolean | null;
  /** Its results move with it, and its `rsvps` are cleared. */
  date?: string | null;
  /** The night. */
  id: string;
  /** Null clears it. */
  place?: string | null;
  /** True gives it a new code, and ends the old one. */
  renewCode?: boolean | null;
  /** As 19:30. Null clears it. */
  startTime?: string | null;
}

/** All that a season is to be. What is left out goes back to its default. */
export interface UpdateSeasonInput {
  /** Counts only this many of each member's best nights. */
  bestNights?: number | null;
  /** Its last day, which is included. */
  endsOn: string;
  /** The season. */
  id: string;
  /** 1 to 80 characters. */
  name: string;
  /** Points for 1 to 12 places from the first down, each 0 to 1,000 with up to two decimals. If left out: 1 for playing, 1 for each player beaten and a half for each tied. */
  pointsByPlace?: ReadonlyArray<number> | null;
  /** Its first day, in the league's time zone. */
  startsOn: string;
  /** The games that count in it, by title, up to 200. If left out, all do. */
  titles?: ReadonlyArray<string> | null;
}

/** What is left out stays as it is. For another address, make a new webhook. */
export interface UpdateWebhookInput {
  /** The webhook. */
  id: string;
  /** True makes it run for as long as the caller is an organiser. False drops what waits. */
  isOn?: boolean | null;
  /** At least one. */
  topics?: ReadonlyArray<WebhookTopic> | null;
}

/** An address to which a league's news is posted. */
export interface Webhook {
  /** When it was made. */
  createdAt: string;
  /** How its messages are written. */
  format: WebhookFormat;
  /** For the mutations on it. */
  id: string;
  /** What happens while it is off is never sent. */
  isOn: boolean;
  /** Null while it is on. */
  offReason: WebhookOffReason | null;
  /** What it hears of. */
  topics: Array<WebhookTopic>;
  /** The host, and the end of a long path. Nobody can read the whole address back. */
  urlHint: string;
}

/** One message to a webhook. */
export interface WebhookDelivery {
  /** How often it has been tried. */
  attempts: number;
  /** When it was queued. */
  createdAt: string;
  /** The earliest time of its next try. */
  dueAt: string | null;
  /** The status of the receiver's last answer. */
  httpStatus: number | null;
  /** Its `webhook-id` header, which is the same at every try. */
  id: string;
  /** What went wrong, in words. */
  problem: string | null;
  /** Where it stands. */
  status: WebhookDeliveryStatus;
  /** When it was last tried. */
  triedAt: string | null;
  /** Such as `result.recorded`. */
  type: string;
}

/** One page of a list, newest first. */
export interface WebhookDeliveryConnection {
  /** The items. */
  nodes: Array<WebhookDelivery>;
  /** Where this page ends. */
  pageInfo: PageInfo;
}

/** An item with its place in the list. */
export interface WebhookDeliveryEdge {
  /** Pass it as `after` for the items that follow this one. */
  cursor: string;
  /** The item. */
  node: WebhookDelivery;
}

/** Where a message stands. */
export type WebhookDeliveryStatus = 'DROPPED' | 'FAILED' | 'SENT' | 'WAITING';

/** How messages are written. */
export type WebhookFormat = 'DISCORD' | 'JSON' | 'SLACK';

/** Why a webhook is off. */
export type WebhookOffReason = 'BY_HAND' | 'FAILING' | 'GONE' | 'ORGANISER_LEFT' | 'RESTORED';

/** A kind of news. In JSON, `data` has `league { id name url }` and what is named here. */
export type WebhookTopic = 'CHAMPION' | 'NIGHT_ENDED' | 'NIGHT_UPCOMING' | 'RESULTS';

/** A webhook with its signing secret, which is shown only this once. */
export interface WebhookWithSecret {
  /** It starts with `whsec_`. Give it to a Standard Webhooks library. */
  secret: string;
  /** The webhook. */
  webhook: Webhook;
}

/** What each type has besides, to be asked for with `include`. */
export interface Extras {
  AttendeePhone: {
    /** Whose it is. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  CheckIn: {
    /** The name that was tapped. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
    /** Who tapped it. */
    player: { type: 'Player'; value: Player; args: object };
  };
  Deck: {
    /** One version. Null if there is none such, or the caller has no role. */
    atVersion: { type: 'DeckVersion'; value: DeckVersion | null; args: { version: number } };
    /** All its cards, in order: at most 5,000. */
    cards: { type: 'DeckCard'; value: Array<DeckCard>; args: object };
    /** What has happened to the cards since a version. */
    delta: { type: 'DeckDelta'; value: DeckDelta; args: { fromVersion: number } };
    /** The co-editors, longest serving first: at most 20. Null unless the caller has a role. */
    editors: { type: 'Player'; value: Array<Player> | null; args: object };
    /** The cards as a file that imports back unchanged, repeats aside. */
    export: { type: 'File'; value: File; args: { format: DeckFormat } };
    /** Its flagged prompts, the most often flagged first. Null unless the caller has a role. */
    flags: { type: 'PromptFlag'; value: Array<PromptFlag> | null; args: object };
    /** The deck that it was forked from, if the caller may see it. */
    forkedFrom: { type: 'Deck'; value: Deck | null; args: object };
    /** Null for a built-in deck. */
    owner: { type: 'Player'; value: Player | null; args: object };
    /** The prompts that came up in the deck's last 2,000 finished games, as they are worded now. Null unless the caller has a role, or is signed in and asks of a built-in deck. */
    promptStatistics: { type: 'PromptStatistic'; value: Array<PromptStatistic> | null; args: object };
    /** Its versions, grouped by sitting. Null unless the caller has a role. */
    sittings: { type: 'DeckSittingConnection'; value: DeckSittingConnection | null; args: { after?: string | null; first?: number | null } };
    /** Every version. Null unless the caller has a role. */
    versions: { type: 'DeckVersionConnection'; value: DeckVersionConnection | null; args: { after?: string | null; first?: number | null } };
  };
  DeckCard: {
  };
  DeckCardChange: {
    /** Null for a card that was removed. */
    after: { type: 'DeckCard'; value: DeckCard | null; args: object };
    /** Null for a card that was added. */
    before: { type: 'DeckCard'; value: DeckCard | null; args: object };
  };
  DeckChangeCounts: {
  };
  DeckConnection: {
    /** The items with their cursors. */
    edges: { type: 'DeckEdge'; value: Array<DeckEdge>; args: object };
    /** The items. */
    nodes: { type: 'Deck'; value: Array<Deck>; args: object };
    /** Where this page ends. */
    pageInfo: { type: 'PageInfo'; value: PageInfo; args: object };
  };
  DeckCursor: {
    /** The editor. */
    player: { type: 'Player'; value: Player | null; args: object };
  };
  DeckDelta: {
    /** The cards added, changed or moved, as they are now. */
    cards: { type: 'DeckCard'; value: Array<DeckCard>; args: object };
  };
  DeckEdge: {
    /** The item. */
    node: { type: 'Deck'; value: Deck; args: object };
  };
  DeckFileColumn: {
  };
  DeckFileDetails: {
  };
  DeckImport: {
    /** The cards that the deck did not have. */
    added: { type: 'ImportedCard'; value: Array<ImportedCard>; args: object };
    /** The deck afterwards. Null on a dry run. */
    deck: { type: 'Deck'; value: Deck | null; args: object };
    /** A new deck takes these. A present one keeps its own. */
    details: { type: 'DeckFileDetails'; value: DeckFileDetails; args: object };
    /** How the file was read. */
    reading: { type: 'DeckReading'; value: DeckReading; args: object };
    /** The cards that a REPLACE takes out. A corrected card is here and in `added`. */
    removed: { type: 'DeckCard'; value: Array<DeckCard>; args: object };
    /** Every row with content that made no card, titles and the header aside. */
    skipped: { type: 'SkippedRow'; value: Array<SkippedRow>; args: object };
  };
  DeckReading: {
    /** All the columns: at most 200. */
    columns: { type: 'DeckFileColumn'; value: Array<DeckFileColumn>; args: object };
  };
  DeckSitting: {
    /** Who made its versions. */
    authors: { type: 'Player'; value: Array<Player>; args: object };
    /** What it changed, all told. */
    counts: { type: 'DeckChangeCounts'; value: DeckChangeCounts; args: object };
    /** The deck as the sitting left it. */
    lastVersion: { type: 'DeckVersion'; value: DeckVersion; args: object };
  };
  DeckSittingConnection: {
    /** The items with their cursors. */
    edges: { type: 'DeckSittingEdge'; value: Array<DeckSittingEdge>; args: object };
    /** The items. */
    nodes: { type: 'DeckSitting'; value: Array<DeckSitting>; args: object };
    /** Where this page ends. */
    pageInfo: { type: 'PageInfo'; value: PageInfo; args: object };
  };
  DeckSittingEdge: {
    /** The item. */
    node: { type: 'DeckSitting'; value: DeckSitting; args: object };
  };
  DeckStorage: {
  };
  DeckUpdate: {
    /** The deck as it stands. */
    deck: { type: 'Deck'; value: Deck; args: object };
    /** What has happened to the cards since the last message. */
    delta: { type: 'DeckDelta'; value: DeckDelta; args: object };
  };
  DeckVersion: {
    /** Who made it. Null in the built-in deck. */
    author: { type: 'Player'; value: Player | null; args: object };
    /** All its cards, in order: at most 5,000. */
    cards: { type: 'DeckCard'; value: Array<DeckCard>; args: object };
    /** How it differs from the version before it. */
    changes: { type: 'DeckCardChange'; value: Array<DeckCardChange>; args: { since?: number | null } };
  };
  DeckVersionConnection: {
    /** The items with their cursors. */
    edges: { type: 'DeckVersionEdge'; value: Array<DeckVersionEdge>; args: object };
    /** The items. */
    nodes: { type: 'DeckVersion'; value: Array<DeckVersion>; args: object };
    /** Where this page ends. */
    pageInfo: { type: 'PageInfo'; value: PageInfo; args: object };
  };
  DeckVersionEdge: {
    /** The item. */
    node: { type: 'DeckVersion'; value: DeckVersion; args: object };
  };
  File: {
  };
  Final: {
    /** Whoever won the final. Several if they shared the win. */
    champions: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
    /** The table whose winner is the champion. Null until it is opened. */
    decider: { type: 'FinalTable'; value: FinalTable | null; args: object };
    /** By number. Empty if the field fitted at one table. */
    heats: { type: 'FinalTable'; value: Array<FinalTable>; args: object };
    /** Those of `qualified` who have no seat in the final, since a heat was corrected after it opened. To seat them, take the final back and open it again. */
    missedOut: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
    /** Those whom the heats send through, as their results now stand. */
    qualified: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
  };
  FinalDraw: {
    /** Those who would have a seat, were they marked present. */
    absent: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
    /** Each table's players. */
    tables: { type: 'FinalEntrant'; value: Array<Array<FinalEntrant>>; args: object };
    /** Those level with someone who has a seat. A shared rank goes to fewer games played and then by name, and a shared place in a heat to the better seed. */
    tiedOut: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
  };
  FinalEntrant: {
    /** Who. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  FinalTable: {
    /** Those who were drawn for it. */
    entrants: { type: 'FinalEntrant'; value: Array<FinalEntrant>; args: object };
    /** Its result, unless that is void. */
    result: { type: 'LeagueResult'; value: LeagueResult | null; args: object };
  };
  HeadToHead: {
    /** The other member. */
    opponent: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  ImportCorrection: {
    /** What the file says of them. */
    newPoints: { type: 'ImportedPoints'; value: ImportedPoints | null; args: object };
    /** What the file says of it. */
    newResult: { type: 'ImportedResult'; value: ImportedResult | null; args: object };
    /** The points that the league has. Null for a result. */
    oldPoints: { type: 'PointsAdjustment'; value: PointsAdjustment | null; args: object };
    /** The result that the league has. Null for points. */
    oldResult: { type: 'LeagueResult'; value: LeagueResult | null; args: object };
  };
  ImportQuestion: {
  };
  ImportedCard: {
  };
  ImportedName: {
  };
  ImportedPlace: {
  };
  ImportedPoints: {
  };
  ImportedResult: {
    /** Best first. */
    places: { type: 'ImportedPlace'; value: Array<ImportedPlace>; args: object };
  };
  ImportedTitle: {
  };
  League: {
    /** Points given or taken by hand: the latest day first, the void ones included. */
    adjustments: { type: 'PointsAdjustmentConnection'; value: PointsAdjustmentConnection; args: { after?: string | null; first?: number | null; memberId?: string | null; seasonId?: string | null } };
    /** Each badge, whether or not anyone has earned it. */
    badges: { type: 'LeagueBadge'; value: Array<LeagueBadge>; args: object };
    /** From today on, the soonest first. Empty but for members. */
    cancelledNights: { type: 'PlannedNight'; value: Array<PlannedNight>; args: object };
    /** How its figures are worked out. */
    explanations: { type: 'LeagueExplanations'; value: LeagueExplanations; args: object };
    /** The `adjustments` that are not void, with their reasons, as CSV. For members only. */
    exportAdjustments: { type: 'File'; value: File; args: { seasonId?: string | null } };
    /** The results that are not void, as CSV that `importResults` reads. If any is a heat or a final, a last column says which. For members only. */
    exportResults: { type: 'File'; value: File; args: { kind?: GameKind | null; seasonId?: string | null; title?: string | null } };
    /** The standings as CSV. */
    exportStandings: { type: 'File'; value: File; args: { kind?: GameKind | null; seasonId?: string | null; title?: string | null } };
    /** Its latest 50 imports, the newest first. For organisers only. */
    imports: { type: 'LeagueImport'; value: Array<LeagueImport>; args: object };
    /** Those not revoked, newest first. Empty but for organisers. */
    invites: { type: 'LeagueInvite'; value: Array<LeagueInvite>; args: object };
    /** Who entered, changed or merged what. */
    log: { type: 'LeagueLogEntryConnection'; value: LeagueLogEntryConnection; args: { after?: string | null; first?: number | null } };
    /** The member that the caller is. */
    me: { type: 'LeagueMember'; value: LeagueMember | null; args: object };
    /** One member. */
    member: { type: 'LeagueMember'; value: LeagueMember | null; args: { id: string } };
    /** By name, visitors and the retired included. At most 1,000. */
    members: { type: 'LeagueMember'; value: Array<LeagueMember>; args: { ids?: ReadonlyArray<string> | null } };
    /** Today's night unless it has ended, or else the first to come. For members, and for anyone with `showsNextNight`. */
    nextNight: { type: 'PlannedNight'; value: PlannedNight | null; args: object };
    /** Its game nights, the latest first. */
    nights: { type: 'NightConnection'; value: NightConnection; args: { after?: string | null; first?: number | null; period?: NightPeriod | null } };
    /** Each record, whether or not anyone holds it. */
    records: { type: 'LeagueRecord'; value: Array<LeagueRecord>; args: { kind?: GameKind | null; seasonId?: string | null; title?: string | null } };
    /** The latest played first, the void ones included. */
    results: { type: 'LeagueResultConnection'; value: LeagueResultConnection; args: { after?: string | null; first?: number | null; kind?: GameKind | null; memberId?: string | null; seasonId?: string | null; title?: string | null } };
    /** One season. */
    season: { type: 'Season'; value: Season | null; args: { id: string } };
    /** The latest to start first. At most 200. */
    seasons: { type: 'Season'; value: Array<Season>; args: object };
    /** Best first. Only members with a result or points by hand are listed. */
    standings: { type: 'Standing'; value: Array<Standing>; args: { kind?: GameKind | null; seasonId?: string | null; title?: string | null } };
    /** The games that have a result that is not void, the last played first, and then the other refereed games. */
    titles: { type: 'LeagueTitle'; value: Array<LeagueTitle>; args: object };
    /** One of `webhooks`. */
    webhook: { type: 'Webhook'; value: Webhook | null; args: { id: string } };
    /** Where its news is posted, oldest first. Empty but for organisers. */
    webhooks: { type: 'Webhook'; value: Array<Webhook>; args: object };
  };
  LeagueBadge: {
    /** Who has, the earliest first. */
    awards: { type: 'LeagueBadgeAward'; value: Array<LeagueBadgeAward>; args: object };
  };
  LeagueBadgeAward: {
    /** Who. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  LeagueConnection: {
    /** The items with their cursors. */
    edges: { type: 'LeagueEdge'; value: Array<LeagueEdge>; args: object };
    /** The items. */
    nodes: { type: 'League'; value: Array<League>; args: object };
    /** Where this page ends. */
    pageInfo: { type: 'PageInfo'; value: PageInfo; args: object };
  };
  LeagueEdge: {
    /** The item. */
    node: { type: 'League'; value: League; args: object };
  };
  LeagueExplanations: {
  };
  LeagueImport: {
  };
  LeagueInvitation: {
    /** The names that can be claimed. */
    unclaimed: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
  };
  LeagueInvite: {
  };
  LeagueLogEntry: {
    /** The points by hand that it was done to, as they are now. */
    adjustment: { type: 'PointsAdjustment'; value: PointsAdjustment | null; args: object };
    /** Set for a correction and a typed result. */
    after: { type: 'LeagueResultVersion'; value: LeagueResultVersion | null; args: object };
    /** Set for a correction. */
    before: { type: 'LeagueResultVersion'; value: LeagueResultVersion | null; args: object };
    /** Who did it. */
    by: { type: 'Player'; value: Player; args: object };
    /** For a merge, the member who was kept. */
    member: { type: 'LeagueMember'; value: LeagueMember | null; args: object };
    /** The result that it was done to, as it is now. */
    result: { type: 'LeagueResult'; value: LeagueResult | null; args: object };
  };
  LeagueLogEntryConnection: {
    /** The items with their cursors. */
    edges: { type: 'LeagueLogEntryEdge'; value: Array<LeagueLogEntryEdge>; args: object };
    /** The items. */
    nodes: { type: 'LeagueLogEntry'; value: Array<LeagueLogEntry>; args: object };
    /** Where this page ends. */
    pageInfo: { type: 'PageInfo'; value: PageInfo; args: object };
  };
  LeagueLogEntryEdge: {
    /** The item. */
    node: { type: 'LeagueLogEntry'; value: LeagueLogEntry; args: object };
  };
  LeagueMember: {
    /** The league's nights in a row on which they have a result. One that is not over yet ends no streak. */
    attendanceStreak: { type: 'Streak'; value: Streak; args: object };
    /** Against each opponent, the most often met first. Empty for those outside the league. */
    headToHead: { type: 'HeadToHead'; value: Array<HeadToHead>; args: { first?: number; kind?: GameKind | null; seasonId?: string | null; title?: string | null } };
    /** The opponent with the biggest lead over them, of those met three times or more. */
    nemesis: { type: 'HeadToHead'; value: HeadToHead | null; args: { kind?: GameKind | null; seasonId?: string | null; title?: string | null } };
    /** Who has claimed this name. Null until then, and for those outside the league. */
    player: { type: 'Player'; value: Player | null; args: object };
    /** Null before their first result in that game. */
    rating: { type: 'Rating'; value: Rating | null; args: { kind?: GameKind | null; title?: string | null } };
    /** Their rating after each night on which they played, oldest first. */
    ratingHistory: { type: 'Rating'; value: Array<Rating>; args: { kind?: GameKind | null; last?: number; title?: string | null } };
    /** The games that they have played, the most first. */
    titles: { type: 'MemberTitle'; value: Array<MemberTitle>; args: { first?: number; kind?: GameKind | null; seasonId?: string | null; title?: string | null } };
    /** Their own games won in a row. */
    winStreak: { type: 'Streak'; value: Streak; args: { kind?: GameKind | null; seasonId?: string | null; title?: string | null } };
  };
  LeagueRecord: {
    /** Everyone with that mark, by name. */
    holders: { type: 'LeagueRecordHolder'; value: Array<LeagueRecordHolder>; args: object };
  };
  LeagueRecordHolder: {
    /** Who. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  LeagueResult: {
    /** Best first. Bots are left out. */
    places: { type: 'MemberPlace'; value: Array<MemberPlace>; args: object };
  };
  LeagueResultConnection: {
    /** The items with their cursors. */
    edges: { type: 'LeagueResultEdge'; value: Array<LeagueResultEdge>; args: object };
    /** The items. */
    nodes: { type: 'LeagueResult'; value: Array<LeagueResult>; args: object };
    /** Where this page ends. */
    pageInfo: { type: 'PageInfo'; value: PageInfo; args: object };
  };
  LeagueResultEdge: {
    /** The item. */
    node: { type: 'LeagueResult'; value: LeagueResult; args: object };
  };
  LeagueResultVersion: {
    /** Best first. Bots are left out. */
    places: { type: 'MemberPlace'; value: Array<MemberPlace>; args: object };
  };
  LeagueTitle: {
  };
  MemberPlace: {
    /** Who. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  MemberTitle: {
    /** Their rating now. Null if they have only played it with no opponent. */
    rating: { type: 'Rating'; value: Rating | null; args: object };
    /** Their rating after each night of it, oldest first. */
    ratingHistory: { type: 'Rating'; value: Array<Rating>; args: { last?: number } };
  };
  Night: {
    /** Who is present, by name. */
    attendees: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
    /** Those waiting or approved, oldest first. Empty but for organisers. */
    checkIns: { type: 'CheckIn'; value: Array<CheckIn>; args: object };
    /** The seasons' finals that have a table on this night. */
    finals: { type: 'Final'; value: Array<Final>; args: object };
    /** Whoever has rank 1 on `scoreboard`. */
    leaders: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
    /** Null if the caller may not see it. */
    league: { type: 'League'; value: League | null; args: object };
    /** The caller's own check-in. */
    myCheckIn: { type: 'CheckIn'; value: CheckIn | null; args: object };
    /** Whom the caller plays as tonight, by a check-in or a claimed name. */
    myMember: { type: 'LeagueMember'; value: LeagueMember | null; args: object };
    /** Where the caller plays in the latest round. */
    myTable: { type: 'NightTable'; value: NightTable | null; args: object };
    /** One for each member who is present, by name. Empty but for organisers. */
    phones: { type: 'AttendeePhone'; value: Array<AttendeePhone>; args: object };
    /** Its day's results that are not void: the latest 500, in order of play. */
    results: { type: 'LeagueResult'; value: Array<LeagueResult>; args: object };
    /** The names to check in as: all but the retired. */
    roster: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
    /** By name, less the retired. Empty but for members. */
    rsvps: { type: 'Rsvp'; value: Array<Rsvp>; args: object };
    /** Of this night alone, with the points of the latest season that holds it. */
    scoreboard: { type: 'Standing'; value: Array<Standing>; args: object };
    /** By round and number. At most 500. */
    tables: { type: 'NightTable'; value: Array<NightTable>; args: object };
  };
  NightConnection: {
    /** The items with their cursors. */
    edges: { type: 'NightEdge'; value: Array<NightEdge>; args: object };
    /** The items. */
    nodes: { type: 'Night'; value: Array<Night>; args: object };
    /** Where this page ends. */
    pageInfo: { type: 'PageInfo'; value: PageInfo; args: object };
  };
  NightEdge: {
    /** The item. */
    node: { type: 'Night'; value: Night; args: object };
  };
  NightTable: {
    /** Those who get no seat until they check in. */
    awaited: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
    /** Who belongs at it. */
    members: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
    /** Its result, unless that is void. */
    result: { type: 'LeagueResult'; value: LeagueResult | null; args: object };
    /** Its members who have no seat in its game, as after leaving the lobby. Empty before the latest round. */
    unseated: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
  };
  PageInfo: {
  };
  PlannedNight: {
  };
  Player: {
  };
  PointsAdjustment: {
    /** Whose points they are. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  PointsAdjustmentConnection: {
    /** The items with their cursors. */
    edges: { type: 'PointsAdjustmentEdge'; value: Array<PointsAdjustmentEdge>; args: object };
    /** The items. */
    nodes: { type: 'PointsAdjustment'; value: Array<PointsAdjustment>; args: object };
    /** Where this page ends. */
    pageInfo: { type: 'PageInfo'; value: PageInfo; args: object };
  };
  PointsAdjustmentEdge: {
    /** The item. */
    node: { type: 'PointsAdjustment'; value: PointsAdjustment; args: object };
  };
  PromptEffect: {
  };
  PromptFlag: {
  };
  PromptStatistic: {
    /** How much of that is down to the prompt. */
    effect: { type: 'PromptEffect'; value: PromptEffect; args: object };
  };
  RaceLine: {
    /** Whose they are. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  Rating: {
  };
  ResultFileColumn: {
  };
  ResultImport: {
    /** The results that are new to the league, or that replace one. */
    added: { type: 'ImportedResult'; value: Array<ImportedResult>; args: object };
    /** The first 100 of `added`, all of which may be too much for one reply. */
    firstAdded: { type: 'ImportedResult'; value: Array<ImportedResult>; args: object };
    /** The first 100 of those. */
    firstCorrections: { type: 'ImportCorrection'; value: Array<ImportCorrection>; args: object };
    /** The first 100 of those. */
    firstPoints: { type: 'ImportedPoints'; value: Array<ImportedPoints>; args: object };
    /** The first 100 of those. */
    firstUnfit: { type: 'UnfitPlay'; value: Array<UnfitPlay>; args: object };
    /** The league afterwards. */
    league: { type: 'League'; value: League; args: object };
    /** The players in the file, the most frequent first. */
    names: { type: 'ImportedName'; value: Array<ImportedName>; args: object };
    /** From a dry run: rows to mend before anything can be imported. */
    problems: { type: 'SkippedRow'; value: Array<SkippedRow>; args: object };
    /** From a dry run. Nothing is read until it is settled. */
    question: { type: 'ImportQuestion'; value: ImportQuestion | null; args: object };
    /** How the file was read. */
    reading: { type: 'ResultReading'; value: ResultReading; args: object };
    /** The first row of each play that is not added, whether it is known, left out or unfit. */
    skipped: { type: 'SkippedRow'; value: Array<SkippedRow>; args: object };
    /** Likewise, its games. */
    titles: { type: 'ImportedTitle'; value: Array<ImportedTitle>; args: object };
  };
  ResultReading: {
    /** All the columns: at most 200. */
    columns: { type: 'ResultFileColumn'; value: Array<ResultFileColumn>; args: object };
  };
  Rivalry: {
    /** How that one has done against the other. */
    headToHead: { type: 'HeadToHead'; value: HeadToHead; args: object };
    /** The one who leads, unless they are level. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  Rsvp: {
    /** Whose it is. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  Season: {
    /** Whoever won its final, or with no final has rank 1 once it has ended. Empty until then. */
    champions: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
    /** Null until an organiser opens it, and for those outside the league. */
    final: { type: 'Final'; value: Final | null; args: object };
    /** Its race for points, rivalries and awards. */
    review: { type: 'SeasonReview'; value: SeasonReview; args: object };
  };
  SeasonAward: {
    /** Who has it. */
    winners: { type: 'LeagueMember'; value: Array<LeagueMember>; args: object };
  };
  SeasonReview: {
    /** Those that someone has earned, and then the named ones. */
    awards: { type: 'SeasonAward'; value: Array<SeasonAward>; args: object };
    /** The first six in the standings, and the final's winner. */
    race: { type: 'RaceLine'; value: Array<RaceLine>; args: object };
    /** Up to three, with nobody in two, of pairs that met three times or more. Empty for those outside the league. */
    rivalries: { type: 'Rivalry'; value: Array<Rivalry>; args: object };
    /** The season's standings. */
    standings: { type: 'Standing'; value: Array<Standing>; args: object };
  };
  SkippedRow: {
  };
  Standing: {
    /** Whose line it is. */
    member: { type: 'LeagueMember'; value: LeagueMember; args: object };
  };
  Streak: {
  };
  UnfitPlay: {
  };
  Webhook: {
    /** Its messages of the last 30 days. */
    deliveries: { type: 'WebhookDeliveryConnection'; value: WebhookDeliveryConnection; args: { after?: string | null; first?: number | null } };
  };
  WebhookDelivery: {
  };
  WebhookDeliveryConnection: {
    /** The items with their cursors. */
    edges: { type: 'WebhookDeliveryEdge'; value: Array<WebhookDeliveryEdge>; args: object };
    /** The items. */
    nodes: { type: 'WebhookDelivery'; value: Array<WebhookDelivery>; args: object };
    /** Where this page ends. */
    pageInfo: { type: 'PageInfo'; value: PageInfo; args: object };
  };
  WebhookDeliveryEdge: {
    /** The item. */
    node: { type: 'WebhookDelivery'; value: WebhookDelivery; args: object };
  };
  WebhookWithSecret: {
    /** The webhook. */
    webhook: { type: 'Webhook'; value: Webhook; args: object };
  };
}

const OUTLINE: Outline = {
  query: { usual: '', fields: {
    deck: { type: 'Deck', args: {id: 'ID!'} },
    deckLanguages: { type: null, args: {} },
    deckStorage: { type: 'DeckStorage', args: {} },
    decks: { type: 'DeckConnection', args: {after: 'String', audience: 'DeckAudience', first: 'Int', language: 'String', scope: 'DeckScope', search: 'String'} },
    league: { type: 'League', args: {id: 'ID!'} },
    leagueInvitation: { type: 'LeagueInvitation', args: {code: 'String!'} },
    leagues: { type: 'LeagueConnection', args: {after: 'String', first: 'Int'} },
    myNight: { type: 'Night', args: {} },
    night: { type: 'Night', args: {code: 'String', id: 'ID'} },
    proposeFinal: { type: 'FinalDraw', args: {nightId: 'ID!', seasonId: 'ID!', size: 'Int', tableSize: 'Int!'} },
    proposeTables: { type: 'LeagueMember', args: {kind: 'GameKind!', nightId: 'ID!', seating: 'Seating!', tableSize: 'Int!', title: 'String'} },
  } },
  mutation: { usual: '', fields: {
    acceptLeagueInvite: { type: 'LeagueMember', args: {code: 'String!', memberId: 'ID', name: 'String'} },
    addDeckEditor: { type: 'Deck', args: {deckId: 'ID!', username: 'String!'} },
    addLeagueMember: { type: 'LeagueMember', args: {leagueId: 'ID!', name: 'String!'} },
    addTable: { type: 'Night', args: {memberIds: '[ID!]!', nightId: 'ID!'} },
    addToTable: { type: 'Night', args: {memberId: 'ID!', nightId: 'ID!', table: 'Int!'} },
    adjustPoints: { type: 'PointsAdjustment', args: {input: 'AdjustPointsInput!'}, keyPath: ["input","key"] },
    answerCheckIn: { type: 'Night', args: {approve: 'Boolean!', nightId: 'ID!', playerId: 'ID!'} },
    cancelFinal: { type: 'Season', args: {seasonId: 'ID!', stage: 'FinalStage!'} },
    cancelRound: { type: 'Night', args: {nightId: 'ID!', round: 'Int!'} },
    checkIn: { type: 'Night', args: {code: 'String!', memberId: 'ID!'} },
    correctResult: { type: 'LeagueResult', args: {input: 'CorrectResultInput!'} },
    createDeck: { type: 'Deck', args: {input: 'CreateDeckInput!'} },
    createLeague: { type: 'League', args: {name: 'String!', timeZone: 'String!'} },
    createLeagueInvite: { type: 'LeagueInvite', args: {leagueId: 'ID!'} },
    createNight: { type: 'Night', args: {input: 'CreateNightInput!'} },
    createSeason: { type: 'Season', args: {input: 'CreateSeasonInput!'} },
    createWebhook: { type: 'WebhookWithSecret', args: {input: 'CreateWebhookInput!'} },
    deleteDeck: { type: 'Deck', args: {deckId: 'ID!'} },
    deleteDeckForGood: { type: null, args: {deckId: 'ID!'} },
    deleteLeague: { type: null, args: {id: 'ID!'} },
    deleteNight: { type: 'League', args: {andLater: 'Boolean!', id: 'ID!'} },
    deleteSeason: { type: 'League', args: {id: 'ID!'} },
    deleteSeasonAward: { type: 'Season', args: {id: 'ID!', seasonId: 'ID!'} },
    deleteWebhook: { type: null, args: {id: 'ID!'} },
    dismissPromptFlag: { type: 'Deck', args: {cardId: 'ID!', color: 'PromptColor!', deckId: 'ID!'} },
    editDeck: { type: 'Deck', args: {deckId: 'ID!', edits: '[DeckEditInput!]!'} },
    endNight: { type: 'Night', args: {nightId: 'ID!'} },
    forkDeck: { type: 'Deck', args: {deckId: 'ID!', name: 'String'} },
    importDeck: { type: 'DeckImport', args: {input: 'ImportDeckInput!'} },
    importResults: { type: 'ResultImport', args: {input: 'ImportResultsInput!'} },
    mergeLeagueMembers: { type: 'LeagueMember', args: {dropId: 'ID!', keepId: 'ID!', playerId: 'ID'} },
    mergeLeagueTitles: { type: 'LeagueTitle', args: {drop: 'String!', keep: 'String!', leagueId: 'ID!'} },
    moveDeckCursor: { type: null, args: {cardId: 'ID!', color: 'PromptColor!', deckId: 'ID!'} },
    moveToTable: { type: 'Night', args: {memberId: 'ID!', nightId: 'ID!', table: 'Int!'} },
    nameDeckVersion: { type: 'DeckVersion', args: {deckId: 'ID!', name: 'String!', version: 'Int!'} },
    openFinal: { type: 'Night', args: {input: 'OpenRoundInput!', seasonId: 'ID!', size: 'Int'}, keyPath: ["input","key"] },
    openRound: { type: 'Night', args: {input: 'OpenRoundInput!'}, keyPath: ["input","key"] },
    recordResult: { type: 'LeagueResult', args: {input: 'RecordResultInput!'}, keyPath: ["input","key"] },
    releaseLeagueMember: { type: 'LeagueMember', args: {id: 'ID!'} },
    removeDeckEditor: { type: 'Deck', args: {deckId: 'ID!', playerId: 'ID!'} },
    removeTable: { type: 'Night', args: {nightId: 'ID!', tableId: 'ID!'} },
    renameLeagueMember: { type: 'LeagueMember', args: {id: 'ID!', name: 'String!'} },
    renewCalendarUrl: { type: 'League', args: {leagueId: 'ID!'} },
    renewWebhookSecret: { type: 'WebhookWithSecret', args: {id: 'ID!'} },
    restoreAdjustment: { type: 'PointsAdjustment', args: {id: 'ID!'} },
    restoreDeck: { type: 'Deck', args: {deckId: 'ID!'} },
    restoreDeckVersion: { type: 'Deck', args: {deckId: 'ID!', version: 'Int!'} },
    restoreResult: { type: 'LeagueResult', args: {id: 'ID!'} },
    revokeLeagueInvite: { type: 'League', args: {id: 'ID!'} },
    setAttendance: { type: 'Night', args: {isPresent: 'Boolean!', memberIds: '[ID!]!', nightId: 'ID!'} },
    setLeagueMemberRetired: { type: 'LeagueMember', args: {id: 'ID!', isRetired: 'Boolean!'} },
    setLeagueMemberRole: { type: 'LeagueMember', args: {id: 'ID!', role: 'LeagueRole!'} },
    setMyAttendance: { type: 'Night', args: {isPresent: 'Boolean!', nightId: 'ID!'} },
    setRsvp: { type: 'Night', args: {answer: 'RsvpAnswer', memberId: 'ID', nightId: 'ID!'} },
    setSeasonAward: { type: 'Season', args: {input: 'SetSeasonAwardInput!'} },
    startRound: { type: 'Night', args: {nightId: 'ID!', table: 'Int'} },
    takeOffTable: { type: 'Night', args: {memberId: 'ID!', nightId: 'ID!'} },
    testWebhook: { type: 'WebhookDelivery', args: {id: 'ID!'} },
    undoImport: { type: 'LeagueImport', args: {id: 'ID!'} },
    updateDeck: { type: 'Deck', args: {deckId: 'ID!', input: 'UpdateDeckInput!'} },
    updateLeague: { type: 'League', args: {input: 'UpdateLeagueInput!'} },
    updateLeagueTitle: { type: 'LeagueTitle', args: {input: 'UpdateLeagueTitleInput!'} },
    updateNight: { type: 'Night', args: {input: 'UpdateNightInput!'} },
    updateSeason: { type: 'Season', args: {input: 'UpdateSeasonInput!'} },
    updateWebhook: { type: 'Webhook', args: {input: 'UpdateWebhookInput!'} },
    voidAdjustment: { type: 'PointsAdjustment', args: {id: 'ID!'} },
    voidResult: { type: 'LeagueResult', args: {id: 'ID!'} },
    withdrawCheckIn: { type: null, args: {nightId: 'ID!'} },
  } },
  subscription: { usual: '', fields: {
    deckCursorMoved: { type: 'DeckCursor', args: {deckId: 'ID!'} },
    deckUpdated: { type: 'DeckUpdate', args: {after: 'Int', deckId: 'ID!'} },
    leagueUpdated: { type: 'League', args: {id: 'ID!'} },
    myNightUpdated: { type: 'Night', args: {} },
    nightUpdated: { type: 'Night', args: {code: 'String', id: 'ID'} },
  } },
  AttendeePhone: { usual: 'member { id isRetired name role } status', fields: {
    member: { type: 'LeagueMember', args: {} },
  } },
  CheckIn: { usual: 'member { id isRetired name role } player { id isAdmin isBot isGuest name } status', fields: {
    member: { type: 'LeagueMember', args: {} },
    player: { type: 'Player', args: {} },
  } },
  Deck: { usual: 'audience cardCount createdAt deletedAt description id isBuiltIn language myRole name updatedAt version visibility', fields: {
    atVersion: { type: 'DeckVersion', args: {version: 'Int!'} },
    cards: { type: 'DeckCard', args: {} },
    delta: { type: 'DeckDelta', args: {fromVersion: 'Int!'} },
    editors: { type: 'Player', args: {} },
    export: { type: 'File', args: {format: 'DeckFormat!'} },
    flags: { type: 'PromptFlag', args: {} },
    forkedFrom: { type: 'Deck', args: {} },
    owner: { type: 'Player', args: {} },
    promptStatistics: { type: 'PromptStatistic', args: {} },
    sittings: { type: 'DeckSittingConnection', args: {after: 'String', first: 'Int'} },
    versions: { type: 'DeckVersionConnection', args: {after: 'String', first: 'Int'} },
  } },
  DeckCard: { usual: 'blue id position purple', fields: {
  } },
  DeckCardChange: { usual: 'after { blue id position purple } before { blue id position purple }', fields: {
    after: { type: 'DeckCard', args: {} },
    before: { type: 'DeckCard', args: {} },
  } },
  DeckChangeCounts: { usual: 'addedCount changedCount movedCount removedCount', fields: {
  } },
  DeckConnection: { usual: 'nodes { audience cardCount createdAt deletedAt description id isBuiltIn language myRole name updatedAt version visibility } pageInfo { endCursor hasNextPage }', fields: {
    edges: { type: 'DeckEdge', args: {} },
    nodes: { type: 'Deck', args: {} },
    pageInfo: { type: 'PageInfo', args: {} },
  } },
  DeckCursor: { usual: 'cardId color player { id isAdmin isBot isGuest name }', fields: {
    player: { type: 'Player', args: {} },
  } },
  DeckDelta: { usual: 'cards { blue id position purple } fromVersion removedIds', fields: {
    cards: { type: 'DeckCard', args: {} },
  } },
  DeckEdge: { usual: 'cursor node { audience cardCount createdAt deletedAt description id isBuiltIn language myRole name updatedAt version visibility }', fields: {
    node: { type: 'Deck', args: {} },
  } },
  DeckFileColumn: { usual: 'example label number', fields: {
  } },
  DeckFileDetails: { usual: 'audience description language name', fields: {
  } },
  DeckImport: { usual: 'added { blue purple row } baseVersion deck { audience cardCount createdAt deletedAt description id isBuiltIn language myRole name updatedAt version visibility } details { audience description language name } keptCount notes reading { blueColumn columns { example label number } encoding format headerRow purpleColumn separator sheet sheets } removed { blue id position purple } skipped { reason row }', fields: {
    added: { type: 'ImportedCard', args: {} },
    deck: { type: 'Deck', args: {} },
    details: { type: 'DeckFileDetails', args: {} },
    reading: { type: 'DeckReading', args: {} },
    removed: { type: 'DeckCard', args: {} },
    skipped: { type: 'SkippedRow', args: {} },
  } },
  DeckReading: { usual: 'blueColumn columns { example label number } encoding format headerRow purpleColumn separator sheet sheets', fields: {
    columns: { type: 'DeckFileColumn', args: {} },
  } },
  DeckSitting: { usual: 'authors { id isAdmin isBot isGuest name } firstVersion lastVersion { addedCount author { id isAdmin isBot isGuest name } cardCount cause changedCount createdAt movedCount name removedCount version } startedAt', fields: {
    authors: { type: 'Player', args: {} },
    counts: { type: 'DeckChangeCounts', args: {} },
    lastVersion: { type: 'DeckVersion', args: {} },
  } },
  DeckSittingConnection: { usual: 'nodes { authors { id isAdmin isBot isGuest name } firstVersion lastVersion { addedCount author { id isAdmin isBot isGuest name } cardCount cause changedCount createdAt movedCount name removedCount version } startedAt } pageInfo { endCursor hasNextPage }', fields: {
    edges: { type: 'DeckSittingEdge', args: {} },
    nodes: { type: 'DeckSitting', args: {} },
    pageInfo: { type: 'PageInfo', args: {} },
  } },
  DeckSittingEdge: { usual: 'cursor node { authors { id isAdmin isBot isGuest name } firstVersion lastVersion { addedCount author { id isAdmin isBot isGuest name } cardCount cause changedCount createdAt movedCount name removedCount version } startedAt }', fields: {
    node: { type: 'DeckSitting', args: {} },
  } },
  DeckStorage: { usual: 'allowedBytes deletedBytes heldBytes usedBytes', fields: {
  } },
  DeckUpdate: { usual: 'deck { audience cardCount createdAt deletedAt description id isBuiltIn language myRole name updatedAt version visibility } delta { cards { blue id position purple } fromVersion removedIds }', fields: {
    deck: { type: 'Deck', args: {} },
    delta: { type: 'DeckDelta', args: {} },
  } },
  DeckVersion: { usual: 'addedCount author { id isAdmin isBot isGuest name } cardCount cause changedCount createdAt movedCount name removedCount version', fields: {
    author: { type: 'Player', args: {} },
    cards: { type: 'DeckCard', args: {} },
    changes: { type: 'DeckCardChange', args: {since: 'Int'} },
  } },
  DeckVersionConnection: { usual: 'nodes { addedCount author { id isAdmin isBot isGuest name } cardCount cause changedCount createdAt movedCount name removedCount version } pageInfo { endCursor hasNextPage }', fields: {
    edges: { type: 'DeckVersionEdge', args: {} },
    nodes: { type: 'DeckVersion', args: {} },
    pageInfo: { type: 'PageInfo', args: {} },
  } },
  DeckVersionEdge: { usual: 'cursor node { addedCount author { id isAdmin isBot isGuest name } cardCount cause changedCount createdAt movedCount name removedCount version }', fields: {
    node: { type: 'DeckVersion', args: {} },
  } },
  File: { usual: 'base64 mediaType name', fields: {
  } },
  Final: { usual: 'champions { id isRetired name role } decider { advancing entrants { member { id isRetired name role } seed } nightId number result { date gameId id isFinal isVoid isWon kind nightId playedAt round table title wasPlayerRemoved wasTimeCalled } round tableId } heats { advancing entrants { member { id isRetired name role } seed } nightId number result { date gameId id isFinal isVoid isWon kind nightId playedAt round table title wasPlayerRemoved wasTimeCalled } round tableId } missedOut { id isRetired name role } qualified { id isRetired name role } seasonId seasonName status', fields: {
    champions: { type: 'LeagueMember', args: {} },
    decider: { type: 'FinalTable', args: {} },
    heats: { type: 'FinalTable', args: {} },
    missedOut: { type: 'LeagueMember', args: {} },
    qualified: { type: 'LeagueMember', args: {} },
  } },
  FinalDraw: { usual: 'absent { id isRetired name role } advancing stage tables { member { id isRetired name role } seed } tiedOut { id isRetired name role }', fields: {
    absent: { type: 'LeagueMember', args: {} },
    tables: { type: 'FinalEntrant', args: {} },
    tiedOut: { type: 'LeagueMember', args: {} },
  } },
  FinalEntrant: { usual: 'member { id isRetired name role } seed', fields: {
    member: { type: 'LeagueMember', args: {} },
  } },
  FinalTable: { usual: 'advancing entrants { member { id isRetired name role } seed } nightId number result { date gameId id isFinal isVoid isWon kind nightId playedAt round table title wasPlayerRemoved wasTimeCalled } round tableId', fields: {
    entrants: { type: 'FinalEntrant', args: {} },
    result: { type: 'LeagueResult', args: {} },
  } },
  HeadToHead: { usual: 'ahead behind level opponent { id isRetired name role } played', fields: {
    opponent: { type: 'LeagueMember', args: {} },
  } },
  ImportCorrection: { usual: 'choice id isSure', fields: {
    newPoints: { type: 'ImportedPoints', args: {} },
    newResult: { type: 'ImportedResult', args: {} },
    oldPoints: { type: 'PointsAdjustment', args: {} },
    oldResult: { type: 'LeagueResult', args: {} },
  } },
  ImportQuestion: { usual: 'field text', fields: {
  } },
  ImportedCard: { usual: 'blue purple row', fields: {
  } },
  ImportedName: { usual: 'count countsAs isChosen isLeftOut isNew name suggestion', fields: {
  } },
  ImportedPlace: { usual: 'name place score team', fields: {
  } },
  ImportedPoints: { usual: 'date name points row', fields: {
  } },
  ImportedResult: { usual: 'date isWon kind places { name place score team } round row table title', fields: {
    places: { type: 'ImportedPlace', args: {} },
  } },
  ImportedTitle: { usual: 'count countsAs isChosen isLeftOut isNew lowestWins name suggestion', fields: {
  } },
  League: { usual: 'calendarUrl id isDemo isPublic memberCount name resultCount showsNextNight timeZone today version', fields: {
    adjustments: { type: 'PointsAdjustmentConnection', args: {after: 'String', first: 'Int', memberId: 'ID', seasonId: 'ID'} },
    badges: { type: 'LeagueBadge', args: {} },
    cancelledNights: { type: 'PlannedNight', args: {} },
    explanations: { type: 'LeagueExplanations', args: {} },
    exportAdjustments: { type: 'File', args: {seasonId: 'ID'} },
    exportResults: { type: 'File', args: {kind: 'GameKind', seasonId: 'ID', title: 'String'} },
    exportStandings: { type: 'File', args: {kind: 'GameKind', seasonId: 'ID', title: 'String'} },
    imports: { type: 'LeagueImport', args: {} },
    invites: { type: 'LeagueInvite', args: {} },
    log: { type: 'LeagueLogEntryConnection', args: {after: 'String', first: 'Int'} },
    me: { type: 'LeagueMember', args: {} },
    member: { type: 'LeagueMember', args: {id: 'ID!'} },
    members: { type: 'LeagueMember', args: {ids: '[ID!]'} },
    nextNight: { type: 'PlannedNight', args: {} },
    nights: { type: 'NightConnection', args: {after: 'String', first: 'Int', period: 'NightPeriod'} },
    records: { type: 'LeagueRecord', args: {kind: 'GameKind', seasonId: 'ID', title: 'String'} },
    results: { type: 'LeagueResultConnection', args: {after: 'String', first: 'Int', kind: 'GameKind', memberId: 'ID', seasonId: 'ID', title: 'String'} },
    season: { type: 'Season', args: {id: 'ID!'} },
    seasons: { type: 'Season', args: {} },
    standings: { type: 'Standing', args: {kind: 'GameKind', seasonId: 'ID', title: 'String'} },
    titles: { type: 'LeagueTitle', args: {} },
    webhook: { type: 'Webhook', args: {id: 'ID!'} },
    webhooks: { type: 'Webhook', args: {} },
  } },
  LeagueBadge: { usual: 'awards { earnedOn member { id isRetired name role } times } explanation kind title', fields: {
    awards: { type: 'LeagueBadgeAward', args: {} },
  } },
  LeagueBadgeAward: { usual: 'earnedOn member { id isRetired name role } times', fields: {
    member: { type: 'LeagueMember', args: {} },
  } },
  LeagueConnection: { usual: 'nodes { calendarUrl id isDemo isPublic memberCount name resultCount showsNextNight timeZone today version } pageInfo { endCursor hasNextPage }', fields: {
    edges: { type: 'LeagueEdge', args: {} },
    nodes: { type: 'League', args: {} },
    pageInfo: { type: 'PageInfo', args: {} },
  } },
  LeagueEdge: { usual: 'cursor node { calendarUrl id isDemo isPublic memberCount name resultCount showsNextNight timeZone today version }', fields: {
    node: { type: 'League', args: {} },
  } },
  LeagueExplanations: { usual: 'headToHead nemesis points rating streaks', fields: {
  } },
  LeagueImport: { usual: 'at fileName id pointsCount resultCount source undoneAt', fields: {
  } },
  LeagueInvitation: { usual: 'isMember leagueId leagueName unclaimed { id isRetired name role }', fields: {
    unclaimed: { type: 'LeagueMember', args: {} },
  } },
  LeagueInvite: { usual: 'code createdAt id uses', fields: {
  } },
  LeagueLogEntry: { usual: 'action at formerTitle id pointsCount resultCount title', fields: {
    adjustment: { type: 'PointsAdjustment', args: {} },
    after: { type: 'LeagueResultVersion', args: {} },
    before: { type: 'LeagueResultVersion', args: {} },
    by: { type: 'Player', args: {} },
    member: { type: 'LeagueMember', args: {} },
    result: { type: 'LeagueResult', args: {} },
  } },
  LeagueLogEntryConnection: { usual: 'nodes { action at formerTitle id pointsCount resultCount title } pageInfo { endCursor hasNextPage }', fields: {
    edges: { type: 'LeagueLogEntryEdge', args: {} },
    nodes: { type: 'LeagueLogEntry', args: {} },
    pageInfo: { type: 'PageInfo', args: {} },
  } },
  LeagueLogEntryEdge: { usual: 'cursor node { action at formerTitle id pointsCount resultCount title }', fields: {
    node: { type: 'LeagueLogEntry', args: {} },
  } },
  LeagueMember: { usual: 'id isRetired name role', fields: {
    attendanceStreak: { type: 'Streak', args: {} },
    headToHead: { type: 'HeadToHead', args: {first: 'Int!', kind: 'GameKind', seasonId: 'ID', title: 'String'} },
    nemesis: { type: 'HeadToHead', args: {kind: 'GameKind', seasonId: 'ID', title: 'String'} },
    player: { type: 'Player', args: {} },
    rating: { type: 'Rating', args: {kind: 'GameKind', title: 'String'} },
    ratingHistory: { type: 'Rating', args: {kind: 'GameKind', last: 'Int!', title: 'String'} },
    titles: { type: 'MemberTitle', args: {first: 'Int!', kind: 'GameKind', seasonId: 'ID', title: 'String'} },
    winStreak: { type: 'Streak', args: {kind: 'GameKind', seasonId: 'ID', title: 'String'} },
  } },
  LeagueRecord: { usual: 'explanation holders { gameId member { id isRetired name role } summary } isRefereed kind title value', fields: {
    holders: { type: 'LeagueRecordHolder', args: {} },
  } },
  LeagueRecordHolder: { usual: 'gameId member { id isRetired name role } summary', fields: {
    member: { type: 'LeagueMember', args: {} },
  } },
  LeagueResult: { usual: 'date gameId id isFinal isVoid isWon kind nightId playedAt round table title wasPlayerRemoved wasTimeCalled', fields: {
    places: { type: 'MemberPlace', args: {} },
  } },
  LeagueResultConnection: { usual: 'nodes { date gameId id isFinal isVoid isWon kind nightId playedAt round table title wasPlayerRemoved wasTimeCalled } pageInfo { endCursor hasNextPage }', fields: {
    edges: { type: 'LeagueResultEdge', args: {} },
    nodes: { type: 'LeagueResult', args: {} },
    pageInfo: { type: 'PageInfo', args: {} },
  } },
  LeagueResultEdge: { usual: 'cursor node { date gameId id isFinal isVoid isWon kind nightId playedAt round table title wasPlayerRemoved wasTimeCalled }', fields: {
    node: { type: 'LeagueResult', args: {} },
  } },
  LeagueResultVersion: { usual: 'isWon kind nightId places { member { id isRetired name role } place score team } playedAt round table title', fields: {
    places: { type: 'MemberPlace', args: {} },
  } },
  LeagueTitle: { usual: 'formerNames hasRatings kind lastPlayedOn lowestWins name resultCount', fields: {
  } },
  MemberPlace: { usual: 'member { id isRetired name role } place score team', fields: {
    member: { type: 'LeagueMember', args: {} },
  } },
  MemberTitle: { usual: 'bestScore kind played rating { date isProvisional mu played score sigma } title wins', fields: {
    rating: { type: 'Rating', args: {} },
    ratingHistory: { type: 'Rating', args: {last: 'Int!'} },
  } },
  Night: { usual: 'attendeeCount code date endedAt id laterInSeries leagueId leagueName myRsvp myStatus place resultCount startTime startsAt', fields: {
    attendees: { type: 'LeagueMember', args: {} },
    checkIns: { type: 'CheckIn', args: {} },
    finals: { type: 'Final', args: {} },
    leaders: { type: 'LeagueMember', args: {} },
    league: { type: 'League', args: {} },
    myCheckIn: { type: 'CheckIn', args: {} },
    myMember: { type: 'LeagueMember', args: {} },
    myTable: { type: 'NightTable', args: {} },
    phones: { type: 'AttendeePhone', args: {} },
    results: { type: 'LeagueResult', args: {} },
    roster: { type: 'LeagueMember', args: {} },
    rsvps: { type: 'Rsvp', args: {} },
    scoreboard: { type: 'Standing', args: {} },
    tables: { type: 'NightTable', args: {} },
  } },
  NightConnection: { usual: 'nodes { attendeeCount code date endedAt id laterInSeries leagueId leagueName myRsvp myStatus place resultCount startTime startsAt } pageInfo { endCursor hasNextPage }', fields: {
    edges: { type: 'NightEdge', args: {} },
    nodes: { type: 'Night', args: {} },
    pageInfo: { type: 'PageInfo', args: {} },
  } },
  NightEdge: { usual: 'cursor node { attendeeCount code date endedAt id laterInSeries leagueId leagueName myRsvp myStatus place resultCount startTime startsAt }', fields: {
    node: { type: 'Night', args: {} },
  } },
  NightTable: { usual: 'gameId hasRealCards holdUp id kind number openedAt round stage status title', fields: {
    awaited: { type: 'LeagueMember', args: {} },
    members: { type: 'LeagueMember', args: {} },
    result: { type: 'LeagueResult', args: {} },
    unseated: { type: 'LeagueMember', args: {} },
  } },
  PageInfo: { usual: 'endCursor hasNextPage', fields: {
  } },
  PlannedNight: { usual: 'date place startTime startsAt', fields: {
  } },
  Player: { usual: 'id isAdmin isBot isGuest name', fields: {
  } },
  PointsAdjustment: { usual: 'date id isVoid points reason', fields: {
    member: { type: 'LeagueMember', args: {} },
  } },
  PointsAdjustmentConnection: { usual: 'nodes { date id isVoid points reason } pageInfo { endCursor hasNextPage }', fields: {
    edges: { type: 'PointsAdjustmentEdge', args: {} },
    nodes: { type: 'PointsAdjustment', args: {} },
    pageInfo: { type: 'PageInfo', args: {} },
  } },
  PointsAdjustmentEdge: { usual: 'cursor node { date id isVoid points reason }', fields: {
    node: { type: 'PointsAdjustment', args: {} },
  } },
  PromptEffect: { usual: 'expectedWrong extraErrorRate margin timesCompared timesWrong verdict', fields: {
  } },
  PromptFlag: { usual: 'cardId color count lastFlaggedAt reasons text', fields: {
  } },
  PromptStatistic: { usual: 'cardId color effect { expectedWrong extraErrorRate margin timesCompared timesWrong verdict } text timesJudged timesShown timesWrong', fields: {
    effect: { type: 'PromptEffect', args: {} },
  } },
  RaceLine: { usual: 'member { id isRetired name role } points', fields: {
    member: { type: 'LeagueMember', args: {} },
  } },
  Rating: { usual: 'date isProvisional mu played score sigma', fields: {
  } },
  ResultFileColumn: { usual: 'example label number role', fields: {
  } },
  ResultImport: { usual: 'added { date isWon kind places { name place score team } round row table title } addedCount correctionCount dateQuestion firstAdded { date isWon kind places { name place score team } round row table title } firstCorrections { choice id isSure } firstDate firstPoints { date name points row } firstUnfit { date reason row title } importId knownCount lastDate league { calendarUrl id isDemo isPublic memberCount name resultCount showsNextNight timeZone today version } leftOutCount names { count countsAs isChosen isLeftOut isNew name suggestion } newMembers notes pointsCount problems { reason row } question { field text } reading { columns { example label number role } encoding headerRow layout roles separator sheet sheets source } replacedCount skipped { reason row } titles { count countsAs isChosen isLeftOut isNew lowestWins name suggestion } unfitCount warnings', fields: {
    added: { type: 'ImportedResult', args: {} },
    firstAdded: { type: 'ImportedResult', args: {} },
    firstCorrections: { type: 'ImportCorrection', args: {} },
    firstPoints: { type: 'ImportedPoints', args: {} },
    firstUnfit: { type: 'UnfitPlay', args: {} },
    league: { type: 'League', args: {} },
    names: { type: 'ImportedName', args: {} },
    problems: { type: 'SkippedRow', args: {} },
    question: { type: 'ImportQuestion', args: {} },
    reading: { type: 'ResultReading', args: {} },
    skipped: { type: 'SkippedRow', args: {} },
    titles: { type: 'ImportedTitle', args: {} },
  } },
  ResultReading: { usual: 'columns { example label number role } encoding headerRow layout roles separator sheet sheets source', fields: {
    columns: { type: 'ResultFileColumn', args: {} },
  } },
  Rivalry: { usual: 'headToHead { ahead behind level opponent { id isRetired name role } played } member { id isRetired name role }', fields: {
    headToHead: { type: 'HeadToHead', args: {} },
    member: { type: 'LeagueMember', args: {} },
  } },
  Rsvp: { usual: 'answer member { id isRetired name role }', fields: {
    member: { type: 'LeagueMember', args: {} },
  } },
  Season: { usual: 'bestNights endsOn explanation id name pointsByPlace startsOn status titles', fields: {
    champions: { type: 'LeagueMember', args: {} },
    final: { type: 'Final', args: {} },
    review: { type: 'SeasonReview', args: {} },
  } },
  SeasonAward: { usual: 'explanation id kind summary title', fields: {
    winners: { type: 'LeagueMember', args: {} },
  } },
  SeasonReview: { usual: 'awards { explanation id kind summary title } nightCount race { member { id isRetired name role } points } raceDates resultCount rivalries { headToHead { ahead behind level opponent { id isRetired name role } played } member { id isRetired name role } } standings { member { id isRetired name role } nightsCounted nightsPlayed played points pointsByHand previousRank rank wins }', fields: {
    awards: { type: 'SeasonAward', args: {} },
    race: { type: 'RaceLine', args: {} },
    rivalries: { type: 'Rivalry', args: {} },
    standings: { type: 'Standing', args: {} },
  } },
  SkippedRow: { usual: 'reason row', fields: {
  } },
  Standing: { usual: 'member { id isRetired name role } nightsCounted nightsPlayed played points pointsByHand previousRank rank wins', fields: {
    member: { type: 'LeagueMember', args: {} },
  } },
  Streak: { usual: 'current longest', fields: {
  } },
  UnfitPlay: { usual: 'date reason row title', fields: {
  } },
  Webhook: { usual: 'createdAt format id isOn offReason topics urlHint', fields: {
    deliveries: { type: 'WebhookDeliveryConnection', args: {after: 'String', first: 'Int'} },
  } },
  WebhookDelivery: { usual: 'attempts createdAt dueAt httpStatus id problem status triedAt type', fields: {
  } },
  WebhookDeliveryConnection: { usual: 'nodes { attempts createdAt dueAt httpStatus id problem status triedAt type } pageInfo { endCursor hasNextPage }', fields: {
    edges: { type: 'WebhookDeliveryEdge', args: {} },
    nodes: { type: 'WebhookDelivery', args: {} },
    pageInfo: { type: 'PageInfo', args: {} },
  } },
  WebhookDeliveryEdge: { usual: 'cursor node { attempts createdAt dueAt httpStatus id problem status triedAt type }', fields: {
    node: { type: 'WebhookDelivery', args: {} },
  } },
  WebhookWithSecret: { usual: 'secret webhook { createdAt format id isOn offReason topics urlHint }', fields: {
    webhook: { type: 'Webhook', args: {} },
  } },
};

export class Leagues {
  private readonly calls: Calls;

  constructor(client: RecallNight) {
    this.calls = new Calls(client, OUTLINE);
  }

  /** A league that the caller is in, or a public one. */
  league<const I extends Include<'League'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<League | null, 'League', I>> {
    return this.calls.send('query', 'league', args, include, options);
  }

  /** Null for a wrong or revoked code. */
  leagueInvitation<const I extends Include<'LeagueInvitation'> = object>(args: { code: string }, include?: I, options?: RequestOptions): Promise<With<LeagueInvitation | null, 'LeagueInvitation', I>> {
    return this.calls.send('query', 'leagueInvitation', args, include, options);
  }

  /** The caller's leagues, for which they can open games. */
  leagues<const I extends Include<'LeagueConnection'> = object>(args: { after?: string | null; first?: number | null } = {}, include?: I, options?: RequestOptions): Promise<With<LeagueConnection, 'LeagueConnection', I>> {
    return this.calls.send('query', 'leagues', args, include, options);
  }

  /** The night that is on now, at which the caller is approved or present. It needs no code, and `myStatus` says where they belong. */
  myNight<const I extends Include<'Night'> = object>(args: object = {}, include?: I, options?: RequestOptions): Promise<With<Night | null, 'Night', I>> {
    return this.calls.send('query', 'myNight', args, include, options);
  }

  /** A game night, by its id or by its code. */
  night<const I extends Include<'Night'> = object>(args: { code?: string | null; id?: string | null } = {}, include?: I, options?: RequestOptions): Promise<With<Night | null, 'Night', I>> {
    return this.calls.send('query', 'night', args, include, options);
  }

  /** For an organiser: the tables that `openFinal` would open now. It stores nothing. */
  proposeFinal<const I extends Include<'FinalDraw'> = object>(args: { nightId: string; seasonId: string; size?: number | null; tableSize?: number }, include?: I, options?: RequestOptions): Promise<With<FinalDraw, 'FinalDraw', I>> {
    return this.calls.send('query', 'proposeFinal', args, include, options);
  }

  /** For an organiser: tables for those present, to look over and pass to `openRound`. It stores nothing. */
  proposeTables<const I extends Include<'LeagueMember'> = object>(args: { kind: GameKind; nightId: string; seating?: Seating; tableSize?: number; title?: string | null }, include?: I, options?: RequestOptions): Promise<With<Array<Array<LeagueMember>>, 'LeagueMember', I>> {
    return this.calls.send('query', 'proposeTables', args, include, options);
  }

  /** Joins a league, as a guest or with an account. Games played there as a visitor come along. */
  acceptLeagueInvite<const I extends Include<'LeagueMember'> = object>(args: { code: string; memberId?: string | null; name?: string | null }, include?: I, options?: RequestOptions): Promise<With<LeagueMember, 'LeagueMember', I>> {
    return this.calls.send('mutation', 'acceptLeagueInvite', args, include, options);
  }

  /** An organiser adds a name, which can be claimed later. */
  addLeagueMember<const I extends Include<'LeagueMember'> = object>(args: { leagueId: string; name: string }, include?: I, options?: RequestOptions): Promise<With<LeagueMember, 'LeagueMember', I>> {
    return this.calls.send('mutation', 'addLeagueMember', args, include, options);
  }

  /** An organiser adds a table to the latest round, with that round's game and settings. A retry adds no second one. */
  addTable<const I extends Include<'Night'> = object>(args: { memberIds: ReadonlyArray<string>; nightId: string }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'addTable', args, include, options);
  }

  /** An organiser adds a latecomer to a table that has not started. */
  addToTable<const I extends Include<'Night'> = object>(args: { memberId: string; nightId: string; table: number }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'addToTable', args, include, options);
  }

  /** An organiser gives or takes points by hand. */
  adjustPoints<const I extends Include<'PointsAdjustment'> = object>(args: { input: AdjustPointsInput }, include?: I, options?: RequestOptions): Promise<With<PointsAdjustment, 'PointsAdjustment', I>> {
    return this.calls.send('mutation', 'adjustPoints', args, include, options);
  }

  /** An organiser answers a check-in. Approval marks the member present, and seats the player at their table. */
  answerCheckIn<const I extends Include<'Night'> = object>(args: { approve: boolean; nightId: string; playerId: string }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'answerCheckIn', args, include, options);
  }

  /** An organiser takes back a final, or its heats, and abandons the games. Any result of theirs must be voided first. */
  cancelFinal<const I extends Include<'Season'> = object>(args: { seasonId: string; stage?: FinalStage }, include?: I, options?: RequestOptions): Promise<With<Season, 'Season', I>> {
    return this.calls.send('mutation', 'cancelFinal', args, include, options);
  }

  /** An organiser takes back a round that has no result, and abandons its games. */
  cancelRound<const I extends Include<'Night'> = object>(args: { nightId: string; round: number }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'cancelRound', args, include, options);
  }

  /** Asks to play as a member tonight. It waits for an organiser, unless the caller has claimed that name, or is an organiser and no other phone plays as it. It claims nothing. */
  checkIn<const I extends Include<'Night'> = object>(args: { code: string; memberId: string }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'checkIn', args, include, options);
  }

  /** An organiser corrects a result. Every figure is then as if it had always been so. */
  correctResult<const I extends Include<'LeagueResult'> = object>(args: { input: CorrectResultInput }, include?: I, options?: RequestOptions): Promise<With<LeagueResult, 'LeagueResult', I>> {
    return this.calls.send('mutation', 'correctResult', args, include, options);
  }

  /** Makes a private league, with the caller as its owner and first member. It needs an account. */
  createLeague<const I extends Include<'League'> = object>(args: { name: string; timeZone?: string }, include?: I, options?: RequestOptions): Promise<With<League, 'League', I>> {
    return this.calls.send('mutation', 'createLeague', args, include, options);
  }

  /** An organiser makes an invite. It works until revoked. */
  createLeagueInvite<const I extends Include<'LeagueInvite'> = object>(args: { leagueId: string }, include?: I, options?: RequestOptions): Promise<With<LeagueInvite, 'LeagueInvite', I>> {
    return this.calls.send('mutation', 'createLeagueInvite', args, include, options);
  }

  /** An organiser plans a game night, or a series. It returns the first. */
  createNight<const I extends Include<'Night'> = object>(args: { input: CreateNightInput }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'createNight', args, include, options);
  }

  /** An organiser adds a season. Results already on its days count in it. */
  createSeason<const I extends Include<'Season'> = object>(args: { input: CreateSeasonInput }, include?: I, options?: RequestOptions): Promise<With<Season, 'Season', I>> {
    return this.calls.send('mutation', 'createSeason', args, include, options);
  }

  /** An organiser has the league's news posted somewhere, for as long as they are one. */
  createWebhook<const I extends Include<'WebhookWithSecret'> = object>(args: { input: CreateWebhookInput }, include?: I, options?: RequestOptions): Promise<With<WebhookWithSecret, 'WebhookWithSecret', I>> {
    return this.calls.send('mutation', 'createWebhook', args, include, options);
  }

  /** The owner deletes a league for good. Its games stay in their players' history. */
  deleteLeague(args: { id: string }, options?: RequestOptions): Promise<boolean> {
    return this.calls.send('mutation', 'deleteLeague', args, {}, options);
  }

  /** An organiser cancels a night. It is deleted, and calendars show it as cancelled. Its results stay, on their calendar days. */
  deleteNight<const I extends Include<'League'> = object>(args: { andLater?: boolean; id: string }, include?: I, options?: RequestOptions): Promise<With<League, 'League', I>> {
    return this.calls.send('mutation', 'deleteNight', args, include, options);
  }

  /** An organiser deletes a season. Its results stay. */
  deleteSeason<const I extends Include<'League'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<League, 'League', I>> {
    return this.calls.send('mutation', 'deleteSeason', args, include, options);
  }

  /** An organiser deletes a named award. */
  deleteSeasonAward<const I extends Include<'Season'> = object>(args: { id: string; seasonId: string }, include?: I, options?: RequestOptions): Promise<With<Season, 'Season', I>> {
    return this.calls.send('mutation', 'deleteSeasonAward', args, include, options);
  }

  /** An organiser deletes a webhook, with its log and what waits. */
  deleteWebhook(args: { id: string }, options?: RequestOptions): Promise<boolean> {
    return this.calls.send('mutation', 'deleteWebhook', args, {}, options);
  }

  /** An organiser ends a night whose games are over. Results can still be typed in, and another round reopens it. */
  endNight<const I extends Include<'Night'> = object>(args: { nightId: string }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'endNight', args, include, options);
  }

  /** An organiser imports results. The same file again adds nothing, and a later export only what is new. */
  importResults<const I extends Include<'ResultImport'> = object>(args: { input: ImportResultsInput }, include?: I, options?: RequestOptions): Promise<With<ResultImport, 'ResultImport', I>> {
    return this.calls.send('mutation', 'importResults', args, include, options);
  }

  /** An organiser makes two members one, for good. CONFLICT if they share a result that is not void. If both are claimed, one player stays with the name, and the other leaves the league. */
  mergeLeagueMembers<const I extends Include<'LeagueMember'> = object>(args: { dropId: string; keepId: string; playerId?: string | null }, include?: I, options?: RequestOptions): Promise<With<LeagueMember, 'LeagueMember', I>> {
    return this.calls.send('mutation', 'mergeLeagueMembers', args, include, options);
  }

  /** An organiser makes two titles one, for good. Every figure is then as if it had always been so. */
  mergeLeagueTitles<const I extends Include<'LeagueTitle'> = object>(args: { drop: string; keep: string; leagueId: string }, include?: I, options?: RequestOptions): Promise<With<LeagueTitle, 'LeagueTitle', I>> {
    return this.calls.send('mutation', 'mergeLeagueTitles', args, include, options);
  }

  /** An organiser moves a member to a table that has not started. A table that is left with nobody goes. */
  moveToTable<const I extends Include<'Night'> = object>(args: { memberId: string; nightId: string; table: number }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'moveToTable', args, include, options);
  }

  /** An organiser opens a season's final as a night's next round, for the best in its standings who are present. With more players than a table holds it opens heats, and the final when called again after their results. */
  openFinal<const I extends Include<'Night'> = object>(args: { input: OpenRoundInput; seasonId: string; size?: number | null }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'openFinal', args, include, options);
  }

  /** An organiser splits those present into tables and opens a lobby for each, as its host. Members who have checked in or claimed their name are seated at once, and others when they check in. */
  openRound<const I extends Include<'Night'> = object>(args: { input: OpenRoundInput }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'openRound', args, include, options);
  }

  /** An organiser types in a result. Those of league games come by themselves. */
  recordResult<const I extends Include<'LeagueResult'> = object>(args: { input: RecordResultInput }, include?: I, options?: RequestOptions): Promise<With<LeagueResult, 'LeagueResult', I>> {
    return this.calls.send('mutation', 'recordResult', args, include, options);
  }

  /** Frees a name from whoever claimed it, who is then out of the league. The history stays with the name. Members leave by freeing their own. */
  releaseLeagueMember<const I extends Include<'LeagueMember'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<LeagueMember, 'LeagueMember', I>> {
    return this.calls.send('mutation', 'releaseLeagueMember', args, include, options);
  }

  /** An organiser removes a table of any round that has not started, was abandoned, or has real cards and no result. */
  removeTable<const I extends Include<'Night'> = object>(args: { nightId: string; tableId: string }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'removeTable', args, include, options);
  }

  /** Organisers can rename anyone, and members themselves. */
  renameLeagueMember<const I extends Include<'LeagueMember'> = object>(args: { id: string; name: string }, include?: I, options?: RequestOptions): Promise<With<LeagueMember, 'LeagueMember', I>> {
    return this.calls.send('mutation', 'renameLeagueMember', args, include, options);
  }

  /** An organiser gives every member's calendar a new address, and ends the old ones. */
  renewCalendarUrl<const I extends Include<'League'> = object>(args: { leagueId: string }, include?: I, options?: RequestOptions): Promise<With<League, 'League', I>> {
    return this.calls.send('mutation', 'renewCalendarUrl', args, include, options);
  }

  /** An organiser replaces its signing secret. The next try of any message uses the new one. */
  renewWebhookSecret<const I extends Include<'WebhookWithSecret'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<WebhookWithSecret, 'WebhookWithSecret', I>> {
    return this.calls.send('mutation', 'renewWebhookSecret', args, include, options);
  }

  /** An organiser makes void points count again. */
  restoreAdjustment<const I extends Include<'PointsAdjustment'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<PointsAdjustment, 'PointsAdjustment', I>> {
    return this.calls.send('mutation', 'restoreAdjustment', args, include, options);
  }

  /** An organiser makes a void result count again. */
  restoreResult<const I extends Include<'LeagueResult'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<LeagueResult, 'LeagueResult', I>> {
    return this.calls.send('mutation', 'restoreResult', args, include, options);
  }

  /** An organiser ends an invite. Those who joined by it stay. */
  revokeLeagueInvite<const I extends Include<'League'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<League, 'League', I>> {
    return this.calls.send('mutation', 'revokeLeagueInvite', args, include, options);
  }

  /** An organiser marks members as present or not. The absent leave any table that has not started. */
  setAttendance<const I extends Include<'Night'> = object>(args: { isPresent: boolean; memberIds: ReadonlyArray<string>; nightId: string }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'setAttendance', args, include, options);
  }

  /** An organiser retires a member, or brings them back. */
  setLeagueMemberRetired<const I extends Include<'LeagueMember'> = object>(args: { id: string; isRetired: boolean }, include?: I, options?: RequestOptions): Promise<With<LeagueMember, 'LeagueMember', I>> {
    return this.calls.send('mutation', 'setLeagueMemberRetired', args, include, options);
  }

  /** Organisers switch between MEMBER and VISITOR. Only the owner appoints and dismisses organisers, and becomes one by making someone else the owner. */
  setLeagueMemberRole<const I extends Include<'LeagueMember'> = object>(args: { id: string; role: LeagueRole }, include?: I, options?: RequestOptions): Promise<With<LeagueMember, 'LeagueMember', I>> {
    return this.calls.send('mutation', 'setLeagueMemberRole', args, include, options);
  }

  /** Someone who plays as a member tonight says that they are leaving, or are here. */
  setMyAttendance<const I extends Include<'Night'> = object>(args: { isPresent: boolean; nightId: string }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'setMyAttendance', args, include, options);
  }

  /** A member says whether they are coming to a night. */
  setRsvp<const I extends Include<'Night'> = object>(args: { answer?: RsvpAnswer | null; memberId?: string | null; nightId: string }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'setRsvp', args, include, options);
  }

  /** An organiser names an award, or changes one. */
  setSeasonAward<const I extends Include<'Season'> = object>(args: { input: SetSeasonAwardInput }, include?: I, options?: RequestOptions): Promise<With<Season, 'Season', I>> {
    return this.calls.send('mutation', 'setSeasonAward', args, include, options);
  }

  /** An organiser starts each of the latest round's lobbies that has no `holdUp`. */
  startRound<const I extends Include<'Night'> = object>(args: { nightId: string; table?: number | null }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'startRound', args, include, options);
  }

  /** An organiser lets a member sit out the latest round. They stay present. */
  takeOffTable<const I extends Include<'Night'> = object>(args: { memberId: string; nightId: string }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'takeOffTable', args, include, options);
  }

  /** An organiser queues a `webhook.test`, which is tried once. `Webhook.deliveries` shows how it went. */
  testWebhook<const I extends Include<'WebhookDelivery'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<WebhookDelivery, 'WebhookDelivery', I>> {
    return this.calls.send('mutation', 'testWebhook', args, include, options);
  }

  /** An organiser deletes the results and points that an import added, corrected or not, and its members who have nothing else. What it replaced counts again. A second try changes nothing. */
  undoImport<const I extends Include<'LeagueImport'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<LeagueImport, 'LeagueImport', I>> {
    return this.calls.send('mutation', 'undoImport', args, include, options);
  }

  /** An organiser changes a league. */
  updateLeague<const I extends Include<'League'> = object>(args: { input: UpdateLeagueInput }, include?: I, options?: RequestOptions): Promise<With<League, 'League', I>> {
    return this.calls.send('mutation', 'updateLeague', args, include, options);
  }

  /** An organiser renames a title, or says which way its scores run. */
  updateLeagueTitle<const I extends Include<'LeagueTitle'> = object>(args: { input: UpdateLeagueTitleInput }, include?: I, options?: RequestOptions): Promise<With<LeagueTitle, 'LeagueTitle', I>> {
    return this.calls.send('mutation', 'updateLeagueTitle', args, include, options);
  }

  /** An organiser changes a night. */
  updateNight<const I extends Include<'Night'> = object>(args: { input: UpdateNightInput }, include?: I, options?: RequestOptions): Promise<With<Night, 'Night', I>> {
    return this.calls.send('mutation', 'updateNight', args, include, options);
  }

  /** An organiser changes a season. Its standings follow. */
  updateSeason<const I extends Include<'Season'> = object>(args: { input: UpdateSeasonInput }, include?: I, options?: RequestOptions): Promise<With<Season, 'Season', I>> {
    return this.calls.send('mutation', 'updateSeason', args, include, options);
  }

  /** An organiser changes its topics, or switches it on or off. */
  updateWebhook<const I extends Include<'Webhook'> = object>(args: { input: UpdateWebhookInput }, include?: I, options?: RequestOptions): Promise<With<Webhook, 'Webhook', I>> {
    return this.calls.send('mutation', 'updateWebhook', args, include, options);
  }

  /** An organiser stops points given by hand from counting. They stay listed. */
  voidAdjustment<const I extends Include<'PointsAdjustment'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<PointsAdjustment, 'PointsAdjustment', I>> {
    return this.calls.send('mutation', 'voidAdjustment', args, include, options);
  }

  /** An organiser stops a result from counting. It stays listed. */
  voidResult<const I extends Include<'LeagueResult'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<LeagueResult, 'LeagueResult', I>> {
    return this.calls.send('mutation', 'voidResult', args, include, options);
  }

  /** Takes back a wrong check-in. A member whom it marked present is absent again. False if there was none. */
  withdrawCheckIn(args: { nightId: string }, options?: RequestOptions): Promise<boolean> {
    return this.calls.send('mutation', 'withdrawCheckIn', args, {}, options);
  }

  /** The league as it stands, again after any change to its results, standings, people or nights, and at its midnight. Changes close together may share a message. A public one needs no token. It completes when the caller may no longer see it. */
  leagueUpdated<const I extends Include<'League'> = object>(args: { id: string }, include?: I): Stream<With<League, 'League', I>> {
    return this.calls.follow('leagueUpdated', args, include);
  }

  /** `myNight` as it stands, and again after each change, so a reconnect misses nothing. While it runs, the caller is connected to that night. */
  myNightUpdated<const I extends Include<'Night'> = object>(args: object = {}, include?: I): Stream<With<Night | null, 'Night', I>> {
    return this.calls.follow('myNightUpdated', args, include);
  }

  /** The night as it stands, and again after check-ins, tables and results. It completes when the caller may no longer see it. */
  nightUpdated<const I extends Include<'Night'> = object>(args: { code?: string | null; id?: string | null } = {}, include?: I): Stream<With<Night, 'Night', I>> {
    return this.calls.follow('nightUpdated', args, include);
  }
}

export class Decks {
  private readonly calls: Calls;

  constructor(client: RecallNight) {
    this.calls = new Calls(client, OUTLINE);
  }

  /** A deck, or null if the caller may not see it. */
  deck<const I extends Include<'Deck'> = object>(args: { id: string }, include?: I, options?: RequestOptions): Promise<With<Deck | null, 'Deck', I>> {
    return this.calls.send('query', 'deck', args, include, options);
  }

  /** The languages of the decks that `decks` gives, to filter by. */
  deckLanguages(args: object = {}, options?: RequestOptions): Promise<Array<string>> {
    return this.calls.send('query', 'deckLanguages', args, {}, options);
  }

  /** How much of the caller's allowance is used. */
  deckStorage<const I extends Include<'DeckStorage'> = object>(args: object = {}, include?: I, options?: RequestOptions): Promise<With<DeckStorage, 'DeckStorage', I>> {
    return this.calls.send('query', 'deckStorage', args, include, options);
  }

  /** The caller's own decks and the public ones. It needs no token. */
  decks<const I extends Include<'DeckConnection'> = object>(args: { after?: string | null; audience?: DeckAudience | null; first?: number | null; language?: string | null; scope?: DeckScope | null; search?: string | null } = {}, include?: I, options?: RequestOptions): Promise<With<DeckConnection, 'DeckConnection', I>> {
    return this.calls.send('query', 'decks', args, include, options);
  }

  /** For the owner: makes an account a co-editor. */
  addDeckEditor<const I extends Include<'Deck'> = object>(args: { deckId: string; username: string }, include?: I, options?: RequestOptions): Promise<With<Deck, 'Deck', I>> {
    return this.calls.send('mutation', 'addDeckEditor', args, include, options);
  }

  /** Makes a deck. It needs an account. */
  createDeck<const I extends Include<'Deck'> = object>(args: { input: CreateDeckInput }, include?: I, options?: RequestOptions): Promise<With<Deck, 'Deck', I>> {
    return this.calls.send('mutation', 'createDeck', args, include, options);
  }

  /** For the owner: hides a deck from everyone else until it is restored. Games that have started keep it. */
  deleteDeck<const I extends Include<'Deck'> = object>(args: { deckId: string }, include?: I, options?: RequestOptions): Promise<With<Deck, 'Deck', I>> {
    return this.calls.send('mutation', 'deleteDeck', args, include, options);
  }

  /** For the owner: removes a deleted deck and its versions, with no way back. Games that have started, replays and forks keep their prompts. */
  deleteDeckForGood(args: { deckId: string }, options?: RequestOptions): Promise<boolean> {
    return this.calls.send('mutation', 'deleteDeckForGood', args, {}, options);
  }

  /** For an editor: clears the flags on a prompt, and keeps it as it is. */
  dismissPromptFlag<const I extends Include<'Deck'> = object>(args: { cardId: string; color: PromptColor; deckId: string }, include?: I, options?: RequestOptions): Promise<With<Deck, 'Deck', I>> {
    return this.calls.send('mutation', 'dismissPromptFlag', args, include, options);
  }

  /** Applies edits in order, all or none, as one new version. Only another's change to the same prompt makes one CONFLICT. An edit whose work is already done does nothing. */
  editDeck<const I extends Include<'Deck'> = object>(args: { deckId: string; edits: ReadonlyArray<DeckEditInput> }, include?: I, options?: RequestOptions): Promise<With<Deck, 'Deck', I>> {
    return this.calls.send('mutation', 'editDeck', args, include, options);
  }

  /** Makes a private copy of any deck that the caller can see. It needs an account. */
  forkDeck<const I extends Include<'Deck'> = object>(args: { deckId: string; name?: string | null }, include?: I, options?: RequestOptions): Promise<With<Deck, 'Deck', I>> {
    return this.calls.send('mutation', 'forkDeck', args, include, options);
  }

  /** Reads a file into a new deck or a present one, all or nothing. It needs an account. */
  importDeck<const I extends Include<'DeckImport'> = object>(args: { input: ImportDeckInput }, include?: I, options?: RequestOptions): Promise<With<DeckImport, 'DeckImport', I>> {
    return this.calls.send('mutation', 'importDeck', args, include, options);
  }

  /** For an editor: tells the deck's other editors where you are. Nothing is stored, so repeat it every 10 seconds. */
  moveDeckCursor(args: { cardId: string; color: PromptColor; deckId: string }, options?: RequestOptions): Promise<boolean> {
    return this.calls.send('mutation', 'moveDeckCursor', args, {}, options);
  }

  /** For an editor: gives a version a name. */
  nameDeckVersion<const I extends Include<'DeckVersion'> = object>(args: { deckId: string; name: string; version: number }, include?: I, options?: RequestOptions): Promise<With<DeckVersion, 'DeckVersion', I>> {
    return this.calls.send('mutation', 'nameDeckVersion', args, include, options);
  }

  /** The owner can remove any co-editor, and a co-editor can leave. Null if the caller can no longer see the deck. */
  removeDeckEditor<const I extends Include<'Deck'> = object>(args: { deckId: string; playerId: string }, include?: I, options?: RequestOptions): Promise<With<Deck | null, 'Deck', I>> {
    return this.calls.send('mutation', 'removeDeckEditor', args, include, options);
  }

  /** For the owner: brings a deleted deck back as it was. */
  restoreDeck<const I extends Include<'Deck'> = object>(args: { deckId: string }, include?: I, options?: RequestOptions): Promise<With<Deck, 'Deck', I>> {
    return this.calls.send('mutation', 'restoreDeck', args, include, options);
  }

  /** Makes a new version with the cards of an earlier one. No version is lost. */
  restoreDeckVersion<const I extends Include<'Deck'> = object>(args: { deckId: string; version: number }, include?: I, options?: RequestOptions): Promise<With<Deck, 'Deck', I>> {
    return this.calls.send('mutation', 'restoreDeckVersion', args, include, options);
  }

  /** Changes a deck's name, description, labels or visibility. */
  updateDeck<const I extends Include<'Deck'> = object>(args: { deckId: string; input: UpdateDeckInput }, include?: I, options?: RequestOptions): Promise<With<Deck, 'Deck', I>> {
    return this.calls.send('mutation', 'updateDeck', args, include, options);
  }

  /** For an editor: where the deck's other editors are, as they say so. Forget a cursor that has not been repeated for 25 seconds. */
  deckCursorMoved<const I extends Include<'DeckCursor'> = object>(args: { deckId: string }, include?: I): Stream<With<DeckCursor, 'DeckCursor', I>> {
    return this.calls.follow('deckCursorMoved', args, include);
  }

  /** First the deck as it stands, and then after changes, of which one message may hold several. It completes when the caller may no longer see the deck. */
  deckUpdated<const I extends Include<'DeckUpdate'> = object>(args: { after?: number | null; deckId: string }, include?: I): Stream<With<DeckUpdate, 'DeckUpdate', I>> {
    return this.calls.follow('deckUpdated', args, include);
  }
}
