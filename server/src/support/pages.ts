import { badInput, checkRange } from './refusal.ts';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;

export interface PageRequest {
  readonly first?: number | null;
  readonly after?: string | null;
}

/** A place in a list that runs from newest to oldest, and by falling id within one instant. */
export interface Position {
  readonly at: Date;
  readonly id: string;
}

export interface Page<T> {
  readonly edges: readonly { readonly cursor: string; readonly node: T }[];
  readonly nodes: readonly T[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

function writeCursor({ at, id }: Position): string {
  return Buffer.from(`${at.getTime()}:${id}`).toString('base64url');
}

function readCursor(cursor: string): Position {
  const [, at, id] =
    /^(-?\d{1,13}):([\w-]+)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (at === undefined || id === undefined) {
    throw badInput('after', 'That cursor is not one that this list gave out.');
  }
  return { at: new Date(Number(at)), id };
}

export interface PageSource<Row, T> {
  /** Up to `take` rows that come after `after`, newest first. */
  readonly find: (take: number, after: Position | null) => Promise<readonly Row[]>;
  readonly positionOf: (row: Row) => Position;
  readonly toNode: (row: Row) => T | Promise<T>;
}

export async function loadPage<Row, T>(
  request: PageRequest,
  { find, positionOf, toNode }: PageSource<Row, T>,
): Promise<Page<T>> {
  const size = checkRange('first', request.first ?? DEFAULT_PAGE_SIZE, 0, MAX_PAGE_SIZE);
  const after = typeof request.after === 'string' ? readCursor(request.after) : null;
  const rows = await find(size + 1, after);
  const edges = await Promise.all(
    rows.slice(0, size).map(async (row) => ({
      cursor: writeCursor(positionOf(row)),
      node: await toNode(row),
    })),
  );
  return {
    edges,
    nodes: edges.map((edge) => edge.node),
    pageInfo: { hasNextPage: rows.length > size, endCursor: edges.at(-1)?.cursor ?? null },
  };
}

/** Prisma's arguments for one page of rows that are ordered by `createdAt` and `id`. */
export function newestFirst<Where extends object>(
  where: Where,
  take: number,
  after: Position | null,
): { where: { AND: (Where | Older)[] }; orderBy: Order; take: number } {
  const older = after && {
    createdAt: { lte: after.at },
    OR: [{ createdAt: { lt: after.at } }, { id: { lt: after.id } }],
  };
  const orderBy: Order = [{ createdAt: 'desc' }, { id: 'desc' }];
  return { where: { AND: older ? [where, older] : [where] }, orderBy, take };
}

type Order = [{ createdAt: 'desc' }, { id: 'desc' }];
interface Older {
  createdAt: { lte: Date };
  OR: ({ createdAt: { lt: Date } } | { id: { lt: string } })[];
}

export function byCreation({ createdAt, id }: { createdAt: Date; id: string }): Position {
  return { at: createdAt, id };
}
