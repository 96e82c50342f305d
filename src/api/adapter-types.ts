import type { operations } from './generated/paths.js';

/** A call on its way to the server. */
export interface AdapterRequest {
  /** The address that the path is below. */
  service: 'api' | 'statistics' | 'translations';
  method: string;
  /** It starts with a slash, and has its parameters filled in. */
  path: string;
  /** The values in the contract's path, such as `id`. Changing them changes nothing. */
  pathParameters: Record<string, string>;
  /** Filters are an object under `filter`. */
  query: Record<string, unknown>;
  /** JSON, or `FormData` for an upload. */
  body?: unknown;
}

type JsonOf<Response> = Response extends { content: { 'application/json': infer Body } }
  ? Body
  : unknown;

/** What the contract says that an operation answers. */
export type Answer<Id extends keyof operations> = JsonOf<
  operations[Id]['responses'][Extract<keyof operations[Id]['responses'], 200 | 201 | 204>]
>;

export interface OperationAdapter<Id extends keyof operations> {
  /** Turns the console's request into the server's. */
  request?(request: AdapterRequest): AdapterRequest | Promise<AdapterRequest>;
  /** Turns the JSON of a successful answer into the contract's. It gets the console's request too. */
  answer?(body: unknown, request: AdapterRequest): Answer<Id> | Promise<Answer<Id>>;
}

/** The default export of an adapter module, by operation id. */
export type Adapter = { [Id in keyof operations]?: OperationAdapter<Id> };
