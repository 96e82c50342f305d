import { HStack } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { ActionButton } from '@/components/actions/action-button';
import { SectionCard } from '@/ui/layout/section-card';
import { CopyText } from '@/ui/values/copy-text';
import { Detail, Details } from '@/ui/values/details';
import { Faint } from '@/ui/values/text';

import { type DocumentKind, downloadDocument } from './download-document';

export function DocumentsCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  return (
    <SectionCard title={t('admin.orders.documents')}>
      <Details>
        <DocumentRow order={order} kind="proforma" />
        <DocumentRow order={order} kind="invoice" />
      </Details>
    </SectionCard>
  );
}

function DocumentRow({ order, kind }: { order: Order; kind: DocumentKind }) {
  const { t } = useTranslation();

  const number = order[`${kind}Number`];
  const isIssued = Boolean(number ?? order[`${kind}Link`]);
  const label = t(`admin.orders.download_${kind}`);

  return (
    <Detail label={t(`admin.orders.${kind}`)}>
      {isIssued ? (
        <HStack justify="space-between">
          <CopyText text={number} />
          <ActionButton
            aria-label={label}
            icon={Download}
            variant="ghost"
            my="-1.5"
            px="0"
            title={label}
            onStart={() => downloadDocument(order, kind)}
          />
        </HStack>
      ) : (
        <Faint>{t('admin.orders.not_issued')}</Faint>
      )}
    </Detail>
  );
}
