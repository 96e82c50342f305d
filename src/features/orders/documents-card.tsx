import { IconButton } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { SectionCard } from '@/ui/layout/section-card';
import { CopyText } from '@/ui/values/copy-text';
import { Detail, Details } from '@/ui/values/details';

import { type DocumentKind, useDocumentDownload } from './use-document-download';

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
  const { download, isPending } = useDocumentDownload(order, kind);
  const number = order[`${kind}Number`];
  const isIssued = Boolean(number ?? order[`${kind}Link`]);
  const label = t(`admin.orders.download_${kind}`);

  return (
    <Detail label={t(`admin.orders.${kind}`)}>
      {isIssued ? (
        <div className="spread">
          <CopyText text={number} />
          <IconButton
            aria-label={label}
            title={label}
            variant="ghost"
            my="-1.5"
            loading={isPending}
            onClick={download}
          >
            <Download />
          </IconButton>
        </div>
      ) : (
        <span className="faint">{t('admin.orders.not_issued')}</span>
      )}
    </Detail>
  );
}
