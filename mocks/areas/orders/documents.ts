import { documentsOf } from '@/lib/invoices';

import { withArea } from '../../../contract/operations';
import { notFound } from '../../../contract/refusal';
import type { Home } from '../../engine/home';
import { admit } from '../../engine/sessions';
import type { Store } from '../../engine/store';
import { DOCUMENTS_PATH } from './numbering';

const DOCUMENT_PATTERN = new RegExp(
  `^${DOCUMENTS_PATH}/(invoice|proforma|correction)s/(\\d+)(?:/(\\d+))?$`,
);

/** The contract has no operation for PDFs: an order links to wherever the server keeps them. */
export async function serveDocument(home: Home, store: Store, request: Request, now: Date) {
  const { pathname } = new URL(request.url);
  const [, name, id, position] = DOCUMENT_PATTERN.exec(pathname) ?? [];
  if (request.method !== 'GET' || !id)
    throw notFound(`Nothing answers ${request.method} ${pathname}.`);

  admit(store, request, now, [withArea('{area}.orders')]);
  const order = store.get('orders', Number(id));
  const frozen = name === 'correction' ? order.corrections?.[Number(position) - 1] : undefined;
  const document =
    frozen ?? documentsOf({ ...order, corrections: [] }).find(({ kind }) => kind === name);
  if (!document) throw notFound(`Order ${id} has no such document.`);

  // pdfkit is slow to load, and most runs never ask for a PDF.
  const { renderPdf } = await import('./pdf');
  return new Response(await renderPdf(home, document, order, frozen), {
    headers: {
      'Content-Type': 'application/pdf',
      'Content-Disposition': `attachment; filename="fa_${document.number}.pdf"`,
    },
  });
}
