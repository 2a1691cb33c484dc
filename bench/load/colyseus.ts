import { Client, type Room } from 'colyseus.js';
import { itemAt } from '../../server/src/support/random.ts';
import { type Connect, SEATS, type Update } from './table.ts';

export function connectToColyseus(url: string): Connect {
  return async (inbox) => {
    const client = new Client(url);
    const rooms: Room[] = [];
    for (const seat of SEATS) {
      const room = await (rooms[0]
        ? client.joinById(rooms[0].roomId)
        : client.create('distraction'));
      room.onMessage('update', (update: Update) => inbox.receive(seat, update));
      room.onError((_code, message) => inbox.fail(new Error(message)));
      rooms.push(room);
    }
    return {
      newGame: () => Promise.resolve(itemAt(rooms, 0).send('deal')),
      move: (seat, move, step) => itemAt(rooms, seat).send('play', { move, step }),
      close: () => rooms.forEach((room) => room.connection.close()),
    };
  };
}
