import { quote, SECRET_NAME } from '../../contract/violations';

export interface PlainRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  /** JSON, or `FormData`. */
  body?: unknown;
}

const forShell = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

function bodyFlags(body: PlainRequest['body']) {
  if (!(body instanceof FormData)) return body ? [`-d ${forShell(quote(body))}`] : [];
  return [...body].map(([name, value]) =>
    typeof value === 'string'
      ? `--form-string ${forShell(`${name}=${SECRET_NAME.test(name) ? '***' : value}`)}`
      : `-F ${forShell(`${name}=@${value.name}`)}`,
  );
}

/** The request as a curl command. `bearer` is printed in place of its token. */
export const toCurl = ({ method, url, headers, body }: PlainRequest, bearer?: string) =>
  [
    // Without -g, curl takes the brackets of a filter for a range.
    url.includes('[') ? 'curl -ig' : 'curl -i',
    ...(method === 'GET' ? [] : [`-X ${method}`]),
    forShell(url),
    ...Object.entries(headers).map(([name, value]) =>
      name === 'Authorization'
        ? `-H "Authorization: Bearer ${bearer ?? '$VALIDESK_TOKEN'}"`
        : `-H ${forShell(`${name}: ${value}`)}`,
    ),
    ...bodyFlags(body),
  ].join(' ');
