import { t } from 'i18next';

import { useAddTransfers } from '@/api/generated/transfers';
import { addTransfersBodyTransfersMax } from '@/api/generated/zod/transfers';
import { toastSuccess } from '@/ui/feedback/toast';

import { toInboxTransfer } from '../book/inbox';
import { type Book, referenceOf, type Row } from '../matching/row';

/** Saves the rows under review in the server's inbox, where they outlast this page. */
export function useInbox(review: Row[], { inbox }: Book, onKept: (references: string[]) => void) {
  const { mutateAsync, isPending } = useAddTransfers();
  const unsaved = review.filter(({ movement }) => !inbox?.has(referenceOf(movement)));
  // Money that is on an order already would be counted twice.
  const isReady = ({ reason }: Row) => reason !== 'in_future' && reason !== 'looks_recorded';
  const ready = inbox ? unsaved.filter(isReady) : [];

  async function save(rows: Row[]) {
    for (let start = 0; start < rows.length; start += addTransfersBodyTransfersMax) {
      const part = rows.slice(start, start + addTransfersBodyTransfersMax);
      const transfers = part.map(({ movement }) => toInboxTransfer(movement));
      await mutateAsync({ data: { transfers } });
      onKept(transfers.map(({ bankReference }) => bankReference));
    }
  }

  function keep(rows = ready) {
    if (rows.length === 0) return;
    save(rows).then(
      () => toastSuccess(t('admin.import.kept', { total: rows.length })),
      // The query client shows the failure, and the rest can be sent again.
      () => undefined,
    );
  }

  return {
    unsaved: unsaved.length,
    ready: ready.length,
    isPending,
    keep,
    save: inbox && save,
  };
}
