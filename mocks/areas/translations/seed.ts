import type { Records } from '../../engine/records';

/** Texts of the customer app, which shares the service. One of them still lacks its Czech. */
export const seedTranslations = (): Records['translations'][] => [
  { id: 1, key: 'app.product.welcome', languageCode: 'en', text: 'Welcome back, {{name}}' },
  { id: 2, key: 'app.product.welcome', languageCode: 'cs', text: 'Vítejte zpět, {{name}}' },
  { id: 3, key: 'app.product.demo_ends', languageCode: 'en', text: 'Your demo ends on {{date}}' },
];
