import { Box, HStack } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { Correction, Order } from '@/api/generated/model';
import { ActionButton } from '@/components/actions/action-button';
import { SectionCard } from '@/ui/layout/section-card';
import { CopyText } from '@/ui/values/copy-text';
import { Detail, Details } from '@/ui/values/details';
import { Faint } from '@/ui/values/text';

import { type DocumentKind, downloadDocument, savePdf } from './download-document';

const CORRECTION_LABELS = {
  invoice: 'admin.refunds.credited_invoice',
  'credit-note': 'admin.orders.credit_note',
} as const;

export function DocumentsCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  const { corrections = [], invoiceNumber } = order;
  const isOfCurrentInvoice = ({ corrects }: Correction) => corrects === invoiceNumber;
  const renderCorrection = (document: Correction) => (
    <Detail key={document.id} label={t(CORRECTION_LABELS[document.kind])}>
      <Issued
        number={document.number}
        label={t('admin.refunds.download', { number: document.number })}
        onDownload={() => savePdf(document)}
      />
    </Detail>
  );

  return (
    <SectionCard title={t('admin.orders.documents')}>
      <Details>
        <DocumentRow order={order} kind="proforma" />
        {corrections.filter((one) => !isOfCurrentInvoice(one)).map(renderCorrection)}
        <DocumentRow order={order} kind="invoice" />
        {corrections.filter(isOfCurrentInvoice).map(renderCorrection)}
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
        <Issued number={number} label={label} onDownload={() => downloadDocument(order, kind)} />
      ) : (
        <Faint>{t('admin.orders.not_issued')}</Faint>
      )}
    </Detail>
  );
}

interface IssuedProps {
  number: string | null | undefined;
  label: string;
  onDownload: () => Promise<unknown>;
}

const Issued = ({ number, label, onDownload }: IssuedProps) => (
  <HStack justify="space-between">
    <CopyText text={number} />
    <Box asChild my="-1.5">
      <ActionButton
        aria-label={label}
        icon={Download}
        variant="ghost"
        isIcon
        title={label}
        onStart={onDownload}
      />
    </Box>
  </HStack>
);
