import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Page } from '@/ui/layout/page';

import { StatementDropZone } from './drop-zone';
import { FileImport } from './file-import';

export function ImportPage() {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<{ file: File; serial: number }>();
  return (
    <Page
      title={t('admin.import.title')}
      parents={[{ label: t('admin.orders.title'), link: { to: '/validation/orders/list' } }]}
    >
      <StatementDropZone
        fileName={chosen?.file.name}
        onFile={(file) => setChosen((last) => ({ file, serial: (last?.serial ?? 0) + 1 }))}
      />
      {chosen && <FileImport key={chosen.serial} file={chosen.file} />}
    </Page>
  );
}
