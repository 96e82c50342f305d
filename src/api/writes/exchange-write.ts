import { Failure } from '@/lib/failure';

import { type Authorize, type Fetcher, readText } from '../requests';

/** A gateway gives these when it has lost the server's answer. */
const GATEWAY_FAILURES = [502, 504];

const isRedirect = ({ type, status }: Response) =>
  type === 'opaqueredirect' || (status >= 300 && status < 400);

const isWebPage = (text: string) => text.trimStart().startsWith('<');

/** Sends a write and reads its answer. Throws `unconfirmed` or `diverted` if the API's own did not come. */
export async function exchangeWrite(fetcher: Fetcher, authorize: Authorize) {
  const wasOnline = navigator.onLine;
  const lost = (error: unknown): never => {
    throw wasOnline && error instanceof Failure ? new Failure('unconfirmed') : error;
  };

  // A failed token refresh is not caught here, because the write has then been refused with 401.
  const response = await authorize((token) => fetcher(token).catch(lost));
  if (isRedirect(response)) throw new Failure('diverted');
  if (GATEWAY_FAILURES.includes(response.status)) throw new Failure('unconfirmed');

  const answer = await readText(response).catch(lost);
  if (response.ok && isWebPage(answer.text)) throw new Failure('diverted');
  return answer;
}
