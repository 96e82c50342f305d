// Extra checks on orders, for the jobs of paying and downloading invoices.

import { headersFor } from '@/api/requests';
import { isOpen } from '@/lib/orders';
import { toWebUrl } from '@/lib/urls';

import { getOperation } from '../../contract/operations';
import type { Exchange } from './exchange';
import { describeStatus, isSuccess } from './expectations';
import { failed, ignoreVerdict, skipped } from './outcomes';
import type { Run } from './run';
import { recordsOf } from './shapes';

/** Reads an open order, since a paid one may no longer have its payment's hash. */
export async function readOpenOrder({ session }: Run, list: Exchange) {
  const id = recordsOf(list).find(({ status }) => isOpen({ status: String(status) }))?.id;
  if (id === undefined) return undefined;
  const call = { operation: getOperation('getOrder'), parameters: { id } };
  const order = await session.send(call).catch(ignoreVerdict);
  return order?.failure ? undefined : order;
}

export async function checkInvoiceLink({ client, session, ledger }: Run, list: Exchange) {
  const { operation } = list.call;
  if (recordsOf(list).length === 0) return;
  await ledger.check(operation, 'invoiceLink', async () => {
    const link = recordsOf(list).find(({ invoiceLink }) => invoiceLink)?.invoiceLink;
    const url = typeof link === 'string' && toWebUrl(link, `${client.services.api}/`);
    if (!url) throw skipped('No order of the first page links to an invoice.');
    if (!Object.values(client.services).some((base) => new URL(base).origin === url.origin))
      throw skipped('The link leads to a host that no flag names.');

    const headers = {
      ...headersFor(session.tokens?.accessToken),
      Accept: 'application/pdf, application/json',
    };
    const file = await client.sendPlain(list.call, { method: 'GET', url: url.href, headers });
    if (file.headers.has('Location')) throw skipped('The link redirects, which is not followed.');
    if (isSuccess(file) && file.text.slice(0, 1024).includes('%PDF-')) return;
    throw failed(file, {
      grade: 'blocks',
      fix: 'server',
      cause: "An order's invoiceLink gives no PDF",
      at: 'status',
      expected: '200 with a PDF',
      received: describeStatus(operation, file),
    });
  });
}
