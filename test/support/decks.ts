export const DECK = `id name description visibility version cardCount deletedAt myRole cards { id blue purple }`;

/** Cards from "blue/purple", with either side left empty for none. */
export function cardsOf(...texts) {
  return texts
    .map((text) => text.split('/'))
    .map(([blue, purple]) => ({ blue: blue || null, purple: purple || null }));
}

/** The reverse of `cardsOf`. */
export function textsOf(cards) {
  return cards.map((card) => `${card.blue ?? ''}/${card.purple ?? ''}`);
}

export const CREATE_DECK = `mutation ($input: CreateDeckInput!) { deck: createDeck(input: $input) { ${DECK} } }`;
export const EDIT_DECK = `mutation ($id: ID!, $edits: [DeckEditInput!]!) { deck: editDeck(deckId: $id, edits: $edits) { ${DECK} } }`;
export const ADD_EDITOR = `mutation ($id: ID!, $username: String!) { addDeckEditor(deckId: $id, username: $username) { id } }`;

export async function createDeck(owner, { editors = [], ...input } = {}) {
  const { deck } = await owner.request(CREATE_DECK, {
    input: { name: 'Fridays', cards: cardsOf('Why?/Hum.', 'How?/Sit.', 'Who?/'), ...input },
  });
  for (const { username } of editors) await owner.request(ADD_EDITOR, { id: deck.id, username });
  return deck;
}

export async function readDeck(client, { id }, fields = DECK) {
  return (await client.request(`query ($id: ID!) { deck(id: $id) { ${fields} } }`, { id })).deck;
}

export async function editDeck(client, { id }, ...edits) {
  return (await client.request(EDIT_DECK, { id, edits })).deck;
}

/** The edit that rewords one prompt of a card, as it was seen. */
export function reword(card, color, text) {
  return { setPrompt: { cardId: card.id, color: color.toUpperCase(), was: card[color], text } };
}
