import type { GameEvent } from '@/api/sdk.ts';
import { useLive } from '@/game-kit/play/live.ts';
import type { Cue, EventRules } from '@/game-kit/play/screens.ts';
import { playTune, wakeAudio } from '@/game-kit/play/tunes.ts';
import { readStored, Switch, writeStored } from '@/kit/index.ts';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { styleOf } from '../live/event-styles.ts';
import { URGENT_SECONDS, useSecondsLeft } from '../table/countdown.tsx';
import styles from './tv.module.css';

function useStoredSwitch(name: string): [boolean, (isOn: boolean) => void] {
  const key = `recall-night.tv.${name}`;
  const [isOn, setOn] = useState(() => readStored(key) !== null);
  function set(next: boolean): void {
    writeStored(key, next ? 'on' : null);
    setOn(next);
  }
  return [isOn, set];
}

function cueOfEvent(event: GameEvent, rules: EventRules): Cue {
  const quote = rules.quoteOf?.(event);
  const words = event.text.slice(0, event.text.length - (quote?.words.length ?? 0));
  return { tune: styleOf(event, rules).tune, words, quote };
}

function speak(words: string, lang: string): void {
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang, rate: 1.15 }));
}

/** Gives each beat of an announcement, and each piece of news once no announcement is showing. */
function useCues(onCue: (cue: Cue, isUrgent: boolean) => void): void {
  const { showing, news, screens } = useLive();
  const rules = screens.events;
  const lastSeq = useRef(news?.seq ?? 0);
  const cue = useEffectEvent(onCue);
  useEffect(() => {
    if (!showing) return;
    const { event } = showing.announcement;
    lastSeq.current = Math.max(lastSeq.current, event.seq);
    // A banner lets the voice finish what was said aloud before it.
    cue(rules.cueOf?.(showing) ?? cueOfEvent(event, rules), event.showForMs !== null);
  }, [showing, rules]);
  useEffect(() => {
    if (showing || !news || news.seq <= lastSeq.current) return;
    lastSeq.current = news.seq;
    cue(cueOfEvent(news, rules), false);
  }, [showing, news, rules]);
}

function useLastSeconds(isOn: boolean): void {
  const isAwaiting = useLive().game.waitingFor.length > 0;
  const seconds = useSecondsLeft() ?? 0;
  useEffect(() => {
    if (isOn && isAwaiting && seconds > 0 && seconds <= URGENT_SECONDS) playTune('tick');
  }, [isOn, isAwaiting, seconds]);
}

export function SoundSwitches(): ReactNode {
  const [hasSound, setSound] = useStoredSwitch('sound');
  const [wantsVoice, setVoice] = useStoredSwitch('voice');
  const canSpeak = 'speechSynthesis' in window;
  const hasVoice = wantsVoice && canSpeak;
  const { timesCutShort } = useLive();

  // What may no longer be seen may no longer be heard either.
  useEffect(
    () => (hasVoice ? () => speechSynthesis.cancel() : undefined),
    [hasVoice, timesCutShort],
  );
  useLastSeconds(hasSound);
  useCues(({ tune, words, quote }, isUrgent) => {
    if (hasSound && tune) playTune(tune);
    if (!hasVoice) return;
    // A voice that fell behind would still be saying numbers when the next player enters theirs.
    if (isUrgent || speechSynthesis.pending) speechSynthesis.cancel();
    speak(words, 'en');
    if (quote) speak(quote.words, quote.language);
  });
  useEffect(() => {
    if (!hasSound) return;
    wakeAudio();
    addEventListener('click', wakeAudio);
    return () => removeEventListener('click', wakeAudio);
  }, [hasSound]);

  return (
    <div className={styles.switches}>
      <Switch label="Sound" checked={hasSound} onChange={setSound} />
      {canSpeak && <Switch label="Read aloud" checked={wantsVoice} onChange={setVoice} />}
    </div>
  );
}
