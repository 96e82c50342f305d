import { HStack, Text } from '@chakra-ui/react';
import { useLocation, useRouter } from '@tanstack/react-router';
import { ChevronDown, ChevronUp, type LucideIcon } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

import { formatTotal } from '@/lib/format';
import { observable, useObservable } from '@/lib/observable';
import { Button } from '@/ui/controls/button';
import { toastFailure } from '@/ui/feedback/toast';
import { useLetterKeys } from '@/ui/hooks/use-keys';

import { extend, isMoving, type Stop, type Trail, trail } from './trail';

const BUTTON_ID = { 1: 'next-record', [-1]: 'previous-record' };

/** The button that was pressed. The next record's page is a new one, and gives it the focus again. */
const focusedId = observable<string | undefined>(undefined);

/** "3 of 46", with buttons and keys that move through the list that the record was opened from. */
export function TrailPager() {
  const known = useObservable(trail);
  const pathname = useLocation({ select: (location) => location.pathname });
  if (!known) return null;

  // A customer's tabs are pages below the customer's own.
  const isOpen = (stop: Stop | undefined) => stop && `${pathname}/`.startsWith(`${stop.path}/`);
  const current = isOpen(known.stops[known.current])
    ? known.current
    : known.stops.findIndex(isOpen);
  return current >= 0 && <Pager known={{ ...known, current }} />;
}

function Pager({ known }: { known: Trail }) {
  const { t } = useTranslation();
  const router = useRouter();
  const position = known.offset + known.current + 1;
  const leadsOn = (direction: 1 | -1) =>
    direction === 1 ? position < known.totalCount : position > 1;

  useEffect(() => {
    document.getElementById(focusedId.get() ?? '')?.focus();
    focusedId.set(undefined);
  }, []);

  const next = known.stops[known.current + 1];
  useEffect(() => {
    if (next) void router.preloadRoute(next.link);
  }, [next, router]);

  async function move(direction: 1 | -1) {
    if (isMoving.get() || !leadsOn(direction)) return;
    isMoving.set(true);
    const { pathname } = router.state.location;
    try {
      const longer = known.stops[known.current + direction]
        ? known
        : await extend(known, direction);
      if (router.state.location.pathname !== pathname) return;
      const target = longer.stops[longer.current + direction];
      trail.set(target ? { ...longer, current: longer.current + direction } : longer);
      const id = BUTTON_ID[direction];
      focusedId.set(document.activeElement?.id === id ? id : undefined);
      // Replacing the entry keeps the list one step back, however many records were seen.
      if (target) void router.navigate({ ...target.link, replace: true });
    } catch (failure) {
      toastFailure(t('admin.list.next_failed'), failure);
    } finally {
      isMoving.set(false);
    }
  }
  useLetterKeys({ J: () => void move(1), K: () => void move(-1) });

  const step = (direction: 1 | -1, label: string, key: string, Icon: LucideIcon) => (
    <Button
      isIcon
      id={BUTTON_ID[direction]}
      isSmall
      aria-label={label}
      title={`${label} (${key})`}
      aria-keyshortcuts={key}
      aria-disabled={!leadsOn(direction)}
      onClick={() => void move(direction)}
    >
      <Icon />
    </Button>
  );

  return (
    <HStack as="nav" aria-label={t('admin.list.trail')} gap="1" flex="none" data-screen-only>
      <Text me="1" color="fg.muted" fontSize="table" fontVariantNumeric="tabular-nums">
        {t('admin.list.position', { position, total: formatTotal(known) })}
      </Text>
      {step(-1, t('admin.shortcuts.previous'), 'K', ChevronUp)}
      {step(1, t('admin.shortcuts.next'), 'J', ChevronDown)}
    </HStack>
  );
}
