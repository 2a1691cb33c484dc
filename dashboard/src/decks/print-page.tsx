'use client';
import type { DeckDetailsFragment } from '@/generated/graphql.ts';
import {
  Button,
  classes,
  EmptyState,
  ErrorState,
  Loaded,
  Loading,
  Page,
  plural,
  Switch,
  useAddress,
} from '@/kit/index.ts';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { deckAddress } from './addresses.ts';
import { DeckNotFound } from './deck-not-found.tsx';
import { ColorLabel } from './editor/color-label.tsx';
import { cardsIn, COLORS, type Row, stored } from './editor/rows.ts';
import { useEditorSession, useEditorState } from './editor/use-session.ts';
import styles from './print.module.css';
import { useOpenDeck } from './use-open-deck.ts';

const TITLE = 'Cards to print';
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

function PrintedCard({ card }: { card: Row }): ReactNode {
  return (
    <li className={styles.card}>
      {COLORS.map((color) => {
        // As in a game, a card with one prompt shows it in both colours.
        const text = stored(card[color]) || stored(card.blue) || stored(card.purple);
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

/** It prints the editor's own cards, so those that are not yet saved are there too. */
function Sheets({ deck }: { deck: DeckDetailsFragment }): ReactNode {
  const address = useAddress();
  const savesInk = address.get('ink') === 'less';
  const session = useEditorSession(deck);
  const { isLoaded, failure, rows, unsaved } = useEditorState(session);
  const cards = cardsIn(rows);
  const sheets = Array.from({ length: Math.ceil(cards.length / CARDS_PER_SHEET) }, (_, sheet) =>
    cards.slice(sheet * CARDS_PER_SHEET, (sheet + 1) * CARDS_PER_SHEET),
  );
  return (
    <Page
      title={TITLE}
      width="medium"
      back={{ href: deckAddress(deck.id), label: deck.name }}
      lead={
        cards.length > 0 && (
          <>
            {plural(cards.length, 'card')} on {plural(sheets.length, 'sheet')} of A4 or Letter. Cut
            along the dashed lines.{' '}
            {unsaved.pastes.length > 0 && (
              <strong>Some pasted text has not become cards yet, and is left out.</strong>
            )}
          </>
        )
      }
      actions={
        cards.length > 0 && (
          <Button variant="primary" icon={<Printer />} onClick={() => print()}>
            Print
          </Button>
        )
      }
    >
      {!isLoaded &&
        (failure ? (
          <ErrorState failure={failure} onRetry={() => void session.sync()} />
        ) : (
          <Loading />
        ))}
      {isLoaded && cards.length === 0 && (
        <EmptyState title="This deck has no cards to print" symbol="0" />
      )}
      {cards.length > 0 && (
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
      )}
    </Page>
  );
}

export function PrintPage(): ReactNode {
  const id = useAddress().get('id') ?? '';
  const { load, deck } = useOpenDeck(id);
  return (
    <div className={styles.printPage}>
      {deck ? (
        <Sheets deck={deck} />
      ) : (
        <Page title={TITLE} width="medium" back={{ href: deckAddress(id), label: 'Deck' }}>
          <Loaded load={load}>{(data) => (data.deck ? <Loading /> : <DeckNotFound />)}</Loaded>
        </Page>
      )}
    </div>
  );
}
