import { useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Notice } from '@/ui/feedback/notice';

import { MappingCard } from './mapping-card';
import type { Mapping } from './reading/csv/columns';
import { readFile } from './reading/read-file';
import { useSavedMappings } from './saved-mappings';
import { StatementImport } from './statement-import';
import { useResult } from './use-result';
import { describeRefusal } from './wording';
import { Working } from './working';

/** One file, from its bytes to its results. */
export function FileImport({ file }: { file: File }) {
  const { t } = useTranslation();
  const [, stored] = useSavedMappings();
  // Read once, or choosing columns in another tab would restart this import.
  const [saved, setSaved] = useState(stored.get);
  const [isMapping, setMapping] = useState(false);
  const reading = useResult(
    useCallback((signal: AbortSignal) => readFile(file, saved, signal), [file, saved]),
  );

  if (reading.isRunning) return <Working label={t('admin.import.reading')} />;
  const { refusal, layout, statement } = reading.value ?? {};

  if (layout && (isMapping || !statement)) {
    const save = (mapping: Mapping) => {
      stored.set({ ...stored.get(), [layout.signature]: mapping });
      setSaved(stored.get());
      setMapping(false);
    };
    return (
      <MappingCard
        layout={layout}
        onSave={save}
        onCancel={statement && (() => setMapping(false))}
      />
    );
  }
  if (statement)
    return (
      <StatementImport statement={statement} onChangeColumns={layout && (() => setMapping(true))} />
    );
  return (
    <Notice status="error" title={t('admin.import.refused')}>
      {refusal ? describeRefusal(refusal) : t('admin.import.cannot_open')}
    </Notice>
  );
}
