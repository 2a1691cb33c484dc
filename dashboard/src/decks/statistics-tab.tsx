import type { ReactNode } from 'react';
import {
  DeckPromptStatisticsDocument,
  type DeckPromptStatisticsQuery,
} from '@/generated/graphql.ts';
import {
  type Column,
  EmptyState,
  formatNumber,
  formatPercent,
  Loaded,
  Panel,
  Select,
  Text,
  useAddress,
  useLoad,
} from '@/kit/index.ts';
import { ColorLabel } from './editor/color-label.tsx';
import styles from './decks.module.css';
import { LongTable, PromptText } from './long-table.tsx';

type Figures = NonNullable<
  NonNullable<DeckPromptStatisticsQuery['deck']>['promptStatistics']
>[number];

// Adds one right and one wrong recitation, so that a lucky 1 of 1 does not outrank 9 of 10.
const strength = (prompt: Figures): number => (prompt.timesWrong + 1) / (prompt.timesJudged + 2);

const ORDERS = [
  { value: 'best', label: 'Most distracting first', score: strength },
  {
    value: 'worst',
    label: 'Least distracting first',
    score: (prompt: Figures) => -strength(prompt),
  },
  {
    value: 'shown',
    label: 'Most often drawn first',
    score: (prompt: Figures) => prompt.timesShown,
  },
] as const;

function WentWrong({ timesWrong, timesJudged }: Figures): ReactNode {
  if (timesJudged === 0)
    return (
      <Text soft size="small">
        not judged
      </Text>
    );
  const share = timesWrong / timesJudged;
  return (
    <div className={styles.share}>
      <span className={styles.bar} aria-hidden>
        <span style={{ width: `${share * 100}%` }} />
      </span>
      <strong>{formatPercent(share)}</strong>
      <Text soft size="small">
        {timesWrong} of {timesJudged}
      </Text>
    </div>
  );
}

const COLUMNS: readonly Column<Figures>[] = [
  {
    header: 'Prompt',
    cell: ({ color, text }) => (
      <>
        <ColorLabel color={color === 'BLUE' ? 'blue' : 'purple'} />
        <PromptText>{text}</PromptText>
      </>
    ),
  },
  { header: 'Came up', isNumeric: true, cell: (prompt) => formatNumber(prompt.timesShown) },
  { header: 'Then went wrong', isNumeric: true, cell: (prompt) => <WentWrong {...prompt} /> },
];

export function StatisticsTab({ id }: { id: string }): ReactNode {
  const load = useLoad(DeckPromptStatisticsDocument, { id });
  const address = useAddress();
  const order = ORDERS.find(({ value }) => value === address.get('order')) ?? ORDERS[0];
  const isJudged = (prompt: Figures): number =>
    Number(prompt.timesJudged > 0 || order.value === 'shown');
  return (
    <Loaded load={load}>
      {({ deck }) =>
        deck?.promptStatistics?.length ? (
          <Panel
            title="Which prompts distract best"
            description="How often the recitation right after each prompt was wrong, in finished games. A prompt that has come up more often is ranked with more confidence. A reworded prompt starts again."
            actions={
              <Select
                label="Order"
                hideLabel
                value={order.value}
                options={ORDERS}
                onChange={(value) => address.set({ order: value })}
              />
            }
          >
            <LongTable
              label="Prompts"
              columns={COLUMNS}
              rows={deck.promptStatistics.toSorted(
                (a, b) => isJudged(b) - isJudged(a) || order.score(b) - order.score(a),
              )}
            />
          </Panel>
        ) : (
          <EmptyState title="No prompt has come up yet" symbol="%">
            Finish a game with this deck, and you will see here which prompts made people lose their
            place.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
