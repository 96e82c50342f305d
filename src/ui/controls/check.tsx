import { chakra, type HTMLChakraProps } from '@chakra-ui/react';

/** The browser's own checkbox or radio button, with its label. */
export const Check = ({ children, ...input }: HTMLChakraProps<'input'>) => (
  <chakra.label
    display="flex"
    alignItems="center"
    gap="2"
    minH="7"
    cursor="pointer"
    css={{ '&:has(:disabled)': { color: 'fg.subtle', cursor: 'default' } }}
  >
    <chakra.input
      type="checkbox"
      boxSize="3.5"
      accentColor="brand.solid"
      cursor="inherit"
      {...input}
    />
    {children}
  </chakra.label>
);
