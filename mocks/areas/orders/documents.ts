import { withArea } from '../../../contract/operations';
import { notFound } from '../../../contract/refusal';
import { admit } from '../../engine/sessions';
import type { Store } from '../../engine/store';
import { DOCUMENTS_PATH } from './numbering';

const DOCUMENT_PATTERN = new RegExp(`^${DOCUMENTS_PATH}/(invoice|proforma)s/(\\d+)$`);

/** The contract has no operation for PDFs: an order links to wherever the server keeps them. */
export async function serveDocument(store: Store, request: Request, now: Date) {
  const { pathname } = new URL(request.url);
  const [, name, id] = DOCUMENT_PATTERN.exec(pathname) ?? [];
  if (request.method !== 'GET' || !id)
    throw notFound(`Nothing answers ${request.method} ${pathname}.`);

  admit(store, request, now, [withArea('{area}.orders')]);
  const order = store.get('orders', Number(id));
  const kind = name === 'invoice' ? 'invoice' : 'proforma';
  const number = order[`${kind}Number`];
  if (!number) throw notFound(`Order ${id} has no ${kind}.`);

  // pdfkit is slow to load, and most runs never ask for a PDF.
  const { renderPdf } = await import('./pdf');
  return new Response(await renderPdf(kind, number, order), {
    headers: {
      'Content-Type': 'application/pdf',
      'Content-Disposition': `attachment; filename="fa_${number}.pdf"`,
    },
  });
}
