import { FileText, FileUp } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { DropZone } from '@/ui/controls/drop-zone';

import { MOST_MEGABYTES, MOST_MOVEMENTS } from './reading/statement';

const MOST_NAMED = 3;

interface StatementDropZoneProps {
  files: File[];
  onFiles: (files: File[]) => void;
}

export function StatementDropZone({ files, onFiles }: StatementDropZoneProps) {
  const { t } = useTranslation();
  const hasFiles = files.length > 0;
  const names =
    files.length > MOST_NAMED
      ? t('admin.import.files', { total: files.length })
      : files.map(({ name }) => name).join(', ');

  return (
    <DropZone
      icon={hasFiles ? FileText : FileUp}
      title={hasFiles ? names : t('admin.import.drop')}
      hint={
        hasFiles
          ? t('admin.import.stays_here')
          : t('admin.import.formats', { megabytes: MOST_MEGABYTES, movements: MOST_MOVEMENTS })
      }
      buttonLabel={t(hasFiles ? 'admin.import.choose_another' : 'admin.import.choose')}
      inputLabel={t('admin.import.file')}
      isCompact={hasFiles}
      picker={{ multiple: true }}
      onFiles={(chosen) => chosen.length > 0 && onFiles(chosen)}
    />
  );
}
