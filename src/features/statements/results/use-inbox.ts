import { t } from 'i18next';

import { useAddTransfers } from '@/api/generated/transfers';
import { toastSuccess } from '@/ui/feedback/toast';

import { toInboxTransfer } from '../book/inbox';
import { type Book, referenceOf, type Row } from '../matching/row';

/** The contract's limit for one call. */
const MOST_AT_ONCE = 500;

/** Saves the rows under review in the server's inbox, where they outlast this page. */
export function useInbox(review: Row[], { inbox }: Book, onKept: (references: string[]) => void) {
  const { mutateAsync, isPending } = useAddTransfers();
  const unsaved = review.filter(({ movement }) => !inbox?.has(referenceOf(movement)));
  const ready = inbox ? unsaved.filter(({ reason }) => reason !== 'in_future') : [];

  async function send() {
    for (let start = 0; start < ready.length; start += MOST_AT_ONCE) {
      const rows = ready.slice(start, start + MOST_AT_ONCE);
      const transfers = rows.map(({ movement }) => toInboxTransfer(movement));
      await mutateAsync({ data: { transfers } });
      onKept(transfers.map(({ bankReference }) => bankReference));
    }
    if (ready.length > 0) toastSuccess(t('admin.import.kept', { total: ready.length }));
  }

  return {
    unsaved: unsaved.length,
    ready: ready.length,
    isPending,
    // The query client shows a failure, and the rest can be sent again.
    keep: () => void send().catch(() => undefined),
  };
}
