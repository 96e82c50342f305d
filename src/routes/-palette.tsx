import { orderSearch } from '@/features/orders/order-search';
import { Palette, type PaletteProps } from '@/shell/palette/palette';

/** Each area adds its source here. The dash in this file's name keeps it from being a route. */
const SOURCES = [orderSearch];

export default function AreasPalette(props: PaletteProps) {
  return <Palette sources={SOURCES} {...props} />;
}
