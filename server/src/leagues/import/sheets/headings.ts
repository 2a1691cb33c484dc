import { foldAccents } from '../../../support/text.ts';

/** What a heading says of its column. */
export type Meaning = keyof typeof HEADINGS | 'finisher';

export interface Heading {
  readonly meaning: Meaning;
  /** Of two columns with one meaning, the lower is taken. */
  readonly priority: number;
  /** The 2 of "Player 2", or of "2nd". */
  readonly number: number | null;
}

// English, German, French, Spanish, Italian, Portuguese, Dutch, Polish and Russian, with no accents.
const HEADINGS = {
  date:
    'date day night played playedon playedat dateplayed gamedate when playdate datum spieltag fecha data ' +
    'дата tag jour dia giorno timestamp zeitstempel horodateur marcatemporal informazionicronologiche ' +
    'carimbodedatahora tijdstempel sygnaturaczasowa отметкавремени datetime',
  time: 'time uhrzeit heure hora ora tijd godzina время',
  result:
    'result resultno match matchno gameno gamenumber playid playno play gameid matchid resultid ' +
    'spielnr partie partida partita partij partia партия',
  round: 'round roundno roundnumber rd runde manche ronda turno rodada ronde runda раунд тур',
  table: 'table tableno tablenumber tisch mesa tavolo tafel stol stolik стол',
  game:
    'game kind gamekind gamename gametype title gametitle boardgame gameplayed whichgame whatgame ' +
    'whatdidyouplay whatgamedidyouplay whichgamedidyouplay spiel spielname jeu juego gioco jogo spel gra игра',
  name:
    'name player playername member membername who yourname participant spieler spielerin teilnehmer ' +
    'joueur joueuse nom prenom jugador jugadora nombre giocatore nome jogador speler naam gracz imie игрок имя',
  names:
    'players names participants whoplayed whoelseplayed otherplayers others mitspieler joueurs jugadores giocatori ' +
    'jogadores spelers gracze игроки',
  opponent:
    'opponent opponents loser losers gegner verlierer adversaire perdant perdedor perdente verliezer',
  place:
    'place position pos rank placing finish placement ranking platz platzierung rang classement puesto ' +
    'posicion lugar posto posizione piazzamento posicao colocacao plaats positie miejsce место',
  winner:
    'winner won win winners whowon iswinner sieger gewinner sieg gewonnen gagnant gagnants vainqueur ' +
    'ganador ganadores vincitore vincitori vencedor vencedores winnaar winnaars zwyciezca победитель outcome',
  score:
    'score points pts scores vp victorypoints finalscore punkte punktzahl puntos puntuacion punti ' +
    'punteggio pontos pontuacao punten punkty wynik очки счет ergebnis resultat resultado risultato uitslag',
  team: 'team side mannschaft equipe equipo squadra equipa ploeg druzyna команда',
  other:
    'id no nr notes note comment comments location venue where host duration playtime minutes length season week ' +
    'year month playercount numberofplayers noofplayers rating email emailaddress weekday expansion stage ' +
    'ort dauer notizen lieu duree duracion notas durata luogo',
} as const;

const ORDINALS = [
  'first erster premier primero primo primeiro eerste gold',
  'second runnerup zweiter deuxieme segundo secondo tweede silver',
  'third dritter troisieme tercero terzo terceiro derde bronze',
  'fourth vierter quatrieme cuarto quarto vierde',
  'fifth funfter cinquieme quinto vijfde',
  'sixth sechster sixieme sexto sesto zesde',
  'seventh',
  'eighth',
];

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([meaning, list]) =>
    list
      .split(' ')
      .map((key, priority) => [key, { meaning: meaning as Meaning, priority }] as const),
  ),
);
const PLACE_WORD = new RegExp(`(${HEADINGS.place.replaceAll(' ', '|')})$`);
const SCORE_WORD = new RegExp(`(${HEADINGS.score.replaceAll(' ', '|')})$`);

/** "Played on (dd/mm)" becomes playedon, and "Game #" gameno. */
export function keyOfHeading(heading: string): string {
  return foldAccents(heading.slice(0, 100))
    .replace(/\([^()]*\)/g, '')
    .replace(/(?<=\w ?)#(?! ?\d)/, 'no')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The 2 of "2nd", "2. Platz", "Place 2" and "Runner-up". */
function placeNamedBy(key: string): number | null {
  const word = key.replace(PLACE_WORD, '');
  const [, digits] =
    /^(\d\d?)(?:st|nd|rd|th|er|e|eme|ere|o|a|de|ste|ter)?$/.exec(word) ??
    (KNOWN.get(key.replace(/\d+$/, ''))?.meaning === 'place' ? /(\d+)$/.exec(key) : null) ??
    [];
  return Number(digits) || ORDINALS.findIndex((list) => list.split(' ').includes(word)) + 1 || null;
}

/** Null for a heading that is not known, which may be a player's name or a date. */
export function readHeading(cell: string): Heading | null {
  const key = keyOfHeading(cell);
  const known = KNOWN.get(key);
  if (known) return { ...known, number: null };
  const place = placeNamedBy(key);
  if (place !== null) return { meaning: 'finisher', priority: 0, number: place };

  if (/^team[a-d]$/.test(key))
    return { meaning: 'team', priority: 100, number: 'abcd'.indexOf(key.slice(-1)) + 1 };
  // "Player 2", "Score 2", "P2 score" and "Winner's score".
  const [, before = '', digits, after = ''] = /^(\p{L}*)(\d\d?)(\p{L}*)$/u.exec(key) ?? [];
  const first = before === 'p' ? KNOWN.get('name') : KNOWN.get(before);
  const meaning = (after === '' ? first : first && KNOWN.get(after))?.meaning;
  if (meaning && ['name', 'score', 'team', 'place', 'winner'].includes(meaning))
    return { meaning, priority: 100, number: Number(digits) };
  const owner = key.replace(SCORE_WORD, '').replace(/s$/, '');
  const isScore = SCORE_WORD.test(key) && (KNOWN.has(owner) || placeNamedBy(owner) !== null);
  return isScore ? { meaning: 'score', priority: 100, number: null } : null;
}
