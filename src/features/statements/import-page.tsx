import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Page } from '@/ui/layout/page';

import { StatementDropZone } from './drop-zone';
import { FileImport } from './file-import';

export function ImportPage() {
  const { t } = useTranslation();
  const [{ files, serial }, setChosen] = useState<{ files: File[]; serial: number }>({
    files: [],
    serial: 0,
  });
  const choose = (files: File[]) => setChosen((last) => ({ files, serial: last.serial + 1 }));
  return (
    <Page
      title={t('admin.import.title')}
      parents={[{ label: t('admin.orders.title'), link: { to: '/validation/orders/list' } }]}
    >
      <StatementDropZone files={files} onFiles={choose} />
      {files.length > 0 && <FileImport key={serial} files={files} onCancel={() => choose([])} />}
    </Page>
  );
}
