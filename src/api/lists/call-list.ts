import { isUnsupported } from '@/lib/failure';

import type { Call } from '../exchange';
import { abilities } from '../known-abilities';
import { getOperation, operationAt, type OperationId } from '../operations';
import { serverChanged } from '../send';
import { callApi, type ErrorType as CallError } from '../transport';
import { invoicesFromOrders } from './invoices-from-orders';
import { createLister, type Query } from './lister';
import { searchSpellings } from './spellings';

/** orval looks for this name in each mutator's file. */
export type ErrorType<Body> = CallError<Body>;

/** Paging that requests every row of a short list, such as the options of a select. */
export const WHOLE_LIST = { limit: Number.MAX_SAFE_INTEGER, offset: 0 };

const lister = createLister(abilities);
serverChanged.subscribe(lister.dropCopies);

function open(id: OperationId, url: string, signal?: AbortSignal) {
  const call = (cancel?: AbortSignal) => (params: Query) =>
    callApi({ method: 'GET', url, params, signal: cancel });
  return lister.open(id, url, call(signal), call());
}

async function listPage({ url, signal }: Call, params: Query) {
  const { id } = operationAt('GET', url);
  try {
    return await open(id, url, signal).list(params);
  } catch (error) {
    if (id !== 'listInvoices' || !isUnsupported(error)) throw error;
    const orders = open('listOrders', getOperation('listOrders').path);
    return invoicesFromOrders(await orders.readAll(), params);
  }
}

const list = (call: Call): Promise<unknown> =>
  searchSpellings(call.params ?? {}, (params) => listPage(call, params));

/** The generated client calls this for every paged list. */
// eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the lister makes the contract's page
export const callList = <Page>(call: Call) => list(call) as Promise<Page>;
