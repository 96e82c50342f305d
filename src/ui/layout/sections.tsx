import { Stack } from '@chakra-ui/react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { ErrorBoundary } from '../feedback/error-boundary';
import { TabStrip } from './tab-strip';

export interface Section {
  id: string;
  label: string;
  content: ReactNode;
}

const elementOf = (id: string) => document.getElementById(`section-${id}`);

/** The sections of a long page, which `SectionIndex` scrolls to. */
export const Sections = ({ sections }: { sections: Section[] }) =>
  sections.map(({ id, content }) => (
    <Stack key={id} id={`section-${id}`} tabIndex={-1} outline="none" gap="4">
      <ErrorBoundary>{content}</ErrorBoundary>
    </Stack>
  ));

/** The last section that has reached the header. At the page's end, the one that was chosen, or the last. */
function findCurrent(ids: string[], header: Element | null) {
  const line = (header?.getBoundingClientRect().bottom ?? 0) + 48;
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const chosen = ids.find((id) => elementOf(id) === document.activeElement);
  if (isAtEnd && chosen) return chosen;
  return ids.findLast(
    (id) => isAtEnd || (elementOf(id)?.getBoundingClientRect().top ?? Infinity) <= line,
  );
}

/** Its entries are buttons: links would fill the history, and Back should leave the page. */
export function SectionIndex({ sections }: { sections: Section[] }) {
  const { t } = useTranslation();
  const index = useRef<HTMLElement>(null);
  const [current, setCurrent] = useState<string>();
  const follow = useEffectEvent(() =>
    setCurrent(
      findCurrent(
        sections.map(({ id }) => id),
        index.current,
      ),
    ),
  );
  useEffect(() => {
    const listener = () => follow();
    window.addEventListener('scroll', listener, { passive: true });
    return () => window.removeEventListener('scroll', listener);
  }, []);

  function goTo(id: string) {
    elementOf(id)?.scrollIntoView();
    elementOf(id)?.focus({ preventScroll: true });
  }

  return (
    <TabStrip ref={index} aria-label={t('app.global.sections')}>
      {sections.map(({ id, label }) => (
        <button
          key={id}
          type="button"
          aria-current={id === (current ?? sections[0]?.id) ? 'location' : undefined}
          onClick={() => goTo(id)}
        >
          {label}
        </button>
      ))}
    </TabStrip>
  );
}
