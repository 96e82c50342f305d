import { Box } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '../controls/button';

const ITEMS_IN_A_PART = 100;
const CHARACTERS_IN_A_PART = 5000;

function useParts(length: number, partLength: number) {
  const { t } = useTranslation();
  const [shown, setShown] = useState(partLength);
  const more = shown < length && (
    <Box asChild w="fit">
      <Button isSmall variant="ghost" onClick={() => setShown(shown + partLength)}>
        {t('app.global.show_more', { shown, total: length })}
      </Button>
    </Box>
  );
  return { shown, more };
}

/** For a list of any length, which rendered whole could freeze the tab. */
export function InParts<Item>({
  items,
  children,
}: {
  items: Item[];
  children: (shown: Item[]) => ReactNode;
}) {
  const { shown, more } = useParts(items.length, ITEMS_IN_A_PART);
  return (
    <>
      {children(items.slice(0, shown))}
      {more}
    </>
  );
}

export function TextInParts({ text }: { text: string }) {
  const { shown, more } = useParts(text.length, CHARACTERS_IN_A_PART);
  return (
    <>
      {text.slice(0, shown)}
      {more}
    </>
  );
}
