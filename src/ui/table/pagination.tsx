import { Button, Flex, IconButton, Text } from '@chakra-ui/react';
import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  type LucideIcon,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { formatNumber } from '@/lib/format';

import { Select } from '../select';
import { countPages, PAGE_SIZES, pageWindow } from './paging';

interface PaginationProps {
  page: number;
  size: number;
  totalCount: number;
  onPage: (page: number) => void;
  onSize: (size: number) => void;
}

export function Pagination({ page, size, totalCount, onPage, onSize }: PaginationProps) {
  const { t } = useTranslation();
  const pageCount = countPages(totalCount, size);
  const shown = {
    from: (page - 1) * size + 1,
    to: Math.min(page * size, totalCount),
    total: totalCount,
  };

  function step(name: 'first' | 'previous' | 'next' | 'last', Icon: LucideIcon, target: number) {
    const leadsOn = target !== page && target >= 1 && target <= pageCount;
    return (
      // A button that became `disabled` by its own click would drop the focus.
      <IconButton
        aria-label={t(`app.global.paging.${name}`)}
        variant="ghost"
        aria-disabled={!leadsOn}
        onClick={() => leadsOn && onPage(target)}
      >
        <Icon />
      </IconButton>
    );
  }

  return (
    <Flex
      align="center"
      justify="space-between"
      wrap="wrap"
      gap="2"
      px="4"
      py="2"
      borderTopWidth="1px"
      fontSize="table"
    >
      <Flex align="center" gap="3">
        <Select
          aria-label={t('app.global.paging.size')}
          width="auto"
          value={String(size)}
          options={PAGE_SIZES.map((option) => ({ value: String(option), label: String(option) }))}
          onChange={(value) => onSize(Number(value))}
        />
        <Text role="status" color="fg.muted" className="figures">
          {t('app.global.paging.shown', shown)}
        </Text>
      </Flex>
      <Flex as="nav" aria-label={t('app.global.paging.pages')} wrap="wrap" gap="0.5">
        {step('first', ChevronsLeft, 1)}
        {step('previous', ChevronLeft, page - 1)}
        {pageWindow(page, pageCount).map((number) => (
          <Button
            key={number}
            aria-label={t('app.global.paging.page', { page: number })}
            aria-current={number === page ? 'page' : undefined}
            variant={number === page ? 'subtle' : 'ghost'}
            colorPalette={number === page ? 'brand' : undefined}
            px="2"
            fontSize="table"
            onClick={() => onPage(number)}
          >
            {formatNumber(number)}
          </Button>
        ))}
        {step('next', ChevronRight, page + 1)}
        {step('last', ChevronsRight, pageCount)}
      </Flex>
    </Flex>
  );
}
