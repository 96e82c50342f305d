import { useTranslation } from 'react-i18next';

import type { BillingDetails } from '@/api/generated/model';
import { countryName } from '@/i18n/labels';
import { CopyText } from '@/ui/values/copy-text';
import { Detail } from '@/ui/values/details';
import { Anchor } from '@/ui/values/text';
import { Dash } from '@/ui/values/values';

export const EmailLink = ({ email }: { email: string | undefined }) =>
  email ? (
    <Anchor href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</Anchor>
  ) : (
    <Dash />
  );

/** The rows of an invoice profile, or of an order's copy of one, for a list of `Details`. */
export function BillingRows({ billing }: { billing: BillingDetails }) {
  const { t } = useTranslation();
  return (
    <>
      <Detail label={t('app.product.billing.name')}>{billing.name}</Detail>
      <Detail label={t('app.product.billing.ic')}>
        <CopyText text={billing.ic} />
      </Detail>
      <Detail label={t('app.product.billing.dic')}>
        <CopyText text={billing.dic} />
      </Detail>
      <Detail label={t('app.product.billing.address')}>
        {billing.street}
        <br />
        {billing.zip} {billing.city}
      </Detail>
      <Detail label={t('app.product.billing.country')}>{countryName(billing.country)}</Detail>
    </>
  );
}
