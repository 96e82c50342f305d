import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  type LucideIcon,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { formatNumber } from '@/lib/format';

import { Button } from '../controls/button';
import { Select } from '../controls/select';
import styles from './pagination.module.css';
import { countPages, PAGE_SIZES, pageWindow } from './paging';

interface PaginationProps {
  page: number;
  size: number;
  totalCount: number;
  /** The server gives no total, and `totalCount` is the least that it can be. */
  isOpenEnded?: boolean;
  onPage: (page: number) => void;
  onSize: (size: number) => void;
}

export function Pagination({
  page,
  size,
  totalCount,
  isOpenEnded,
  onPage,
  onSize,
}: PaginationProps) {
  const { t } = useTranslation();
  const pageCount = countPages(totalCount, size);
  const shown = {
    from: (page - 1) * size + 1,
    to: Math.min(page * size, totalCount),
    total: totalCount - Number(isOpenEnded ?? 0),
  };

  function step(name: 'first' | 'previous' | 'next' | 'last', Icon: LucideIcon, target: number) {
    const leadsOn = target !== page && target >= 1 && target <= pageCount;
    return (
      // A button that became `disabled` by its own click would drop the focus.
      <Button
        isIcon
        variant="ghost"
        aria-label={t(`app.global.paging.${name}`)}
        aria-disabled={!leadsOn}
        onClick={() => leadsOn && onPage(target)}
      >
        <Icon />
      </Button>
    );
  }

  return (
    <div className={styles.pagination}>
      <Select
        aria-label={t('app.global.paging.size')}
        value={String(size)}
        options={PAGE_SIZES.map((option) => ({ value: String(option), label: String(option) }))}
        onChange={(value) => onSize(Number(value))}
      />
      <p role="status">
        {t(isOpenEnded ? 'app.global.paging.shown_of_more' : 'app.global.paging.shown', shown)}
      </p>
      <nav aria-label={t('app.global.paging.pages')}>
        {step('first', ChevronsLeft, 1)}
        {step('previous', ChevronLeft, page - 1)}
        {pageWindow(page, pageCount).map((number) => (
          <Button
            key={number}
            variant="ghost"
            className={styles.page}
            aria-label={t('app.global.paging.page', { page: number })}
            aria-current={number === page ? 'page' : undefined}
            onClick={() => onPage(number)}
          >
            {formatNumber(number)}
          </Button>
        ))}
        {step('next', ChevronRight, page + 1)}
        {step('last', ChevronsRight, pageCount)}
      </nav>
    </div>
  );
}
