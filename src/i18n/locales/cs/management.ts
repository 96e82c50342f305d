import affiliates from './affiliates.json';
import images from './images.json';
import logs from './logs.json';
import pricing from './pricing.json';
import products from './products.json';
import roles from './roles.json';
import staff from './staff.json';
import styleGuide from './style-guide.json';
import translations from './translations.json';

export const texts = {
  ...affiliates,
  ...images,
  ...logs,
  ...pricing,
  ...products,
  ...roles,
  ...staff,
  ...styleGuide,
  ...translations,
};
