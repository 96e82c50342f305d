import { Box, Flex, type SystemStyleObject } from '@chakra-ui/react';
import { useRouterState } from '@tanstack/react-router';
import { X } from 'lucide-react';
import { type RefObject, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { LANGUAGES } from '@/i18n/language';
import { Button } from '@/ui/controls/button';
import { SearchInput } from '@/ui/controls/search-input';
import { EmptyState } from '@/ui/feedback/empty-state';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { focusHome } from '@/ui/hooks/focus';

import { matches, type Texts } from './entries';
import { useEntries } from './use-entries';
import { usePageKeys } from './use-page-keys';
import { Wordings, wordingStyles } from './wordings';

/** A side panel. The page stays usable, and updates as texts are saved. */
export function TextPanel({ shipped, onClose }: { shipped: Texts; onClose: () => void }) {
  const { t } = useTranslation();
  const panel = useRef<HTMLDivElement>(null);
  const pathname = useRouterState({ select: ({ resolvedLocation }) => resolvedLocation?.pathname });
  const [search, setSearch] = useState('');
  const title = t('admin.translations.edit_page');

  // Wait until the menu that opened the panel has restored its focus.
  useEffect(() => {
    const timer = setTimeout(() => panel.current?.querySelector('input')?.focus(), 50);
    return () => clearTimeout(timer);
  }, []);

  function close() {
    focusHome()?.focus({ preventScroll: true });
    onClose();
  }

  return (
    <Flex
      as="aside"
      ref={panel}
      aria-label={title}
      direction="column"
      flexShrink="0"
      position={{ base: 'fixed', md: 'sticky' }}
      top={{ md: '0' }}
      bottom={{ mdDown: '0' }}
      zIndex="docked"
      w={{ base: 'full', md: 'sm' }}
      h={{ base: '55dvh', md: 'dvh' }}
      bg="bg.panel"
      borderStartWidth={{ md: '1px' }}
      borderTopWidth={{ mdDown: '1px' }}
    >
      <Flex
        align="center"
        justify="space-between"
        h="header"
        ps="4"
        pe="2"
        flexShrink="0"
        borderBottomWidth="1px"
      >
        <Box as="h2" fontWeight="semibold">
          {title}
        </Box>
        <Button isIcon aria-label={t('app.global.close')} variant="ghost" onClick={close}>
          <X />
        </Button>
      </Flex>
      <Flex p="3" borderBottomWidth="1px">
        <SearchInput
          label={t('admin.translations.search_page')}
          placeholder={t('admin.translations.search_hint')}
          value={search}
          onChange={setSearch}
        />
      </Flex>
      <Box flex="1" overflowY="auto">
        <PageTexts key={pathname} shipped={shipped} search={search} panel={panel} />
      </Box>
    </Flex>
  );
}

const listStyles: SystemStyleObject = {
  ...wordingStyles,
  fontSize: 'table',
  '& > li': { px: '2.5', py: '2', borderBottomWidth: '1px', borderColor: 'border.muted' },
  '& code': {
    display: 'block',
    px: '1.5',
    fontSize: 'xs',
    color: 'fg.subtle',
    overflowWrap: 'anywhere',
  },
};

function PageTexts({
  shipped,
  search,
  panel,
}: {
  shipped: Texts;
  search: string;
  panel: RefObject<Element | null>;
}) {
  const { t } = useTranslation();
  const keys = usePageKeys(panel);
  const { entries, query } = useEntries(shipped);
  const byName = new Map(entries.map((entry) => [entry.key, entry]));
  const found = keys
    .flatMap((key) => byName.get(key) ?? [])
    .filter((entry) => matches(entry, search));
  const skeleton = <SkeletonRows count={8} height="10" />;

  function renderList() {
    if (keys.length === 0) return skeleton;
    if (found.length === 0) return <EmptyState title={t('admin.list.no_match')} />;
    return (
      <Box as="ul" css={listStyles}>
        {found.map((entry) => (
          <li key={entry.key}>
            <code>{entry.key}</code>
            {LANGUAGES.map((language) => (
              <Wordings key={language} entry={entry} language={language} />
            ))}
          </li>
        ))}
      </Box>
    );
  }

  return (
    <QueryContent query={query} skeleton={skeleton}>
      {renderList}
    </QueryContent>
  );
}
