import { getConfig } from '@/lib/config';
import { Failure, hasStatus } from '@/lib/failure';
import { parseJson } from '@/lib/objects';
import { BACK_END_PATH, toServerUrl } from '@/lib/urls';

import { withinRateLimit } from './rate-limit';
import { type Fetcher, fetcherFor, noAnswer } from './requests';
import { inSession } from './transport';

const onConsole = (address: string) => new URL(address, window.location.origin);

/** The token goes only to the configured origins. */
async function fetchPdf(url: URL) {
  const { apiUrl, statisticsUrl, translationsUrl } = getConfig();
  const isOurs = [apiUrl, statisticsUrl, translationsUrl].some(
    (base) => onConsole(base).origin === url.origin,
  );
  const fetcher = fetcherFor(url.href, {
    headers: { Accept: 'application/pdf, application/json' },
  });
  const inTurn: Fetcher = (token) => withinRateLimit(() => fetcher(token), { service: 'api' });
  const response = await (isOurs ? inSession(inTurn) : inTurn(undefined));
  const content = await response.blob().catch(noAnswer);
  if (!response.ok) throw new Failure('refused', response.status, parseJson(await content.text()));
  // A proxy's sign-in page or an app's fallback page also has status 200.
  if (!(await content.slice(0, 1024).text()).includes('%PDF-')) throw new Failure('unreadable');
  return content;
}

/**
 * Fetches a PDF that a record links to. Behind a proxy, links still name the back end's own origin,
 * which may be unreachable and gets no token. So the path is tried on the proxy first.
 */
export async function downloadPdf(link: string) {
  const url = toServerUrl(link);
  if (!url) throw new Failure('unreadable');

  const api = onConsole(`${getConfig().apiUrl}/`);
  const isReachable = [api, onConsole(`${BACK_END_PATH}/`)].some(({ href }) =>
    url.href.startsWith(href),
  );
  if (isReachable || api.origin !== window.location.origin) return fetchPdf(url);

  try {
    return await fetchPdf(onConsole(BACK_END_PATH + url.pathname + url.search));
  } catch (failure) {
    const isElsewhere =
      hasStatus(failure, 404) || (failure instanceof Failure && failure.kind === 'unreadable');
    if (!isElsewhere) throw failure;
    // The CSP may block the link's own origin. The proxy's error is then the more useful one.
    return fetchPdf(url).catch((direct: unknown) => {
      throw direct instanceof Failure && direct.kind === 'network' ? failure : direct;
    });
  }
}
