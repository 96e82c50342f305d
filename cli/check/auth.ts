import { hasStatus } from '@/lib/failure';

import { getOperation } from '../../contract/operations';
import { MADE_UP_TOKEN } from './client';
import { checkCors } from './cors';
import type { Exchange } from './exchange';
import { expectAnswer, expectRefusal, wrongStatus } from './expectations';
import { lossOf } from './grades';
import { DEGRADES, failed, NOTE, skipped } from './outcomes';
import { valueAt } from './pointers';
import type { Run } from './run';

/** As epoch seconds this is 3,000 years away, so a higher value must be milliseconds. */
const SURELY_MILLISECONDS = 1e11;
/** A made-up account, since failed sign-ins could lock the real one. */
const STRANGER = { email: 'validesk-check@example.invalid', password: 'Not-the-password-7' };
const NEEDS_PASSWORD = 'It needs --email and a password, not a token.';

export const signIn = getOperation('signIn');
export const refresh = getOperation('refreshTokens');

function expectTokens(exchange: Exchange) {
  expectAnswer(exchange);
  const expiresAt = Number(valueAt(exchange.json, '/expiresAt'));
  if (expiresAt > SURELY_MILLISECONDS) {
    const received = `${expiresAt}, which looks like milliseconds`;
    // The console then refreshes at the first 401.
    throw failed(exchange, {
      ...NOTE,
      fix: 'adapter',
      at: '$.expiresAt',
      expected: 'epoch seconds',
      received,
    });
  }
}

/** 401 is expected. The console also treats 400, 403 and 422 as a refusal, so they are only a note. */
const expectRefused = (exchange: Exchange) =>
  expectRefusal(exchange, 401, hasStatus(exchange.failure, 400, 403, 422) ? NOTE : DEGRADES);

export async function checkSignIn(run: Run) {
  const { client, session, ledger } = run;
  await ledger.check(signIn, 'answer', () => {
    if (!session.signInAnswer) throw skipped(NEEDS_PASSWORD);
    if (session.tokens || session.signInAnswer.failure) return expectTokens(session.signInAnswer);
    throw failed(session.signInAnswer, {
      ...lossOf(signIn, 'gives no accessToken', 'adapter'),
      at: '$.accessToken',
      expected: 'a token that fits a header',
      received: valueAt(session.signInAnswer.json, '/accessToken') ? '***' : 'nothing',
    });
  });
  if (!session.signInAnswer) return;

  await ledger.check(signIn, 'wrong credentials', async () =>
    expectRefused(await client.send({ operation: signIn, body: STRANGER }, undefined)),
  );
  await checkCors(run, session.signInAnswer.call, [session.signInAnswer]);
}

export async function checkRefresh(run: Run) {
  const { client, session, ledger } = run;
  const send = (token: string) => client.send({ operation: refresh, body: { token } }, token);

  let exchange: Exchange | undefined;
  await ledger.check(refresh, 'answer', async () => {
    const token = session.tokens?.refreshToken;
    if (!token)
      throw skipped(session.signInAnswer ? 'Sign-in gave no refresh token.' : NEEDS_PASSWORD);
    exchange = await send(token);
    session.adopt(exchange);
    expectTokens(exchange);
  });
  if (!exchange || exchange.failure) return;

  await ledger.check(refresh, 'new token', async () => {
    const user = await session.askWhoAmI();
    const loss = lossOf(refresh, 'gives a token that is refused', 'server');
    if (user.status === 401)
      throw wrongStatus(user, '200 for the token that the refresh gave', loss);
  });
  await ledger.check(refresh, 'made-up token', async () => {
    const refusal = await send(MADE_UP_TOKEN);
    // For a refresh, the contract also allows 400 and 403.
    if ([400, 403].includes(refusal.status)) expectRefusal(refusal, refusal.status, NOTE);
    else expectRefused(refusal);
  });
  await checkCors(run, exchange.call, [exchange]);
}
