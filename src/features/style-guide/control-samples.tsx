import { Menu } from '@chakra-ui/react';
import { ChevronDown, FileUp } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { ActionButton } from '@/components/actions/action-button';
import { sleep } from '@/lib/browser';
import { today } from '@/lib/dates';
import { presetRange } from '@/lib/day-range';
import { Button } from '@/ui/controls/button';
import { Check } from '@/ui/controls/check';
import { DropZone } from '@/ui/controls/drop-zone';
import { SearchInput } from '@/ui/controls/search-input';
import { DayControl } from '@/ui/date/day-control';
import { DayRangeControl } from '@/ui/date/day-range-control';
import { PopupButton } from '@/ui/dialog/popup-button';
import { MenuPanel } from '@/ui/dialog/popups';
import { toastFailure } from '@/ui/feedback/toast';

import { pretend, Sample } from './sample';

export function ControlSamples() {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const [day, setDay] = useState(today);
  const [range, setRange] = useState(() => presetRange('last_7_days', today()));

  return (
    <>
      <Sample name="Button, ActionButton, PopupButton">
        <Button variant="solid" color="brand" onClick={pretend}>
          {t('app.global.save')}
        </Button>
        <Button onClick={pretend}>{t('app.global.cancel')}</Button>
        <Button variant="ghost" onClick={pretend}>
          {t('app.global.discard')}
        </Button>
        <Button variant="solid" color="red" onClick={pretend}>
          {t('app.global.delete')}
        </Button>
        <Button disabled>{t('admin.style_guide.disabled')}</Button>
        <ActionButton onStart={() => sleep(1500).then(pretend)}>
          {t('admin.style_guide.slow')}
        </ActionButton>
        <ActionButton
          blockedBy="app.product.cause.product_sold"
          onStart={() => toastFailure(t('app.product.cause.product_sold'))}
        >
          {t('admin.style_guide.blocked')}
        </ActionButton>
        <PopupButton
          aria-haspopup="menu"
          popup={(popup) => (
            <MenuPanel popup={popup}>
              <Menu.Item value="edit" onSelect={pretend}>
                {t('app.global.edit')}
              </Menu.Item>
            </MenuPanel>
          )}
        >
          {t('app.global.actions')}
          <ChevronDown />
        </PopupButton>
      </Sample>
      <Sample name="SearchInput, DayControl, DayRangeControl, Check">
        <SearchInput label={t('admin.list.search')} value={search} onChange={setSearch} />
        <DayControl label={t('admin.dashboard.day')} value={day} onChange={setDay} />
        <DayRangeControl value={range} onChange={setRange} />
        <Check defaultChecked>{t('app.global.yes')}</Check>
        <Check disabled>{t('admin.style_guide.disabled')}</Check>
      </Sample>
      <DropZone
        icon={FileUp}
        title={t('admin.images.drop')}
        hint={t('admin.images.formats')}
        buttonLabel={t('admin.images.choose')}
        inputLabel={t('admin.images.files')}
        isCompact
        onFiles={pretend}
      />
    </>
  );
}
