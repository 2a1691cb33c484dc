import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { useLive } from './live.ts';

/** Enough for a move to reach the server. */
const BEFORE_DEADLINE_MS = 700;

/** Runs just before the deadline, to send what the player has entered but not yet submitted. */
export function useJustBeforeDeadline(send: () => void): void {
  const { game, client } = useLive();
  const onDeadlineNear = useEffectEvent(send);
  useEffect(() => {
    if (game.deadline === null) return;
    const ms = Date.parse(game.deadline) - client.now() - BEFORE_DEADLINE_MS;
    const timer = setTimeout(onDeadlineNear, ms);
    return () => clearTimeout(timer);
  }, [game.deadline, client]);
}

/** Keys for a desktop, by `KeyboardEvent.key` in lower case. They yield to whatever has the focus. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    const action = actions[key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressesButtons = key === 'enter' || key === ' ';
    const owners = `input, textarea, select, [role=dialog], [role=menu]${pressesButtons ? ', button, a' : ''}`;
    if (event.target instanceof Element && event.target.closest(owners)) return;
    event.preventDefault();
    if (!event.repeat || key === 'backspace') action();
  });
  // Before the control is painted, so that a key pressed on sight of it is not lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** Whether to give a form the focus. On a phone that would open the keyboard unasked. */
export function hasKeyboard(): boolean {
  return matchMedia('(hover: hover)').matches;
}
