import { DecksToPlayDocument, DeckToPlayDocument } from '@/generated/graphql.ts';
import {
  Button,
  type Option,
  plural,
  Select,
  Stack,
  useLoad,
  type ValueProps,
} from '@/kit/index.ts';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';

const DEFAULT_DECK_ID = 'built-in';
const MAX_DECKS = 5;
const LEAVE_OUT = { value: '', label: 'Leave this one out' };

type DeckOptions = readonly Option<string>[];

function DeckSelect(props: ValueProps & { label: string; options: DeckOptions }): ReactNode {
  const { value, options } = props;
  const isListed = options.some((option) => option.value === value);
  // A link can name a deck that is in no list.
  const linked = useLoad(DeckToPlayDocument, { id: value }, { pause: isListed }).data?.deck;
  const unlisted = isListed ? [] : [{ value, label: linked?.name ?? 'The chosen deck' }];
  return <Select {...props} options={[...unlisted, ...options]} />;
}

/** The value is the ids of the decks to mix. With none, the game uses the default deck. */
export function DeckPicker({
  label,
  value,
  onChange,
}: ValueProps<readonly string[]> & { label: string }): ReactNode {
  const chosen = value.length > 0 ? value : [DEFAULT_DECK_ID];
  const { data } = useLoad(DecksToPlayDocument, {});
  // The built-in decks are the oldest, so a server with many decks has them past the first page.
  const made = data?.newest.nodes.filter(({ isBuiltIn }) => !isBuiltIn) ?? [];
  const options = [...made, ...(data?.builtIn.nodes ?? [])]
    .filter(({ cardCount }) => cardCount > 0)
    .map(({ id, name, cardCount }) => ({
      value: id,
      label: `${name} (${plural(cardCount, 'card')})`,
    }));
  const free = options.filter((option) => !chosen.includes(option.value));
  const [next] = free;
  return (
    <Stack gap={2}>
      {chosen.map((id, index) => (
        <DeckSelect
          key={index}
          label={index === 0 ? label : `Deck ${index + 1} of the mix`}
          value={id}
          onChange={(other) => onChange(chosen.with(index, other).filter(Boolean))}
          options={[
            ...options.filter((option) => option.value === id || free.includes(option)),
            ...(chosen.length > 1 ? [LEAVE_OUT] : []),
          ]}
        />
      ))}
      {next && chosen.length < MAX_DECKS && (
        <div>
          <Button size="small" icon={<Plus />} onClick={() => onChange([...chosen, next.value])}>
            Mix in another deck
          </Button>
        </div>
      )}
    </Stack>
  );
}
