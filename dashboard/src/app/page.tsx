'use client';
import type { ReactNode } from 'react';
import { NumberCard, Page, PromptCard, Row } from '@/kit/index.ts';

export default function HomePage(): ReactNode {
  return (
    <Page
      title="Recall Night"
      lead="Two party games about remembering things while friends make it hard."
    >
      <Row>
        <NumberCard number={4} />
        <NumberCard number={7} isOrange />
        <NumberCard number={null} />
        <PromptCard color="BLUE">What did you have for breakfast?</PromptCard>
        <PromptCard color="PURPLE">Hum a tune backwards.</PromptCard>
      </Row>
    </Page>
  );
}
