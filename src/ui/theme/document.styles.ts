import { defineGlobalStyles } from '@chakra-ui/react';

export default defineGlobalStyles({
  html: {
    bg: 'bg.canvas',
    colorScheme: 'light',
    scrollPaddingTop: '16',
    scrollPaddingBottom: '20',
  },
  'html.dark': { colorScheme: 'dark' },
  body: { textStyle: 'sm' },
  '*::placeholder, *[data-placeholder]': { color: 'fg.subtle' },
  ':focus-visible': { outline: '2px solid {colors.brand.focusRing}', outlineOffset: '1px' },
  '[data-theme-switching] *': { transition: 'none !important' },
  '.lucide': { boxSize: '4', flexShrink: 0 },
  '.spoken': { srOnly: true },
  '.start-failure': {
    mt: '30vh',
    textAlign: 'center',
    '& button': { textDecoration: 'underline' },
  },
});
