import { History, Keyboard, Languages, LogOut, PanelLeft, SunMoon, Zap } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { pageActions } from '@/components/actions/record-actions';
import { useRecentRecords } from '@/components/search/recent-records';
import { chooseLanguage, getLanguage, LANGUAGES } from '@/i18n/language';
import { useObservable } from '@/lib/observable';
import { toPlainText } from '@/lib/pasted';
import { fold } from '@/lib/text';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
import { menuFor } from '@/session/menu';
import { THEME_MODES, themeMode } from '@/ui/theme/color-mode';

import { toggleSidebar } from '../layout';
import type { Entry, Group } from './entry';

/** The open record's actions, the recent records, the pages and the actions that have every word of the text. */
export function useLocalGroups(text: string, showShortcuts: () => void): Group[] {
  const { t } = useTranslation();
  const user = useCurrentUser();
  const [recentRecords] = useRecentRecords();

  const recent = recentRecords
    .filter(({ route }) => mayOpen(user, route))
    .map(({ path, title, detail }): Entry => ({
      key: `recent ${path}`,
      icon: History,
      title,
      detail,
      link: { to: '.', href: path },
    }));

  const pages = menuFor(user).flatMap(({ label, icon, entries }) =>
    entries.map(({ label: own, to, hash }): Entry => ({
      key: own,
      icon,
      title: t(own),
      detail: own === label ? undefined : t(label),
      link: { to, hash },
    })),
  );

  const ofRecord = useObservable(pageActions)
    .toSorted((a, b) => Number(b.tone === 'primary') - Number(a.tone === 'primary'))
    .map(({ label, icon = Zap, key, button }): Entry => ({
      key: `record ${label}`,
      icon,
      title: label,
      status: button.blockedBy && t(button.blockedBy),
      shortcut: key,
      // The palette must not send anything by a stray Enter.
      run: () => void button.onStart({ asksFirst: text === '' }),
    }));
  // A page may show the same action in two places.
  const recordActions = ofRecord.filter(
    (entry) => entry === ofRecord.find(({ key }) => key === entry.key),
  );

  const actions: Entry[] = [
    ...THEME_MODES.map((mode) => ({
      key: mode,
      icon: SunMoon,
      title: `${t('admin.shell.theme')}: ${t(`config.theme.${mode}`)}`,
      run: () => themeMode.set(mode),
    })),
    ...LANGUAGES.filter((language) => language !== getLanguage()).map((language) => ({
      key: language,
      icon: Languages,
      title: `${t('admin.shell.language')}: ${t(`config.language.${language}`)}`,
      run: () => chooseLanguage(language),
    })),
    { key: 'sidebar', icon: PanelLeft, title: t('admin.palette.toggle_menu'), run: toggleSidebar },
    { key: 'shortcuts', icon: Keyboard, title: t('admin.shortcuts.title'), run: showShortcuts },
    { key: 'sign-out', icon: LogOut, title: t('admin.auth.sign_out'), link: { to: '/logout' } },
  ];

  const words = fold(toPlainText(text)).split(' ');
  const matches = ({ title, detail = '' }: Entry) =>
    words.every((word) => fold(`${title} ${detail}`).includes(word));
  return [
    { title: t('admin.palette.record'), entries: recordActions.filter(matches) },
    { title: t('admin.palette.recent'), entries: recent.filter(matches) },
    { title: t('admin.palette.pages'), entries: pages.filter(matches) },
    { title: t('admin.palette.actions'), entries: actions.filter(matches) },
  ];
}
