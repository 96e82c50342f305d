import { Box, chakra, createListCollection, Flex, Listbox, Spinner, Text } from '@chakra-ui/react';
import { listboxSlotRecipe } from '@chakra-ui/react/theme';
import { useRouter } from '@tanstack/react-router';
import { Search } from 'lucide-react';
import { type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { PaletteSource } from '@/components/search/source';
import { LONGEST_SEARCH } from '@/lib/pasted';
import { Modal } from '@/ui/dialog/modal';
import { Faint } from '@/ui/values/text';

import { isPaletteShortcut, Keys } from '../key-names';
import type { Entry, Group } from './entry';
import { useLocalGroups } from './use-local-groups';
import { useRecordGroups } from './use-record-groups';

export interface Typed {
  text: string;
  /** Enter was pressed before any result had arrived. */
  isEnterWaiting?: boolean;
}

export interface PaletteProps {
  opener: Element | null;
  typed: Typed;
  onType: (typed: Typed) => void;
  onClose: () => void;
  onShowShortcuts: () => void;
}

export function Palette({
  sources,
  opener,
  typed: { text, isEnterWaiting },
  onType,
  onClose,
  onShowShortcuts,
}: PaletteProps & { sources: PaletteSource[] }) {
  const { t } = useTranslation();
  const router = useRouter();
  const [pointedAt, setPointedAt] = useState<string | null>(null);

  const search = text.trim();
  const { exact, others, isSearching } = useRecordGroups(sources, search);
  const groups = [...exact, ...useLocalGroups(search, onShowShortcuts), ...others].filter(
    ({ entries, failure }) => entries.length > 0 || failure,
  );
  const entries = groups.flatMap((group) => group.entries);
  const current = entries.find(({ key }) => key === pointedAt) ?? entries[0];

  function open(entry: Entry | undefined) {
    if (!entry) return;
    onClose();
    entry.run?.();
    if (entry.link) void router.navigate(entry.link);
  }

  // An Enter pressed before the results arrived opens only an exact or a single match.
  const isAnswered = exact.length > 0 || !isSearching;
  const settleEnter = useEffectEvent(() => {
    if (exact.length > 0 || entries.length === 1) open(entries[0]);
    else onType({ text });
  });
  useEffect(() => {
    if (isEnterWaiting && isAnswered) settleEnter();
  }, [isAnswered, isEnterWaiting]);

  const preloadCurrent = useEffectEvent(() => {
    if (current?.link) void router.preloadRoute(current.link);
  });
  useEffect(() => preloadCurrent(), [current?.key]);

  function press(event: KeyboardEvent) {
    // Stop the browser's own Ctrl+K.
    if (isPaletteShortcut(event)) event.preventDefault();
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    if (current) open(current);
    else onType({ text, isEnterWaiting: true });
  }

  return (
    <Modal title={t('admin.palette.title')} hideTitle opener={opener} size="lg" onDismiss={onClose}>
      <Listbox.Root
        recipe={listboxSlotRecipe}
        variant="subtle"
        gap="0"
        loopFocus
        collection={createListCollection({
          items: entries,
          itemToValue: ({ key }) => key,
          itemToString: ({ title }) => title,
        })}
        value={[]}
        onValueChange={({ items: [entry] }) => open(entry)}
        highlightedValue={current?.key ?? null}
        onHighlightChange={({ highlightedValue }) => setPointedAt(highlightedValue)}
        onKeyDownCapture={press}
      >
        <Listbox.Label srOnly>{t('admin.palette.results')}</Listbox.Label>
        <Flex align="center" gap="3" h="12" px="4" borderBottomWidth="1px" color="fg.muted">
          <Search />
          <Listbox.Input asChild>
            <chakra.input
              role="combobox"
              aria-expanded
              aria-label={t('admin.palette.title')}
              placeholder={t('admin.palette.hint')}
              autoFocus
              flex="1"
              minW="0"
              bg="transparent"
              color="fg"
              outline="none"
              textOverflow="ellipsis"
              value={text}
              onChange={({ target }) => {
                onType({ text: target.value });
                setPointedAt(null);
              }}
            />
          </Listbox.Input>
          {isSearching && <Spinner size="xs" />}
        </Flex>
        <Listbox.Content
          maxH="min(26rem, 60dvh)"
          p="2"
          gap="1"
          border="none"
          bg="transparent"
          hidden={entries.length === 0}
        >
          {groups.map(
            (group) =>
              group.entries.length > 0 && (
                <EntryGroup key={group.title} group={group} currentKey={current?.key} />
              ),
          )}
        </Listbox.Content>
        <Box role="status" color="fg.muted" css={{ '& p': { px: '4', py: '3' } }}>
          {groups.map(
            ({ title, failure }) =>
              failure && <Text key={title} color="fg.error">{`${title}: ${failure}`}</Text>,
          )}
          {groups.length === 0 && (
            <Text>
              {search.length > LONGEST_SEARCH
                ? t('app.global.search_too_long', { limit: LONGEST_SEARCH })
                : t(isSearching ? 'admin.palette.searching' : 'admin.list.no_match')}
            </Text>
          )}
        </Box>
      </Listbox.Root>
    </Modal>
  );
}

const EntryGroup = ({ group, currentKey }: { group: Group; currentKey?: string }) => (
  <Listbox.ItemGroup mt="0">
    <Listbox.ItemGroupLabel color="fg.muted" textStyle="xs">
      {group.title}
    </Listbox.ItemGroupLabel>
    {group.entries.map((entry) => (
      <Listbox.Item
        key={entry.key}
        item={entry}
        highlightOnHover
        h="9"
        gap="2.5"
        cursor="pointer"
        outline="none!"
        bg={entry.key === currentKey ? 'bg.muted' : undefined}
      >
        <Faint>
          <entry.icon />
        </Faint>
        <Text flexShrink="0">{entry.title}</Text>
        <Text flex="1" color="fg.muted" fontSize="table" truncate>
          {entry.detail}
        </Text>
        {entry.status}
        {entry.shortcut && (
          <Box aria-hidden>
            <Keys names={[entry.shortcut]} />
          </Box>
        )}
      </Listbox.Item>
    ))}
  </Listbox.ItemGroup>
);
