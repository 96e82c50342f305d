import { Menu, Popover, Portal } from '@chakra-ui/react';
import { menuSlotRecipe, popoverSlotRecipe } from '@chakra-ui/react/theme';
import type { ReactNode } from 'react';

import type { Popup } from './popup-button';

interface PopoverPanelProps extends Popover.ContentProps {
  popup: Popup;
  placement?: 'bottom-start' | 'bottom-end';
}

/** Not in a portal, because an open dialog hides portals from screen readers. */
export const PopoverPanel = ({
  popup,
  placement = 'bottom-end',
  ...content
}: PopoverPanelProps) => (
  <Popover.Root
    recipe={popoverSlotRecipe}
    open
    onOpenChange={popup.close}
    ids={{ trigger: popup.triggerId }}
    positioning={{ placement, overlap: true, strategy: 'fixed' }}
  >
    <Popover.Positioner>
      <Popover.Content borderWidth="1px" maxW="calc(100vw - 1rem)" overflowY="auto" {...content} />
    </Popover.Positioner>
  </Popover.Root>
);

export const MenuPanel = ({ popup, children }: { popup: Popup; children: ReactNode }) => (
  <Menu.Root
    recipe={menuSlotRecipe}
    open
    onOpenChange={popup.close}
    ids={{ trigger: popup.triggerId }}
    positioning={{ placement: 'bottom-end' }}
  >
    <Portal>
      <Menu.Positioner>
        <Menu.Content borderWidth="1px" minW="56">
          {children}
        </Menu.Content>
      </Menu.Positioner>
    </Portal>
  </Menu.Root>
);
