import { chakra, Portal, Tooltip } from '@chakra-ui/react';
import { tooltipSlotRecipe } from '@chakra-ui/react/theme';
import { useState } from 'react';

/** A figure's name. Its definition shows on hover, on focus and on a tap. */
export function Term({ name, definition }: { name: string; definition: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Tooltip.Root
      recipe={tooltipSlotRecipe}
      open={isOpen}
      onOpenChange={({ open }) => setOpen(open)}
      openDelay={150}
      closeOnClick={false}
      lazyMount
      unmountOnExit
      interactive
    >
      <Tooltip.Trigger asChild onClick={() => setOpen(true)}>
        <chakra.button
          type="button"
          minH="6"
          textAlign="inherit"
          textDecoration="underline dotted {colors.fg.subtle}"
          textUnderlineOffset="3px"
          cursor="help"
        >
          {name}
        </chakra.button>
      </Tooltip.Trigger>
      <Portal>
        <Tooltip.Positioner>
          <Tooltip.Content
            w="72"
            p="3"
            bg="bg.panel"
            color="fg"
            borderWidth="1px"
            fontWeight="normal"
          >
            {definition}
          </Tooltip.Content>
        </Tooltip.Positioner>
      </Portal>
    </Tooltip.Root>
  );
}
