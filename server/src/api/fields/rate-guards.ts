import { foldText } from '../../support/text.ts';
import type { Guard } from './needs.ts';

export const countsNewGuest: Guard = (context, _args, next) => {
  context.rates.countNewGuest(context);
  return next();
};

export const hashesPassword: Guard = (context, _args, next) => {
  context.rates.countPasswordCheck(context);
  return next();
};

/** The account is the one that `username` names, or else the caller's. */
export const guessesPassword: Guard = (context, { username }, next) => {
  const account = typeof username === 'string' ? foldText(username) : context.caller?.playerId;
  return account === undefined ? next() : context.rates.guessPassword(context, account, next);
};

export const guessesCode: Guard = (context, { code }, next) =>
  typeof code === 'string' ? context.rates.guessCode(context, code, next) : next();

/** For a mutation whose result has an entry code. */
export const provesCode: Guard = async (context, _args, next) => {
  const result = (await next()) as { code?: unknown } | null;
  if (typeof result?.code === 'string') context.rates.proveCode(context, result.code);
  return result;
};
