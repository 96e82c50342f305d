import { Text } from '@chakra-ui/react';
import { t } from 'i18next';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';

import { LONGEST_SEARCH } from '@/lib/pasted';

import { SEARCH_DEBOUNCE_MS } from '../hooks/use-debounced';
import { Input } from './input';
import styles from './search-input.module.css';

interface SearchInputProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchInput({ label, placeholder = label, value, onChange }: SearchInputProps) {
  // Show the typed text until `value` catches up, so that a late update loses no keystrokes.
  const [draft, setDraft] = useState<{ text: string; isSent: boolean }>();
  if (draft?.isSent && draft.text === value) setDraft(undefined);

  const send = useEffectEvent((text: string) => {
    setDraft({ text, isSent: true });
    onChange(text);
  });
  useEffect(() => {
    if (!draft || draft.isSent || draft.text.length > LONGEST_SEARCH) return;
    const timer = setTimeout(() => send(draft.text), SEARCH_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  const isTooLong = (draft?.text.length ?? 0) > LONGEST_SEARCH;
  return (
    <>
      <div className={styles.search}>
        <Search />
        <Input
          type="search"
          aria-label={label}
          aria-invalid={isTooLong}
          placeholder={placeholder}
          value={draft?.text ?? value}
          onChange={({ target }) => setDraft({ text: target.value, isSent: false })}
        />
      </div>
      {isTooLong && (
        <Text role="alert" order="1" w="full" color="fg.error" textStyle="xs">
          {t('app.global.search_too_long', { limit: LONGEST_SEARCH })}
        </Text>
      )}
    </>
  );
}
