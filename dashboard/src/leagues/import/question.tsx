import { type ReactNode, useState } from 'react';
import { Button, Form, Notice, Row, SubmitButton, TextField } from '@/kit/index.ts';
import type { League } from '../common.ts';
import type { Choices, Report } from './choices.ts';

const GAMES_OFFERED = 6;

interface QuestionProps {
  readonly league: League;
  readonly question: NonNullable<Report['question']>;
  readonly onAnswer: (changes: Choices) => void;
}

function WhichGame({ league, onAnswer }: Omit<QuestionProps, 'question'>): ReactNode {
  const [title, setTitle] = useState('');
  return (
    <>
      <Row>
        {league.titles.slice(0, GAMES_OFFERED).map(({ name }) => (
          <Button key={name} onClick={() => onAnswer({ title: name })}>
            {name}
          </Button>
        ))}
      </Row>
      <Form onSubmit={() => onAnswer({ title })}>
        <Row align="flex-end">
          <TextField label="Another game" required value={title} onChange={setTitle} />
          <SubmitButton variant="secondary">Use it</SubmitButton>
        </Row>
      </Form>
    </>
  );
}

export function Question({
  league,
  question: { field, text },
  onAnswer,
}: QuestionProps): ReactNode {
  return (
    <>
      <Notice tone="orange">
        {text} {field === 'reading' && 'Choose the layout and the columns below.'}
      </Notice>
      {field === 'kind' && <WhichGame league={league} onAnswer={onAnswer} />}
      {field === 'dateOrder' && (
        <Row>
          <Button onClick={() => onAnswer({ dateOrder: 'DAY_FIRST' })}>Day first</Button>
          <Button onClick={() => onAnswer({ dateOrder: 'MONTH_FIRST' })}>Month first</Button>
        </Row>
      )}
    </>
  );
}
