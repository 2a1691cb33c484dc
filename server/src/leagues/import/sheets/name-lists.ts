import { isBlank, tidyName } from '../cells.ts';
import type { Sheet } from './sheet.ts';

const LONGEST_LIST = 2000;
const BETWEEN_NAMES = /[,;&+/|\r\n]| (?:and|und|et|y|e|en|i|и) /;

/** The names in a cell such as "Ana, Ben & Cleo". */
export function splitNames({ isMember }: Pick<Sheet, 'isMember'>, cell: string): string[] {
  const list = cell.slice(0, LONGEST_LIST);
  const names = (isMember(list) ? [list] : list.split(BETWEEN_NAMES)).map(tidyName);
  return names.filter((name) => !isBlank(name) || isMember(name));
}
