import { Box, Menu } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Popup } from '@/ui/dialog/popup-button';
import { MenuPanel } from '@/ui/dialog/popups';

import type { OfferedAction } from './use-actions';

export default function ActionMenu({ popup, actions }: { popup: Popup; actions: OfferedAction[] }) {
  const { t } = useTranslation();

  function start({ button }: OfferedAction) {
    // A dialog returns the focus to where it was, and the menu will be gone by then.
    document.getElementById(popup.triggerId)?.focus();
    void button.onStart();
  }

  return (
    <MenuPanel popup={popup}>
      {actions.map((action) => {
        const { label, tone, button } = action;
        return (
          <Menu.Item
            key={label}
            value={label}
            display="block"
            maxW="xs"
            color={button.blockedBy ? 'fg.subtle' : tone === 'danger' ? 'fg.error' : undefined}
            aria-label={label}
            aria-disabled={Boolean(button.blockedBy)}
            aria-description={button.blockedBy && t(button.blockedBy)}
            onPointerEnter={button.onPointerEnter}
            onSelect={() => start(action)}
          >
            {label}
            {button.blockedBy && <Box textStyle="xs">{t(button.blockedBy)}</Box>}
          </Menu.Item>
        );
      })}
    </MenuPanel>
  );
}
