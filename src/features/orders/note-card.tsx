import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { Button } from '@/ui/controls/button';
import { onDemand } from '@/ui/feedback/on-demand';
import { SkeletonRows } from '@/ui/feedback/query-content';
import { useInlineForm } from '@/ui/hooks/use-inline-form';
import { CardText, SectionCard } from '@/ui/layout/section-card';
import { Faint } from '@/ui/values/text';

const NoteForm = onDemand(
  () => import('./note-form'),
  () => <SkeletonRows count={3} />,
);

export function NoteCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  const { isOpen, close, button } = useInlineForm(NoteForm.preload);
  const missing = t(order.note === undefined ? 'admin.orders.note_unsent' : 'admin.orders.no_note');

  return (
    <SectionCard
      title={t('admin.orders.note')}
      hint={isOpen && order.note === undefined ? missing : t('admin.orders.note_hint')}
      actions={
        <Button
          {...button}
          isSmall
          aria-label={`${t('app.global.edit')}: ${t('admin.orders.note')}`}
        >
          {t('app.global.edit')}
        </Button>
      }
    >
      {isOpen ? (
        <NoteForm order={order} onClose={close} />
      ) : (
        <CardText>{order.note || <Faint>{missing}</Faint>}</CardText>
      )}
    </SectionCard>
  );
}
