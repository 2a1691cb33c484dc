import { Pause, Play, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { BarePage, classes, Link } from '@/kit/index.ts';
import { useKeepAwake } from '@/kit/keep-awake.ts';
import type { Slide } from './slides.tsx';
import styles from './stage.module.css';

const SLIDE_MS = 12_000;
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  PageUp: -1,
  ArrowRight: 1,
  PageDown: 1,
};

interface SlideShowProps {
  readonly title: string;
  readonly slides: readonly Slide[];
  readonly exitHref: string;
}

/** It turns by itself, or by the arrows of a keyboard or a TV's remote. */
export function SlideShow({ title, slides, exitHref }: SlideShowProps): ReactNode {
  const [turns, setTurns] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const current = slides.at(turns % slides.length);
  useKeepAwake(true);

  useEffect(() => {
    if (isPaused) return;
    const timer = setTimeout(() => setTurns(turns + 1), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [turns, isPaused]);

  useEffect(() => {
    function onKeyDown({ key, altKey, metaKey }: KeyboardEvent): void {
      const step = STEPS[key];
      if (step && !altKey && !metaKey) setTurns((before) => before + step);
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <BarePage title={title} className={classes(styles.stage, styles.show)}>
      <section key={current?.name} className={styles.slide}>
        {current?.content}
      </section>
      <footer>
        <h1>{title}</h1>
        <nav aria-label="Slides">
          {slides.map((slide, index) => (
            <button
              key={slide.name}
              type="button"
              aria-current={slide === current}
              onClick={() => setTurns(index)}
            >
              {slide.name}
            </button>
          ))}
          <button
            type="button"
            aria-label={isPaused ? 'Play' : 'Pause'}
            onClick={() => setPaused(!isPaused)}
          >
            {isPaused ? <Play /> : <Pause />}
          </button>
          <Link href={exitHref} aria-label="Leave the show">
            <X />
          </Link>
        </nav>
      </footer>
    </BarePage>
  );
}
