import { partnerSearch } from '@/features/affiliates/partners/partner-search';
import { customerSearch } from '@/features/customers/customer-search';
import { orderSearch } from '@/features/orders/order-search';
import { productSearch } from '@/features/products/product-search';
import { projectSearch } from '@/features/projects/project-search';
import { Palette, type PaletteProps } from '@/shell/palette/palette';

/** Each area adds its source here. The dash in this file's name keeps it from being a route. */
const SOURCES = [customerSearch, projectSearch, orderSearch, productSearch, partnerSearch];

export default function AreasPalette(props: PaletteProps) {
  return <Palette sources={SOURCES} {...props} />;
}
