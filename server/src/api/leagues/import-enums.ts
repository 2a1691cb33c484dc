import type { CorrectionChoice } from '../../leagues/import/plan.ts';
import type { ResultSource } from '../../leagues/import/read-files.ts';
import type { ColumnRole, SheetLayout } from '../../leagues/import/sheets/sheet.ts';
import { enumType } from '../enums.ts';

export const ResultSourceEnum = enumType<ResultSource>(
  'ResultSource',
  'What a file of results is.',
  {
    SHEET: 'CSV, TSV or xlsx.',
    BG_STATS: 'The JSON that the BG Stats app exports.',
    BOARD_GAME_GEEK: "BoardGameGeek's XML of plays.",
  },
);

export const SheetLayoutEnum = enumType<SheetLayout>(
  'SheetLayout',
  'How a sheet of results is laid out.',
  {
    ROW_PER_PLAYER: 'Each player of a game has a row.',
    ROW_PER_GAME: 'Each game has a row, with names in its cells.',
    COLUMN_PER_PLAYER: 'Each game has a row, and each player a column under their name.',
    POINTS_GRID: 'Points for each player and night. They become points given by hand.',
  },
);

export const ColumnRoleEnum = enumType<ColumnRole>(
  'ResultColumnRole',
  'What a column of a sheet holds.',
  {
    DATE: 'The date, perhaps with a time and a time zone.',
    TIME: "The time, on the league's clock.",
    RESULT: 'Any label that tells the games of one day apart.',
    ROUND: 'The round.',
    TABLE: 'The table.',
    GAME: "The game's title.",
    NAME: "A player's name. With a row for each game, it may be a list, and there may be several.",
    PLACE: 'A place. With a row for each game, one such column for each column of names.',
    SCORE: 'A score. With a row for each game, one such column for each column of names.',
    TEAM: 'A team. With a row for each game, one such column for each column of names.',
    WINNER: "The winners' names or team, or a mark such as x, won or lost.",
    FINISHER: 'Who came in the place that its heading names, or else in the next place.',
    PLAYER_SCORE: 'The scores or points of the player whom its heading names.',
    PLAYER_PLACE: 'The places of the player whom its heading names.',
    NIGHT: 'The points of the date in its heading.',
    IGNORED: 'Nothing that is read.',
  },
);

export const CorrectionChoiceEnum = enumType<CorrectionChoice>(
  'ImportCorrectionChoice',
  'What to do where a file has changed something that was imported before.',
  {
    REPLACE: 'Voids the old one and adds the new. Undoing the import brings the old one back.',
    SKIP: 'Keeps the old one only.',
    ADD: 'Keeps both, as they are different games.',
  },
);
