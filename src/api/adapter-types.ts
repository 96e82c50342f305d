import type { operations } from './generated/paths.js';

export interface AdapterRequest {
  /** Which base URL the path is relative to. */
  service: 'api' | 'statistics' | 'translations';
  method: string;
  /** It starts with a slash, and has its parameters filled in. */
  path: string;
  /** The path's parameters, such as `id`. Read-only: to change one, change `path`. */
  pathParameters: Record<string, string>;
  /** Filters are an object under `filter`. */
  query: Record<string, unknown>;
  /** JSON, or `FormData` for an upload. */
  body?: unknown;
}

type JsonOf<Response> = Response extends { content: { 'application/json': infer Body } }
  ? Body
  : unknown;

/** An operation's response body, as the contract defines it. */
export type Answer<Id extends keyof operations> = JsonOf<
  operations[Id]['responses'][Extract<keyof operations[Id]['responses'], 200 | 201 | 204>]
>;

export interface OperationAdapter<Id extends keyof operations> {
  /** Turns the console's request into the server's. */
  request?(request: AdapterRequest): AdapterRequest | Promise<AdapterRequest>;
  /**
   * Turns a successful response's JSON into the contract's shape. `request` is the unadapted one.
   */
  answer?(body: unknown, request: AdapterRequest): Answer<Id> | Promise<Answer<Id>>;
}

/** The default export of an adapter module, by operation id. */
export type Adapter = { [Id in keyof operations]?: OperationAdapter<Id> };
