'use client';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { DeckToPrintDocument } from '@/generated/graphql.ts';
import {
  Button,
  classes,
  EmptyState,
  Loaded,
  Page,
  plural,
  Switch,
  useAddress,
  useLoad,
} from '@/kit/index.ts';
import { deckAddress } from './addresses.ts';
import { ColorLabel } from './editor/color-label.tsx';
import { DeckNotFound } from './deck-not-found.tsx';
import { COLORS } from './editor/rows.ts';
import type { Prompts } from './long-table.tsx';
import styles from './print.module.css';

const CARDS_PER_SHEET = 9;
// The room for one prompt, in the units of a font size: hundredths of the card's width.
const ROOM = { width: 86, height: 48, largestFont: 7.5 };

/** The largest size at which the text is likely to fit, allowing for wide letters and ragged lines. */
function fontSizeFor(text: string): number {
  const lines = text
    .split('\n')
    .map((line) =>
      [...line].reduce(
        (width, letter) => width + (letter > '\u2e7f' ? 1.25 : /\p{Lu}/u.test(letter) ? 0.8 : 0.62),
        0,
      ),
    );
  const heightAt = (size: number): number =>
    lines.reduce((sum, width) => sum + Math.max(1, Math.ceil((width * size) / ROOM.width)), 0) *
    size *
    1.2;
  let size = ROOM.largestFont;
  while (heightAt(size) > ROOM.height) size *= 0.93;
  return size;
}

function PrintedCard({ card }: { card: Prompts }): ReactNode {
  return (
    <li className={styles.card}>
      {COLORS.map((color) => {
        // As in a game, a card with one prompt shows it in both colours.
        const text = card[color] ?? card.blue ?? card.purple ?? '';
        return (
          <div key={color} className={classes(styles.half, styles[color])}>
            <ColorLabel color={color} />
            <p dir="auto" style={{ fontSize: `${fontSizeFor(text)}cqw` }}>
              {text}
            </p>
          </div>
        );
      })}
    </li>
  );
}

export function PrintPage(): ReactNode {
  const address = useAddress();
  const id = address.get('id') ?? '';
  const savesInk = address.get('ink') === 'less';
  const load = useLoad(DeckToPrintDocument, { id });
  const deck = load.data?.deck;
  const cards = deck?.cards ?? [];
  const sheets = Array.from({ length: Math.ceil(cards.length / CARDS_PER_SHEET) }, (_, sheet) =>
    cards.slice(sheet * CARDS_PER_SHEET, (sheet + 1) * CARDS_PER_SHEET),
  );
  return (
    <div className={styles.printPage}>
      <Page
        title="Cards to print"
        width="medium"
        back={{ href: deckAddress(id), label: deck?.name ?? 'Deck' }}
        lead={
          cards.length > 0 &&
          `${plural(cards.length, 'card')} on ${plural(sheets.length, 'sheet')} of A4 or Letter. Cut along the dashed lines.`
        }
        actions={
          cards.length > 0 && (
            <Button variant="primary" icon={<Printer />} onClick={() => print()}>
              Print
            </Button>
          )
        }
      >
        <Loaded load={load}>
          {() => {
            if (!deck) return <DeckNotFound />;
            if (cards.length === 0)
              return <EmptyState title="This deck has no cards to print" symbol="0" />;
            return (
              <>
                <Switch
                  label="Save ink"
                  checked={savesInk}
                  onChange={(isOn) => address.set({ ink: isOn ? 'less' : null })}
                />
                <div className={classes(styles.sheets, savesInk && styles.light)}>
                  {sheets.map((sheet, index) => (
                    <ul key={index} className={styles.sheet} aria-label={`Sheet ${index + 1}`}>
                      {sheet.map((card) => (
                        <PrintedCard key={card.id} card={card} />
                      ))}
                    </ul>
                  ))}
                </div>
              </>
            );
          }}
        </Loaded>
      </Page>
    </div>
  );
}
