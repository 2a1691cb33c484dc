import { GraphQLError } from 'graphql';
import type { Context } from '../context.ts';
import { asGraphQLError } from '../errors.ts';
import type { Variables } from './cost.ts';
import { checkDocument, knownDocument, type Operation, type Refused } from './documents.ts';
import { limitExceeded, MAX_COST, withCommas } from './limits.ts';
import { refusalOfVariables } from './variables.ts';

/** Heavy requests use up the rate sooner: each of these counts as one request more. */
const COST_PER_REQUEST = 4000;
const NEW_CHARACTERS_PER_REQUEST = 500;
const MAX_REQUESTS_FOR_NEW_TEXT = 50;

export interface GraphQLRequest {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Variables;
}

function choose(operations: readonly Operation[], name?: string | null): Operation | Refused {
  const operation = name
    ? operations.find(({ node }) => node.name?.value === name)
    : operations.length === 1 && operations[0];
  if (operation) return operation;
  const message = name
    ? `The query has no operation named "${name}".`
    : 'The query has several operations. Name one in operationName.';
  return { errors: [new GraphQLError(message)] };
}

/** The limits on a query, which every transport asks before it runs one. */
export function admit(request: GraphQLRequest, context: Context): Operation | Refused {
  const { query, operationName, variables } = request;
  let checked = knownDocument(query);
  if (!checked) {
    const requests = Math.floor(query.length / NEW_CHARACTERS_PER_REQUEST);
    context.rates.countExtra(context, Math.min(requests, MAX_REQUESTS_FOR_NEW_TEXT));
    checked = checkDocument(context.schema, query);
  }
  const operation = 'errors' in checked ? checked : choose(checked.operations, operationName);
  if ('errors' in operation) return operation;

  const refusal = refusalOfVariables(variables);
  if (refusal) return { errors: [asGraphQLError(refusal)] };
  const cost = operation.meter.costWith(variables);
  if (cost > MAX_COST) {
    const message = `A query may have a cost of at most ${withCommas(MAX_COST)}, and this one costs ${withCommas(cost)}. Ask for smaller pages or fewer fields.`;
    return { errors: [asGraphQLError(limitExceeded(message))] };
  }
  context.rates.countExtra(context, Math.floor(cost / COST_PER_REQUEST));
  return operation;
}
