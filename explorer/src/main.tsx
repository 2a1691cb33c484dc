import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { type ReactNode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import signIn from './examples/1-sign-in.graphql';
import openGame from './examples/2-open-game.graphql';
import start from './examples/3-start.graphql';
import follow from './examples/4-follow.graphql';
import play from './examples/5-play.graphql';
import history from './examples/6-history.graphql';
import './explorer.css';
import { fetcher } from './fetcher.ts';

const EXAMPLES = [signIn, openGame, start, follow, play, history].map((query) => ({ query }));

const HEADERS = 'recall-night.explorer.headers';

/** A new tab, of the explorer or of the browser, starts with the headers that were last in use. */
function Explorer(): ReactNode {
  const [headers, setHeaders] = useState(() => localStorage.getItem(HEADERS) ?? undefined);
  function keepHeaders(text: string): void {
    setHeaders(text);
    localStorage.setItem(HEADERS, text);
  }
  return (
    <GraphiQL
      fetcher={fetcher}
      defaultTabs={EXAMPLES}
      defaultQuery=""
      defaultHeaders={headers}
      onEditHeaders={keepHeaders}
      shouldPersistHeaders
      inputValueDeprecation
    >
      <GraphiQL.Logo>
        <a href="/">Recall Night</a>
      </GraphiQL.Logo>
    </GraphiQL>
  );
}

createRoot(document.querySelector('#explorer') as Element).render(<Explorer />);
