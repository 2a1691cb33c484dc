import { GraphiQL } from 'graphiql';
import { createRoot } from 'react-dom/client';
import 'graphiql/style.css';
import signIn from './examples/1-sign-in.graphql';
import openGame from './examples/2-open-game.graphql';
import start from './examples/3-start.graphql';
import follow from './examples/4-follow.graphql';
import play from './examples/5-play.graphql';
import history from './examples/6-history.graphql';
import './explorer.css';
import { fetcher } from './fetcher.ts';

const EXAMPLES = [signIn, openGame, start, follow, play, history].map((query) => ({ query }));

createRoot(document.querySelector('#explorer') as Element).render(
  <GraphiQL fetcher={fetcher} defaultTabs={EXAMPLES} defaultQuery="" inputValueDeprecation>
    <GraphiQL.Logo>
      <a href="/">Recall Night</a>
    </GraphiQL.Logo>
  </GraphiQL>,
);
