import {
  DeckPromptStatisticsDocument,
  type DeckPromptStatisticsQuery,
} from '@/generated/graphql.ts';
import {
  Badge,
  type Column,
  EmptyState,
  formatNumber,
  Loaded,
  Panel,
  Select,
  Stack,
  Text,
  useAddress,
  useLoad,
} from '@/kit/index.ts';
import type { ReactNode } from 'react';
import { ColorLabel } from './editor/color-label.tsx';
import { LongTable, PromptText } from './long-table.tsx';

type Figures = NonNullable<
  NonNullable<DeckPromptStatisticsQuery['deck']>['promptStatistics']
>[number];

/** A clear effect ranks beyond any usual prompt. Those too early to tell come last, the most played first. */
function strength({ effect }: Figures, towards: 1 | -1): number {
  const rate = (effect.extraErrorRate ?? 0) * towards;
  if (effect.verdict === 'TOO_EARLY') return -2 - 1 / (effect.timesCompared + 1);
  return effect.verdict === 'USUAL' ? rate / 100 : rate;
}

const ORDERS = [
  {
    value: 'best',
    label: 'Most distracting first',
    score: (prompt: Figures) => strength(prompt, 1),
  },
  {
    value: 'worst',
    label: 'Least distracting first',
    score: (prompt: Figures) => strength(prompt, -1),
  },
  {
    value: 'shown',
    label: 'Most often drawn first',
    score: (prompt: Figures) => prompt.timesShown,
  },
] as const;

const VERDICTS = {
  TOO_EARLY: ['Too early to tell', 'neutral'],
  USUAL: ['Like the others', 'blue'],
  HARDER: ['More distracting', 'orange'],
  EASIER: ['Less distracting', 'good'],
} as const;

function Effect({ effect }: Figures): ReactNode {
  const { verdict, timesCompared, timesWrong, expectedWrong, extraErrorRate, margin } = effect;
  const [words, tone] = VERDICTS[verdict];
  const points = (rate: number): number => Math.round(rate * 100);
  return (
    <Stack gap={1} align="start">
      <Badge tone={tone}>{words}</Badge>
      {timesCompared > 0 && (
        <Text soft size="small">
          {timesWrong} of {timesCompared} wrong, {formatNumber(expectedWrong)} expected
        </Text>
      )}
      {extraErrorRate !== null && margin !== null && (
        <Text soft size="small">
          {points(extraErrorRate) > 0 && '+'}
          {points(extraErrorRate)} in 100, give or take {points(margin)}
        </Text>
      )}
    </Stack>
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
  { header: 'Against the others', cell: (prompt) => <Effect {...prompt} /> },
];

export function StatisticsTab({ id }: { id: string }): ReactNode {
  const load = useLoad(DeckPromptStatisticsDocument, { id });
  const address = useAddress();
  const order = ORDERS.find(({ value }) => value === address.get('order')) ?? ORDERS[0];
  return (
    <Loaded load={load}>
      {({ deck }) =>
        deck?.promptStatistics?.length ? (
          <Panel
            title="Which prompts distract best"
            description="How often people went wrong after each prompt, against this deck’s other prompts on piles of the same lengths. Bots do not count, and a reworded prompt starts again."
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
              rows={deck.promptStatistics.toSorted((a, b) => order.score(b) - order.score(a))}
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
