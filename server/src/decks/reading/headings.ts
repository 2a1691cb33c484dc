import type { Color } from '../cards.ts';

/** `prompt` surely holds prompts, `text` probably does, and `back` is the other side of a `text`. */
export type HeadingRole = Color | 'prompt' | 'text' | 'back';

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

const ROLE_WORDS: readonly (readonly [HeadingRole, ReadonlySet<string>])[] = [
  ['blue', words('blue blau blaue bleu bleue azul blu blauw')],
  ['purple', words('purple violet violett violette lila morado morada roxo viola paars')],
  [
    'prompt',
    words(
      'question questions prompt prompts distraction distractions frage fragen pregunta preguntas ' +
        'pergunta perguntas domanda domande vraag vragen вопрос вопросы 問題 问题 質問 질문',
    ),
  ],
  ['back', words('back definition')],
  ['text', words('text task tasks card cards front term')],
];
const FILLER = words('side column the your quiz title required optional a b 1 2');
const OTHER_DATA =
  /^(question )?(#|no\.?|number|id|type|author|rating|category|difficulty|tags|notes|time limit|((in)?correct )?(answer|option)s?( ?\w)?)$/i;
const MAX_HEADING_LENGTH = 100;

/** Knows "Blue", "purple_prompt" and "Question - max 120 characters", but not "Question #". */
export function roleOf(heading: string): HeadingRole | undefined {
  if (heading.length > MAX_HEADING_LENGTH || endsSentence(heading)) return undefined;
  const plain = heading
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase();
  return roleOfWords(plain) ?? roleOfWords(plain.replace(/\s[-–—]\s.*|[([].*/s, ''));
}

function roleOfWords(text: string): HeadingRole | undefined {
  const parts = (text.match(/\p{L}+|\d+|#/gu) ?? []).filter((part) => !FILLER.has(part));
  const roles = parts.map((part) => ROLE_WORDS.find(([, known]) => known.has(part))?.[0]);
  if (roles.includes(undefined) || (roles.includes('blue') && roles.includes('purple'))) {
    return undefined;
  }
  return ROLE_WORDS.find(([role]) => roles.includes(role))?.[0];
}

/** A heading over something that is never a prompt, as quiz templates have. */
export function namesOtherData(heading: string): boolean {
  return heading.length <= MAX_HEADING_LENGTH && OTHER_DATA.test(heading.replaceAll('_', ' '));
}

export function endsSentence(text: string): boolean {
  return /[.?!…。？！]["'”’)]?$/.test(text.slice(-2)) && !/^(no|nr|num)\.$/i.test(text);
}

/** Whether a row of several cells names the columns of a deck, rather than being a card. */
export function isDeckHeader(cells: readonly string[]): boolean {
  const roles = cells.map(roleOf);
  if (roles.includes('blue') && roles.includes('purple')) return true;
  if (roles.includes('prompt') && cells.filter(Boolean).length > 2) return true;
  return roles.some((role) => role && role !== 'back') && !cells.some(endsSentence);
}

export interface ChosenColumns {
  /** Indexes from 0. */
  readonly blue: number | null;
  readonly purple: number | null;
}

/** Null when no heading is known. */
export function columnsNamedBy(headings: readonly string[]): ChosenColumns | null {
  const roles = headings.map(roleOf);
  const all = (role: HeadingRole): number[] =>
    roles.flatMap((other, column) => (other === role ? [column] : []));
  const [namedBlue] = all('blue');
  const [namedPurple] = all('purple');
  const prompts = all('prompt');
  // Beside a colour, "Card" or "Text" is more likely a label than the other prompt.
  const isColored = namedBlue !== undefined || namedPurple !== undefined;
  const unnamed = prompts.length > 0 || isColored ? prompts : likeliestText(headings, all('text'));
  const blue = namedBlue ?? unnamed.shift() ?? null;
  const purple = namedPurple ?? unnamed.shift() ?? all('back')[0] ?? null;
  return blue === null && purple === null ? null : { blue, purple };
}

/** In "Card, Front, Back" the first column only numbers the cards. */
function likeliestText(headings: readonly string[], columns: readonly number[]): number[] {
  const best = columns.find((column) => !/^cards?$/i.test(headings[column] ?? '')) ?? columns[0];
  return best === undefined ? [] : [best];
}
