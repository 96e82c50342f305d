import { getConfig } from '@/lib/config';

export const Brand = ({ markOnly }: { markOnly?: boolean }) => (
  <div className="brand">
    <img src="/favicon.svg" alt="" width={24} height={24} />
    {!markOnly && getConfig().brand}
  </div>
);
