import type { LinkOptions } from '@tanstack/react-router';
import { t } from 'i18next';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { CurrencyCode } from '@/api/generated/model';
import { withCell } from '@/components/list/cells';
import { exportSourceOf } from '@/components/list/export/export-source';
import type { ListColumn } from '@/components/list/list';
import type { TextKey } from '@/i18n/texts';
import { CURRENCIES } from '@/lib/money';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
import { Button } from '@/ui/controls/button';
import { onDemand } from '@/ui/feedback/on-demand';
import { SectionCard } from '@/ui/layout/section-card';
import { DataTable } from '@/ui/table/data-table';
import { Term } from '@/ui/values/term';
import { TextLink } from '@/ui/values/text';
import { Money } from '@/ui/values/values';

const ExportDialog = onDemand(() => import('@/components/list/export/export-dialog'));

type Name<Key> = Key extends `admin.revenue.definition.${infer Figure}` ? Figure : never;

/** Each has a name and a definition among the texts. */
export type FigureName = Name<TextKey>;

export const FigureTerm = ({ name }: { name: FigureName }) => (
  <Term
    name={t(`admin.revenue.figure.${name}`)}
    definition={t(`admin.revenue.definition.${name}`)}
  />
);

/** A figure that leads to its records. It is plain text for someone who may not open their list. */
export function FigureLink({ link, children }: { link?: LinkOptions; children: ReactNode }) {
  const user = useCurrentUser();
  return link && mayOpen(user, link.to ?? '') ? (
    <TextLink {...link}>{children}</TextLink>
  ) : (
    children
  );
}

export function figureColumn<Row>(
  name: FigureName,
  value: (row: Row) => number | undefined,
  show: (value: number | undefined) => ReactNode,
  linkOf?: (row: Row) => LinkOptions | undefined,
): ListColumn<Row, never> {
  return {
    id: name,
    header: `admin.revenue.figure.${name}`,
    heading: <FigureTerm name={name} />,
    layout: 'end',
    value,
    cell: (row) => (
      <FigureLink link={value(row) ? linkOf?.(row) : undefined}>{show(value(row))}</FigureLink>
    ),
  };
}

export const asMoney = (code: CurrencyCode) =>
  function show(amount: number | undefined) {
    return <Money amount={amount === 0 ? undefined : amount} currency={CURRENCIES[code]} />;
  };

interface FigureTableProps<Row> {
  title: string;
  fileName: string;
  columns: ListColumn<Row, never>[];
  rows: Row[];
  children?: ReactNode;
}

/** A card with a table that can be exported. */
export function FigureTable<Row extends object>({
  title,
  fileName,
  columns,
  rows,
  children,
}: FigureTableProps<Row>) {
  const { t } = useTranslation();
  const [isExporting, setExporting] = useState(false);
  const exportButton = (
    <Button
      variant="ghost"
      aria-label={`${t('admin.list.export')}: ${title}`}
      disabled={rows.length === 0}
      onPointerEnter={ExportDialog.preload}
      onClick={() => setExporting(true)}
    >
      <Download />
      {t('admin.list.export')}
    </Button>
  );

  return (
    <SectionCard title={title} actions={exportButton}>
      {children}
      <DataTable
        label={title}
        columns={columns.map((column) => withCell(column))}
        rows={rows}
        emptyText={t('admin.revenue.empty')}
      />
      {isExporting && (
        <ExportDialog
          source={exportSourceOf(fileName, columns, rows)}
          onClose={() => setExporting(false)}
        />
      )}
    </SectionCard>
  );
}
