import { type MoveOptions, RecallNightError, type Table } from '@/api/sdk.ts';
import { toastFailure } from '@/kit/index.ts';
import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { flushSync } from 'react-dom';
import { useLive } from './live.ts';

/** Enough for a move to reach the server. */
const BEFORE_DEADLINE_MS = 700;

export type EnteredMove = (table: Table, options?: MoveOptions) => Promise<unknown>;

/**
 * Sends what the player has entered but not submitted, if anything. The move names its deadline: a
 * phone that is cut off cannot know of a pause or an outage, so the server has to check.
 */
export function useSendAtDeadline(move: EnteredMove | null): void {
  const { game, client, table } = useLive();
  const { deadline, step } = game;
  const send = useEffectEvent((options: MoveOptions) => {
    move?.(table, options).catch((error: unknown) => {
      const isPartOfPlay =
        error instanceof RecallNightError && (error.isTooLate || error.isTemporary);
      if (!isPartOfPlay) toastFailure(error);
    });
  });
  useEffect(() => {
    if (deadline === null) return;
    const ms = Date.parse(deadline) - client.now() - BEFORE_DEADLINE_MS;
    const timer = setTimeout(() => send({ step, deadline }), ms);
    return () => clearTimeout(timer);
  }, [deadline, step, client]);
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
    // Drawn at once, so that the next key finds what this one entered.
    if (!event.repeat || key === 'backspace') flushSync(action);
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
