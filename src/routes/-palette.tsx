import { customerSearch } from '@/features/customers/customer-search';
import { orderSearch } from '@/features/orders/order-search';
import { projectSearch } from '@/features/projects/project-search';
import { Palette, type PaletteProps } from '@/shell/palette/palette';

/** Each area adds its source here. The dash in this file's name keeps it from being a route. */
const SOURCES = [customerSearch, projectSearch, orderSearch];

export default function AreasPalette(props: PaletteProps) {
  return <Palette sources={SOURCES} {...props} />;
}
