import { useEffect, useEffectEvent, useState } from 'react';
import { type AnyVariables, createRequest, type TypedDocumentNode } from 'urql';
import { type Load, useAsk, useLoad, whenAnswered } from './hooks.ts';

interface Connection<Node> {
  readonly nodes: readonly Node[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export interface Paged<Node> extends Load<readonly Node[]> {
  readonly hasMore: boolean;
  readonly loadMore: () => Promise<void>;
}

interface LaterPages<Data> {
  readonly requestKey: number;
  /** The first page that these follow on from. */
  readonly first: Data | undefined;
  readonly pages: readonly Data[];
}

/** Loads a connection page by page. The query takes `$after`, and `pick` finds the connection. */
export function usePaged<Data, Variables extends AnyVariables, Node>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  pick: (data: Data) => Connection<Node> | null | undefined,
  options?: Parameters<typeof useLoad>[2],
): Paged<Node> {
  const ask = useAsk();
  const load = useLoad(query, variables, options);
  const requestKey = createRequest(query, variables).key;
  const [stored, setStored] = useState<LaterPages<Data> | null>(null);
  const later = stored?.requestKey === requestKey ? stored : null;
  const first = load.data;
  // The first page stays as it was until the later ones have caught up, so no row falls between.
  const shown = later?.first === undefined ? [first] : [later.first, ...later.pages];
  const connections = shown.map((page) => (page === undefined ? null : pick(page)));

  async function follow(from: readonly Data[], count: number): Promise<LaterPages<Data>> {
    const pages = [...from];
    while (pages.length <= count) {
      const pageInfo = pick(pages.at(-1) as Data)?.pageInfo;
      if (!pageInfo?.hasNextPage) break;
      pages.push(await ask(query, { ...variables, after: pageInfo.endCursor }));
    }
    return { requestKey, first: pages[0], pages: pages.slice(1) };
  }

  const catchUp = useEffectEvent((page: Data) => follow([page], later?.pages.length ?? 0));
  const isBehind = later !== null && later.first !== first;
  useEffect(() => {
    if (!isBehind || first === undefined) return;
    return whenAnswered(catchUp(first), setStored, () => setStored(null));
  }, [isBehind, first]);

  return {
    ...load,
    data: shown[0] === undefined ? undefined : connections.flatMap((page) => page?.nodes ?? []),
    hasMore: connections.at(-1)?.pageInfo.hasNextPage ?? false,
    loadMore: async () => setStored(await follow(shown as Data[], shown.length)),
  };
}
