import { useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { describeFailure } from '@/i18n/describe-failure';
import { isMissingCode } from '@/lib/missing-code';
import { Notice } from '@/ui/feedback/notice';

import { DateOrderCard } from './date-order-card';
import { MappingCard } from './mapping-card';
import type { Choices } from './reading/csv/layout';
import type { Mapping } from './reading/csv/roles';
import { readFiles } from './reading/read-files';
import { useSavedMappings } from './saved-mappings';
import { StatementImport } from './statement-import';
import { useResult } from './use-result';
import { atPlace, describeFault } from './wording';
import { Working } from './working';

/** The chosen files, from their bytes to their results. */
export function FileImport({ files, onCancel }: { files: File[]; onCancel: () => void }) {
  const { t } = useTranslation();
  const [, stored] = useSavedMappings();
  // Read once, or choosing columns in another tab would restart this import.
  const [choices, setChoices] = useState<Choices>({ mappings: stored.get(), dateOrders: {} });
  const [isMapping, setMapping] = useState(false);
  const reading = useResult(
    useCallback((signal: AbortSignal) => readFiles(files, choices, signal), [files, choices]),
  );

  if (reading.isRunning) return <Working label={t('admin.import.reading')} onCancel={onCancel} />;
  if (isMissingCode(reading.error))
    return <Notice status="error">{describeFailure(reading.error)}</Notice>;
  const { refusal, layout, statement } = reading.value ?? {};

  if (layout && (isMapping || !layout.isMapped)) {
    const save = (mapping: Mapping) => {
      stored.set({ ...stored.get(), [layout.signature]: mapping });
      setChoices({ ...choices, mappings: stored.get() });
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
  if (layout?.ambiguousDate)
    return (
      <DateOrderCard
        date={layout.ambiguousDate}
        onAnswer={(order) =>
          setChoices({
            ...choices,
            dateOrders: { ...choices.dateOrders, [layout.signature]: order },
          })
        }
      />
    );
  if (statement)
    return (
      <StatementImport
        statement={statement}
        onChangeColumns={layout && (() => setMapping(true))}
        onCancel={onCancel}
      />
    );
  return (
    <Notice status="error" title={t('admin.import.refused')}>
      {refusal ? atPlace(refusal, describeFault(refusal)) : t('admin.import.cannot_open')}
    </Notice>
  );
}
