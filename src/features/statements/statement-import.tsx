import { useQueryClient } from '@tanstack/react-query';
import { useCallback, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { EmptyState } from '@/ui/feedback/empty-state';
import { LoadError } from '@/ui/feedback/load-error';
import { Card } from '@/ui/layout/card';

import { createReader, type Progress } from './book/order-reads';
import { readBook } from './book/read-book';
import { FaultsCard } from './faults-card';
import { FileNotices } from './file-notices';
import { withKept, withSettled } from './matching/settlement';
import type { Statement } from './reading/statement';
import { Results } from './results/results';
import { ServerNotice } from './server-notice';
import { StatementFacts } from './statement-facts';
import { useResult } from './use-result';
import { Working } from './working';

interface StatementImportProps {
  statement: Statement;
  onChangeColumns: (() => void) | undefined;
  onCancel: () => void;
}

export function StatementImport({ statement, onChangeColumns, onCancel }: StatementImportProps) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const { movements, faults } = statement;
  const [currency, setCurrency] = useState('CZK');
  const transfers = useMemo(
    () => movements.map((movement) => ({ ...movement, currency: movement.currency ?? currency })),
    [movements, currency],
  );
  const [progress, setProgress] = useState<Progress>();
  const book = useResult(
    useCallback(
      (signal: AbortSignal) => readBook(createReader(queryClient, signal, setProgress), movements),
      [queryClient, movements],
    ),
  );

  function renderResults() {
    if (movements.length === 0) {
      return (
        <Card>
          <EmptyState
            title={t(
              faults.length > 0 ? 'admin.import.none_readable' : 'admin.import.no_movements',
            )}
          />
        </Card>
      );
    }
    if (!book.value)
      return (
        book.isRunning && (
          <Working label={t('admin.import.matching')} progress={progress} onCancel={onCancel} />
        )
      );
    return (
      <Results
        transfers={transfers}
        book={book.value}
        isStale={book.isRunning}
        onSettled={(settlements) => book.change((last) => withSettled(last, settlements))}
        onKept={(references) => book.change((last) => withKept(last, references))}
        onStale={book.rerun}
      />
    );
  }

  return (
    <>
      <StatementFacts
        statement={statement}
        currency={currency}
        onCurrency={setCurrency}
        onChangeColumns={onChangeColumns}
      />
      <FileNotices statement={statement} currency={transfers[0]?.currency ?? currency} />
      {book.value && <ServerNotice orders={book.value.orders} />}
      {faults.length > 0 && <FaultsCard faults={faults} />}
      {book.error !== undefined && (
        <Card>
          <LoadError error={book.error} onRetry={book.rerun} />
        </Card>
      )}
      {renderResults()}
    </>
  );
}
