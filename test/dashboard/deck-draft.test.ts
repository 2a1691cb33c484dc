import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Draft } from '../../dashboard/src/decks/editor/draft.ts';
import { blankRow, findRepeats, isBlank } from '../../dashboard/src/decks/editor/rows.ts';
import { newCard, positioned } from '../../server/src/decks/card-list.ts';
import { DeckDraft } from '../../server/src/decks/edits.ts';
import { cardsOf, textsOf } from '../support/decks.ts';

/** Two people's drafts of one deck, saved through the server's own rules for edits. */
function deckOf(...texts) {
  let cards = positioned(cardsOf(...texts).map(newCard));
  const rows = () =>
    cards.map(({ id, blue, purple }) => ({ id, blue: blue ?? '', purple: purple ?? '' }));
  const catchUp = (draft) => draft.takeIn(rows());
  function save(draft, { isAnswerLost = false } = {}) {
    const plan = draft.plan();
    draft.sending(plan);
    try {
      const edited = new DeckDraft(cards);
      for (const edit of plan.edits) edited.apply(edit, 'edits');
      cards = positioned(edited.cards());
      if (isAnswerLost) return;
      draft.accepted(plan);
    } catch (error) {
      if (error.code !== 'CONFLICT') throw error;
    }
    catchUp(draft);
  }
  const [me, other] = [new Draft(), new Draft()];
  [me, other].forEach(catchUp);
  function reload(...drafts) {
    const fresh = new Draft();
    catchUp(fresh);
    for (const draft of drafts) fresh.restore(JSON.parse(JSON.stringify(draft.unsaved())));
    return fresh;
  }
  return { me, other, save, catchUp, reload, stored: () => textsOf(cards) };
}

const type = (draft, index, color, text) =>
  draft.type({ id: (draft.rows[index] ?? draft.spare).id, color }, text);
const remove = (draft, index) => draft.do([{ type: 'delete', row: draft.rows[index] }]);

describe('two editors', () => {
  test('edits to the two prompts of one card are both kept', () => {
    const { me, other, save, stored } = deckOf('a/b');
    type(me, 0, 'blue', 'mine ');
    type(other, 0, 'purple', 'theirs');
    [other, me].forEach((draft) => save(draft));
    expect(stored()).toEqual(['mine/theirs']);
    expect([textsOf(me.rows), me.conflicts]).toEqual([['mine /theirs'], []]);
  });

  test.each([
    ['mine', 'mine/also'],
    ['theirs', 'theirs/also'],
  ])(
    'a prompt that both changed waits while the rest is saved, and then %s is kept',
    (side, card) => {
      const { me, other, save, stored } = deckOf('a/b');
      type(me, 0, 'blue', 'mine');
      type(me, 0, 'purple', 'also');
      type(other, 0, 'blue', 'theirs');
      [other, me, me].forEach((draft) => save(draft));
      expect([stored(), textsOf(me.rows)]).toEqual([['theirs/also'], ['mine/also']]);
      me.settle(me.conflicts[0], side);
      save(me);
      expect([stored(), me.conflicts]).toEqual([[card], []]);
    },
  );

  test.each([
    ['theyDeleted', 'mine', ['new/b', 'c/']],
    ['theyDeleted', 'theirs', ['c/']],
    ['iDeleted', 'mine', ['c/']],
    ['iDeleted', 'theirs', ['new/b', 'c/']],
  ])('a change against a deletion is asked about (%s, keeping %s)', (kind, side, cards) => {
    const { me, other, save, stored } = deckOf('a/b', 'c/');
    remove(kind === 'iDeleted' ? me : other, 0);
    type(kind === 'iDeleted' ? other : me, 0, 'blue', 'new');
    [other, me, me].forEach((draft) => save(draft));
    expect(me.conflicts).toMatchObject([{ kind }]);
    me.settle(me.conflicts[0], side);
    save(me);
    expect(stored()).toEqual(cards);
  });

  test("undo reverses only your own changes, and leaves a prompt that is now another's", () => {
    const { me, other, save, catchUp, stored } = deckOf('a/b', 'c/d');
    type(me, 0, 'blue', 'mine');
    type(me, 1, 'blue', 'm');
    type(me, 1, 'blue', 'mine too');
    save(me);
    catchUp(other);
    type(other, 0, 'blue', 'theirs');
    type(other, 1, 'purple', 'theirs too');
    [other, me].forEach((draft) => save(draft));
    expect([me.undo().wasBlocked, me.undo().wasBlocked, me.undo()]).toEqual([false, true, null]);
    save(me);
    expect(stored()).toEqual(['theirs/b', 'c/theirs too']);
  });

  test('a save whose answer was lost is no conflict with what was typed since', () => {
    const { me, save, catchUp, stored } = deckOf();
    type(me, 0, 'blue', 'Wh');
    save(me, { isAnswerLost: true });
    type(me, 0, 'blue', 'Why?');
    catchUp(me);
    save(me);
    expect([stored(), me.conflicts]).toEqual([['Why?/'], []]);
  });

  const step = fc.record({
    who: fc.nat(1),
    what: fc.constantFrom(
      'type',
      'type',
      'clear',
      'insert',
      'delete',
      'move',
      'undo',
      'redo',
      'save',
      'lose',
      'hear',
    ),
    at: fc.nat(),
    to: fc.nat(),
  });

  function take(deck, draft, { what, at, to }, text) {
    const index = at % (draft.rows.length + 1);
    const row = draft.rows[index];
    const afterId = draft.rows[to % (draft.rows.length + 1)]?.id ?? null;
    if (what === 'type' || what === 'clear')
      type(draft, index, to % 2 ? 'blue' : 'purple', what === 'type' ? text : '');
    if (what === 'insert') draft.do([{ type: 'insert', row: blankRow(), afterId }]);
    if (what === 'delete' && row) remove(draft, index);
    if (what === 'move' && row && row.id !== afterId)
      draft.do([{ type: 'move', id: row.id, afterId }]);
    if (what === 'undo' || what === 'redo') draft[what]();
    if (what === 'save' || what === 'lose') deck.save(draft, { isAnswerLost: what === 'lose' });
    if (what === 'hear' || what === 'lose') deck.catchUp(draft);
  }
  const shown = (draft) => textsOf(draft.rows.filter((row) => !isBlank(row)));

  test('alone, what is saved is what is shown, and undoing everything gives the deck back', () => {
    const property = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      const deck = deckOf('a/b', 'c/', '/d');
      steps.forEach((each, index) => take(deck, deck.me, each, `text ${index}`));
      const typed = shown(deck.me);
      deck.save(deck.me);
      expect(deck.stored()).toEqual(typed);
      while (deck.me.undo());
      deck.save(deck.me);
      expect(deck.stored()).toEqual(['a/b', 'c/', '/d']);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('a reload at any moment keeps what was shown, and it is then saved', () => {
    const steps = fc.array(step, { maxLength: 30, size: 'max' });
    const property = fc.property(steps, fc.boolean(), (taken, isSaveUnanswered) => {
      const deck = deckOf('a/b', 'c/', '/d');
      taken.forEach((each, index) => {
        if (isSaveUnanswered && index === taken.length - 1)
          deck.save(deck.me, { isAnswerLost: true });
        take(deck, deck.me, isSaveUnanswered ? { ...each, what: 'type' } : each, `text ${index}`);
      });
      const reloaded = deck.reload(deck.me);
      expect([shown(reloaded), reloaded.conflicts]).toEqual([shown(deck.me), []]);
      deck.save(reloaded);
      expect([deck.stored(), reloaded.unsaved().rows]).toEqual([shown(deck.me), []]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('a reload overwrites nothing that a co-editor saved, whether or not it was heard of', () => {
    const { me, other, save, catchUp, reload, stored } = deckOf('a/', 'b/');
    [0, 1].forEach((index) => type(me, index, 'blue', 'mine'));
    type(other, 0, 'blue', 'heard');
    save(other);
    catchUp(me);
    type(other, 1, 'blue', 'unheard');
    save(other);
    const reloaded = reload(me);
    save(reloaded);
    expect([stored(), shown(reloaded)]).toEqual([
      ['heard/', 'unheard/'],
      ['mine/', 'mine/'],
    ]);
    expect(reloaded.conflicts).toHaveLength(2);
  });

  test('two tabs that left different wordings of one card lose neither', () => {
    const { me, other, reload } = deckOf('a/', 'b/');
    type(me, 0, 'blue', 'one');
    type(other, 0, 'blue', 'two');
    expect(shown(reload(me, other))).toEqual(['one/', 'two/', 'b/']);
  });

  test('whatever two people do, both end up seeing what is stored', () => {
    const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const deck = deckOf('a/b', 'c/', '/d');
      const drafts = [deck.me, deck.other];
      steps.forEach((each, index) => take(deck, drafts[each.who], each, `text ${index}`));
      for (const draft of drafts) {
        deck.catchUp(draft);
        while (draft.conflicts.length > 0) draft.settle(draft.conflicts[0], 'mine');
        deck.save(draft);
      }
      drafts.forEach(deck.catchUp);
      expect(drafts.map(shown)).toEqual([deck.stored(), deck.stored()]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('one editor', () => {
  test('a prompt that is too long waits, whole, while the rest is saved', () => {
    const { me, save, stored } = deckOf('a/b');
    type(me, 0, 'blue', 'x'.repeat(501));
    type(me, 0, 'purple', '🦒'.repeat(500));
    save(me);
    expect(stored()).toEqual([`a/${'🦒'.repeat(500)}`]);
    expect(me.rows[0].blue).toHaveLength(501);
  });

  const read = (draft, ...texts) =>
    draft.placePaste(draft.pastes[0].id, {
      cards: texts.map((blue) => ({ blue, purple: null })),
      colors: ['blue'],
    });

  test('a pasted column fills empty prompts, and overwrites none', () => {
    const { me } = deckOf('a/', 'b/', 'c/kept');
    me.paste({ id: me.rows[0].id, color: 'purple' }, '1\n2\n3');
    read(me, '1', '2', '3');
    expect(textsOf(me.rows)).toEqual(['a/1', 'b/2', '/3', 'c/kept']);
  });

  test('pastes that are read late keep their places in the deck and among the steps of undo', () => {
    const { me } = deckOf('a/');
    for (const text of ['1\n2', '3\n4', '5\n6']) me.paste({ id: me.spare.id, color: 'blue' }, text);
    me.undo();
    type(me, 1, 'blue', 'typed');
    read(me, '1', '2');
    read(me, '3', '4');
    expect([textsOf(me.rows).join(''), me.pastes]).toEqual(['a/1/2/3/4/typed/', []]);
    me.undo();
    me.undo();
    expect(textsOf(me.rows).join('')).toBe('a/1/2/');
  });

  test('redo leaves the cursor where the step ended', () => {
    const { me } = deckOf('a/');
    me.paste({ id: me.spare.id, color: 'blue' }, '1\n2');
    read(me, '1', '2');
    type(me, 3, 'purple', 'typed');
    const [, , pasted, typed] = me.rows;
    expect(me.undo().cell).toEqual({ id: me.spare.id, color: 'purple' });
    expect(me.undo().cell).toEqual({ id: me.spare.id, color: 'blue' });
    expect(me.redo().cell).toEqual({ id: pasted.id, color: 'blue' });
    expect(me.redo().cell).toEqual({ id: typed.id, color: 'purple' });
  });

  test('a prompt is a repeat in any letter case and in either colour', () => {
    expect([...findRepeats(deckOf('Why?/', 'b/', '/ WHY?').me.rows)]).toEqual([['why?', [1, 3]]]);
  });
});
