import { Button } from '@chakra-ui/react';
import { BellRing, Check, Download, Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { useSendOrderReminder, useSetOrderSeen } from '@/api/generated/orders';
import { useServerHas } from '@/api/known-abilities';
import { today } from '@/lib/dates';
import { isOpen, isOverdue } from '@/lib/orders';
import { toastSuccess } from '@/ui/feedback/toast';

import { CancelOrderDialog } from './cancel-order-dialog';
import { MarkPaidDialog } from './mark-paid-dialog';
import { whyNoReminder } from './rules';
import { useDocumentDownload } from './use-document-download';

export function OrderActions({ order }: { order: Order }) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'pay' | 'cancel'>();
  const close = () => setDialog(undefined);
  const setSeen = useSetOrderSeen();
  const invoice = useDocumentDownload(order, 'invoice');
  const has = useServerHas();

  return (
    <>
      <Button
        loading={setSeen.isPending}
        onClick={() => setSeen.mutate({ id: order.id, data: { seen: !order.seen } })}
      >
        {order.seen ? <EyeOff /> : <Eye />}
        {t(order.seen ? 'admin.orders.mark_unseen' : 'admin.orders.mark_seen')}
      </Button>
      {has('sendOrderReminder') && isOverdue(order, today()) && <RemindButton order={order} />}
      {isOpen(order) && (
        <>
          <Button onClick={() => setDialog('cancel')}>{t('admin.orders.cancel')}</Button>
          <Button variant="solid" colorPalette="brand" onClick={() => setDialog('pay')}>
            <Check />
            {t('admin.orders.mark_paid')}
          </Button>
        </>
      )}
      {order.status === 'done' && (
        <Button
          variant="solid"
          colorPalette="brand"
          loading={invoice.isPending}
          onClick={invoice.download}
        >
          <Download />
          {t('admin.orders.download_invoice')}
        </Button>
      )}

      {dialog === 'cancel' && <CancelOrderDialog order={order} onClose={close} />}
      {dialog === 'pay' && <MarkPaidDialog order={order} onClose={close} />}
    </>
  );
}

function RemindButton({ order }: { order: Order }) {
  const { t } = useTranslation();
  const remind = useSendOrderReminder();
  const blockedBy = whyNoReminder(order);
  return (
    <Button
      loading={remind.isPending}
      disabled={Boolean(blockedBy)}
      title={blockedBy && t(blockedBy)}
      onClick={() =>
        remind.mutate(
          { id: order.id },
          { onSuccess: () => toastSuccess(t('admin.messages.queued')) },
        )
      }
    >
      <BellRing />
      {t('admin.orders.remind')}
    </Button>
  );
}
