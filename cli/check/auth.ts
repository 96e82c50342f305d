import { getOperation } from '../../mocks/contract';
import { type Exchange, MADE_UP_TOKEN } from './client';
import { checkCors } from './cors';
import { expectAnswer, isSuccess, wrongStatus } from './expectations';
import { failed, skipped } from './outcomes';
import { valueAt } from './pointers';
import type { Run } from './run';

/** As seconds, this is three thousand years away. */
const SURELY_MILLISECONDS = 1e11;
/** Not the real account, which failed attempts could lock. */
const STRANGER = { email: 'validesk-check@example.invalid', password: 'Not-the-password-7' };
const NEEDS_PASSWORD = 'It needs --email and a password, not a token.';

export const signIn = getOperation('signIn');
export const refresh = getOperation('refreshTokens');

function expectTokens(exchange: Exchange) {
  expectAnswer(exchange);
  const expiresAt = Number(valueAt(exchange.json, '/expiresAt'));
  if (expiresAt > SURELY_MILLISECONDS) {
    const received = `${expiresAt}, which looks like milliseconds`;
    throw failed(exchange, { at: '$.expiresAt', expected: 'epoch seconds', received });
  }
}

export async function checkSignIn(run: Run) {
  const { client, session, ledger } = run;
  await ledger.check(signIn, 'answer', () => {
    if (!session.signInAnswer) throw skipped(NEEDS_PASSWORD);
    expectTokens(session.signInAnswer);
    if (session.tokens) return;
    const fault = { at: '$.accessToken', expected: 'a token that fits a header', received: '***' };
    throw failed(session.signInAnswer, fault);
  });
  if (!session.signInAnswer) return;

  await ledger.check(signIn, 'wrong credentials', async () =>
    expectAnswer(await client.send({ operation: signIn, body: STRANGER }, undefined), 401),
  );
  await checkCors(run, signIn, [session.signInAnswer]);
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
  if (!exchange || !isSuccess(exchange)) return;

  await ledger.check(refresh, 'new token', async () => {
    const user = await session.askWhoAmI();
    if (user.status === 401) throw wrongStatus(user, '200 for the token that the refresh gave');
  });
  await ledger.check(refresh, 'made-up token', async () => {
    const refusal = await send(MADE_UP_TOKEN);
    expectAnswer(refusal, [400, 403].includes(refusal.status) ? refusal.status : 401);
  });
  await checkCors(run, refresh, [exchange]);
}
