// These stay out of src/i18n/locales, where every text ships in the production build.

import { getLanguage } from '@/i18n/language';

const en = {
  switches: 'Sandbox switches',
  demo: 'Demo',
  demoHint: 'The data is made up, and your changes stay in this browser.',
  sample: 'Sample bank statement',
  reset: 'Reset',
  resetQuestion: 'Reset the demo? Every change that you made is lost.',
  failed: 'That did not work',
  cannotStart: 'The demo cannot start. It needs this site to be allowed to store data.',
};

const cs: typeof en = {
  switches: 'Přepínače sandboxu',
  demo: 'Ukázka',
  demoHint: 'Data jsou smyšlená a vaše změny zůstávají v tomto prohlížeči.',
  sample: 'Vzorový bankovní výpis',
  reset: 'Obnovit',
  resetQuestion: 'Obnovit výchozí data ukázky? Všechny vaše změny se ztratí.',
  failed: 'To se nepodařilo',
  cannotStart: 'Ukázku nelze spustit. Tento web musí mít povoleno ukládat data.',
};

export const texts = { en, cs }[getLanguage()];
