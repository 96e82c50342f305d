import type { Config } from '@/lib/config';

type GoogleConfig = NonNullable<Config['google']>;

/** The part of Google Identity Services that the popup code flow needs. */
interface OAuth2 {
  initCodeClient: (options: {
    client_id: string;
    scope: string;
    ux_mode: 'popup';
    callback: (response: { code?: string; error?: string }) => void;
    error_callback: (error: { type: string }) => void;
  }) => { requestCode: () => void };
}

declare global {
  interface Window {
    google?: { accounts?: { oauth2?: OAuth2 } };
  }
}

const SCRIPT_TIMEOUT_MS = 15_000;

let loading: Promise<OAuth2> | undefined;

export function loadGoogle({ scriptUrl }: GoogleConfig) {
  loading ??= new Promise<OAuth2>((resolve, reject) => {
    const script = document.createElement('script');
    const settle = () => {
      const oauth2 = window.google?.accounts?.oauth2;
      if (oauth2) resolve(oauth2);
      else reject(new Error(`${scriptUrl} did not load.`));
    };
    script.src = scriptUrl;
    script.addEventListener('load', settle);
    script.addEventListener('error', settle);
    setTimeout(settle, SCRIPT_TIMEOUT_MS);
    document.head.append(script);
  }).catch((error: unknown) => {
    // The next click tries again.
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Opens Google's popup. Resolves to nothing when the user closes it or declines. */
export async function requestGoogleCode(config: GoogleConfig) {
  const oauth2 = await loadGoogle(config);
  return new Promise<string | undefined>((resolve, reject) => {
    const giveUp = (reason?: string) =>
      reason === 'popup_closed' || reason === 'access_denied'
        ? resolve(undefined)
        : reject(new Error(reason));
    oauth2
      .initCodeClient({
        client_id: config.clientId,
        scope: 'openid email profile',
        ux_mode: 'popup',
        callback: ({ code, error }) => (code ? resolve(code) : giveUp(error)),
        error_callback: ({ type }) => giveUp(type),
      })
      .requestCode();
  });
}
