import type { Failure } from '@/lib/failure';

import type { Operation } from '../../contract/operations';
import type { Answer } from '../../contract/violations';

export type Parameters = Record<string, unknown>;

export interface Call {
  operation: Operation;
  /** Path and query parameters together. */
  parameters?: Parameters;
  body?: Parameters | FormData;
}

/** A call, as it was sent, with the server's answer. */
export interface Exchange extends Answer {
  call: Call;
  method: string;
  url: string;
  curl: string;
  isAdapted: boolean;
  headers: Headers;
  /** The body as the console reads it. If the console cannot, `failure` says why. */
  json: unknown;
  failure: Failure | undefined;
}
