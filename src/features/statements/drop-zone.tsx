import { FileText, FileUp } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { DropZone } from '@/ui/controls/drop-zone';
import { toastFailure } from '@/ui/feedback/toast';

import { MOST_MEGABYTES, MOST_MOVEMENTS } from './reading/statement';

interface StatementDropZoneProps {
  fileName: string | undefined;
  onFile: (file: File) => void;
}

export function StatementDropZone({ fileName, onFile }: StatementDropZoneProps) {
  const { t } = useTranslation();

  function take([file, ...others]: File[]) {
    if (others.length > 0) toastFailure(t('admin.import.one_file'));
    else if (file) onFile(file);
  }

  return (
    <DropZone
      icon={fileName ? FileText : FileUp}
      title={fileName ?? t('admin.import.drop')}
      hint={
        fileName
          ? t('admin.import.stays_here')
          : t('admin.import.formats', { megabytes: MOST_MEGABYTES, movements: MOST_MOVEMENTS })
      }
      buttonLabel={t(fileName ? 'admin.import.choose_another' : 'admin.import.choose')}
      inputLabel={t('admin.import.file')}
      isCompact={Boolean(fileName)}
      onFiles={take}
    />
  );
}
