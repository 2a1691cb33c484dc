import type { DeckRole, DeckVisibility } from '../../decks/access.ts';
import type { VersionCause } from '../../decks/deck-store.ts';
import type { DeckScope } from '../../decks/decks.ts';
import type { DeckAudience } from '../../decks/details.ts';
import type { DeckFormat } from '../../decks/export.ts';
import type { ImportMode } from '../../decks/import-plan.ts';
import type { PromptColor } from '../../decks/prompt-deck.ts';
import type { FlagReason } from '../../decks/prompt-flags.ts';
import type { FileReading } from '../../decks/reading/read-deck-file.ts';
import { enumType } from '../enums.ts';

export const DeckVisibilityEnum = enumType<DeckVisibility>(
  'DeckVisibility',
  'Who can see, play and fork a deck.',
  {
    PRIVATE: 'Only its owner and co-editors.',
    UNLISTED: 'Anyone who has its id. It is listed only for its editors.',
    PUBLIC: 'Anyone. It is listed, and found by search.',
  },
);

export const DeckRoleEnum = enumType<DeckRole>('DeckRole', 'What someone may do to a deck.', {
  OWNER: 'All that an editor may, and also share, publish and delete it.',
  EDITOR: 'Change its cards, name and description, and see its versions and statistics.',
});

export const DeckScopeEnum = enumType<DeckScope>('DeckScope', 'Which decks to list.', {
  ALL: 'Those of MINE and of PUBLIC.',
  MINE: 'Those that the caller owns or co-edits.',
  PUBLIC: 'The public ones, the built-in decks among them.',
  BUILT_IN: 'Those that come with the server.',
  DELETED: 'Those that the caller has deleted, and can restore.',
});

export const DeckFormatEnum = enumType<DeckFormat>(
  'DeckFormat',
  'A kind of file to export a deck as.',
  {
    CSV: 'UTF-8 with commas. A cell that could run as a formula has an apostrophe before it.',
    XLSX: 'A workbook in which every cell is text.',
    JSON: 'An object with the name, the description and the cards.',
  },
);

export const DeckVersionCauseEnum = enumType<VersionCause>(
  'DeckVersionCause',
  'What made a version of a deck.',
  {
    CREATED: 'The deck was created or forked.',
    EDITED: 'Its cards were edited.',
    IMPORTED: 'A file was imported.',
    RESTORED: 'An earlier version was brought back.',
  },
);

export const DeckImportModeEnum = enumType<ImportMode>(
  'DeckImportMode',
  'What an import does to the cards that a deck has.',
  {
    ADD: 'Keeps them, and adds those of the file that are not among them.',
    REPLACE: 'Leaves the deck with exactly the cards of the file, in its order.',
  },
);

export const DeckFileKindEnum = enumType<FileReading['format']>(
  'DeckFileKind',
  'What a file was found to be.',
  {
    TEXT: 'CSV, TSV, or a plain list.',
    XLSX: 'A workbook.',
    JSON: 'JSON, or one JSON value on each line.',
  },
);

export const PromptColorEnum = enumType<PromptColor>(
  'PromptColor',
  'One of the two prompts on a distraction card.',
  {
    BLUE: 'The first prompt.',
    PURPLE: 'The second prompt.',
  },
);

export const DeckAudienceEnum = enumType<DeckAudience>(
  'DeckAudience',
  'Whom a deck is written for.',
  {
    UNSTATED: 'Its editors have not said.',
    EVERYONE: 'Any age.',
    CHILDREN: 'Young children.',
    CLASSROOM: 'A school class.',
    ADULTS: 'Grown-ups.',
  },
);

export const FlagReasonEnum = enumType<FlagReason>(
  'PromptFlagReason',
  'What is amiss with a prompt.',
  {
    UNCLEAR: 'It was hard to understand or to do.',
    UNSUITABLE: 'It was wrong for the people at the table.',
    DULL: 'It fell flat.',
    MISTAKE: 'It has a slip in its wording.',
  },
);
