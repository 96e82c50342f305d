import { t } from 'i18next';

import type { Order } from '@/api/generated/model';
import { ProjectNotice } from '@/components/project-notice';
import { keepsPayments, takesParts } from '@/lib/orders';
import { Notice } from '@/ui/feedback/notice';

import { isBeforeOrder, totalOf } from '../matching/fit';
import type { Transfer } from '../matching/row';
import { describeReason, formatMinor } from '../wording';

/** The message for a difference in minor units, and the label of the button that accepts it. */
export function wordDifference(difference: number, { currencyCode }: Order) {
  const values = { difference: formatMinor(Math.abs(difference), currencyCode) };
  return difference < 0
    ? {
        warning: t('admin.orders.underpaid', values),
        accept: t('admin.import.accept_less', values),
      }
    : {
        warning: t('admin.orders.overpaid', values),
        accept: t('admin.import.accept_more', values),
      };
}

interface MatchNoticesProps {
  movement: Transfer;
  order: Order;
  difference: number;
}

/** Warnings about paying this order with this movement. */
export const MatchNotices = ({ movement, order, difference }: MatchNoticesProps) => (
  <>
    <ProjectNotice order={order} />
    {difference !== 0 && (
      <Notice status="warning">
        {wordDifference(difference, order).warning}{' '}
        {keepsPayments(order) && !takesParts(order) && t('admin.import.real_amount')}
      </Notice>
    )}
    {totalOf(order) === undefined && (
      <Notice status="warning">{describeReason('no_total', movement, order)}</Notice>
    )}
    {isBeforeOrder(movement, order) && (
      <Notice status="warning">
        {describeReason('before_order', movement, order)}{' '}
        {keepsPayments(order) && t('admin.import.on_order_day')}
      </Notice>
    )}
  </>
);
