import PdfDocument from 'pdfkit';

import type {
  BillingDetails,
  Correction,
  Invoice,
  InvoiceKind,
  Order,
} from '@/api/generated/model';
import { formatDate, formatNumber } from '@/lib/format';
import { convertMoney, CURRENCIES, formatMoney, subtractMoney, sumMoney } from '@/lib/money';
import { isOpen } from '@/lib/orders';
import { paymentCode } from '@/lib/qr-payment';

import type { Home } from '../../engine/home';
import { owedOn, paidOn } from './balance';
import { BANK_ACCOUNT, CZK_PER_EUR, SUPPLIER } from './supplier';

type Pdf = PDFKit.PDFDocument;

// The fonts built into PDF readers lack ř, ů and ě.
const REGULAR = 'DejaVuSans';
const BOLD = 'DejaVuSans-Bold';

const MARGIN = 50;
const WIDTH = 495;

const QR_SIZE = 120;

const TITLES = {
  invoice: 'Faktura – daňový doklad',
  proforma: 'Zálohová faktura',
  'credit-note': 'Opravný daňový doklad',
};

type Document = Pick<Invoice, 'kind' | 'number' | 'issuedAt' | 'taxDate' | 'corrects' | 'reason'>;

async function openPdf({ readFont }: Home, title: string) {
  const info = { Title: title };
  // No default font, since pdfkit's build for browsers has none.
  const pdf = new PdfDocument({ size: 'A4', margin: MARGIN, lang: 'cs', info, font: '' });
  pdf.registerFont(REGULAR, await readFont(REGULAR)).registerFont(BOLD, await readFont(BOLD));

  const chunks: BlobPart[] = [];
  pdf.on('data', (chunk: BlobPart) => chunks.push(chunk));
  const file = new Promise<Blob>((resolve) => pdf.on('end', () => resolve(new Blob(chunks))));
  return { pdf, file };
}

/** A correction holds its own billing details, lines and prices, which replace the order's. */
export async function renderPdf(
  home: Home,
  document: Document,
  source: Order,
  frozen?: Correction,
) {
  const { kind, number, corrects, reason } = document;
  const order = frozen ? { ...source, note: undefined, ...frozen, number: source.number } : source;
  const isCanceled = kind === 'proforma' && order.status === 'canceled';
  const title = `${isCanceled ? 'STORNO – ' : ''}${TITLES[kind]} ${number}`;
  const { pdf, file } = await openPdf(home, title);

  pdf.font(BOLD).fontSize(17).text(title);
  pdf.font(REGULAR).fontSize(9).text('Zkušební doklad ze sandboxu. Neplaťte jej.').moveDown(2);
  if (isCanceled) pdf.font(BOLD).text('Objednávka byla stornována. Nic nehraďte.').moveDown(2);
  writeColumns(
    pdf,
    ['Dodavatel', ...partyLines(SUPPLIER)],
    ['Odběratel', ...partyLines(order.billing)],
  );
  const payment = isCanceled ? ['Stornováno'] : paymentLines(order);
  writeColumns(pdf, ['Doklad', ...dateLines(document, order)], ['Platba', ...payment]);
  if (corrects) pdf.text(`Opravuje fakturu ${corrects}. Důvod: ${reason ?? ''}`).moveDown();
  writeLines(pdf, kind, order);

  pdf.font(REGULAR);
  if (order.discount)
    pdf.text(`Ceny jsou po slevě ${formatNumber(order.discount.percent)} %.`).moveDown();
  if (kind !== 'proforma' && order.currencyCode === 'EUR') pdf.text(taxInCrowns(order)).moveDown();
  if (order.reverseCharge) pdf.text('Daň odvede zákazník (reverse charge).').moveDown();
  if (kind === 'proforma') pdf.text('Zálohová faktura není daňový doklad.').moveDown();
  if (kind === 'proforma' && isOpen(order)) writePaymentCode(pdf, order);
  if (order.note) pdf.font(BOLD).text('Poznámka').font(REGULAR).text(order.note);

  pdf.end();
  return file;
}

type Line = string | null | undefined;

const partyLines = (party?: BillingDetails): Line[] =>
  party
    ? [
        party.name,
        party.street,
        `${party.zip} ${party.city}, ${party.country}`,
        party.ic && `IČO: ${party.ic}`,
        party.dic && `DIČ: ${party.dic}`,
      ]
    : [];

function dateLines({ kind, issuedAt, taxDate }: Document, order: Order): Line[] {
  const dated = (label: string, instant: Line) => instant && `${label}: ${formatDate(instant)}`;
  return [
    order.number && `Objednávka: ${order.number}`,
    dated('Datum vystavení', issuedAt),
    kind === 'proforma'
      ? dated('Datum splatnosti', order.status === 'canceled' ? null : order.dueAt)
      : dated('Datum zdanitelného plnění', taxDate),
  ];
}

const paymentLines = (order: Order): Line[] => [
  `Způsob úhrady: ${order.paymentMethod === 'card' ? 'kartou' : 'převodem'}`,
  `Účet: ${BANK_ACCOUNT.number}`,
  `IBAN: ${BANK_ACCOUNT.iban.replace(/.{4}(?=.)/g, '$& ')}`,
  order.variableSymbol && `Variabilní symbol: ${order.variableSymbol}`,
];

/** The VAT Act asks for the tax in crowns, whatever the invoice's currency. */
function taxInCrowns({ lines }: Order) {
  const crowns = (euros: number[]) =>
    formatMoney(sumMoney(euros.map((amount) => convertMoney(amount, CZK_PER_EUR))), CURRENCIES.CZK);
  const taxes = lines.map(({ priceWithoutVat = 0, priceWithVat = priceWithoutVat }) =>
    subtractMoney(priceWithVat, priceWithoutVat),
  );
  return [
    `Kurz: 1 € = ${crowns([1])}`,
    `Základ daně v Kč: ${crowns(lines.map(({ priceWithoutVat = 0 }) => priceWithoutVat))}`,
    `DPH v Kč: ${crowns(taxes)}`,
  ].join('\n');
}

/** Writes blocks side by side, each headed by its first line. */
function writeColumns(pdf: Pdf, ...blocks: Line[][]) {
  const top = pdf.y;
  const width = WIDTH / blocks.length;
  const bottoms = blocks.map(([heading, ...lines], index) => {
    pdf.font(BOLD).text(heading ?? '', MARGIN + index * width, top);
    return pdf
      .font(REGULAR)
      .text(lines.filter(Boolean).join('\n'), { width: width - 20, lineGap: 2 }).y;
  });
  pdf.x = MARGIN;
  pdf.y = Math.max(...bottoms) + 20;
}

function writePaymentCode(pdf: Pdf, order: Order) {
  const { size, path, standard } = paymentCode({
    ...BANK_ACCOUNT,
    amount: owedOn(order),
    currency: order.currencyCode,
    variableSymbol: order.variableSymbol,
  });
  const top = pdf.font(BOLD).text(standard).font(REGULAR).y;
  pdf
    .save()
    .translate(MARGIN, top)
    .scale(QR_SIZE / size)
    .path(path)
    .fill('black')
    .restore();
  pdf.y = top + QR_SIZE + 10;
}

function writeLines(pdf: Pdf, kind: InvoiceKind, order: Order) {
  const money = (amount?: number) => (amount === undefined ? '' : formatMoney(amount, order));
  const gross = order.priceWithVat ?? order.priceWithoutVat;

  function writeRow(font: string, [label = '', ...figures]: string[]) {
    const top = pdf.y;
    const bottom = pdf.font(font).text(label, MARGIN, top, { width: 165 }).y;
    figures.forEach((figure, index) => {
      pdf.text(figure, MARGIN + 165 + index * 82.5, top, { width: 82.5, align: 'right' });
    });
    pdf
      .moveTo(MARGIN, bottom + 4)
      .lineTo(MARGIN + WIDTH, bottom + 4)
      .lineWidth(0.25)
      .stroke();
    pdf.x = MARGIN;
    pdf.y = bottom + 10;
  }

  writeRow(BOLD, ['Položka', 'Množství', 'Bez DPH', 'Sazba DPH', 'S DPH']);
  for (const line of order.lines) {
    writeRow(REGULAR, [
      line.name ?? line.productCode,
      formatNumber(line.quantity ?? 1),
      money(line.priceWithoutVat),
      `${line.vatRate ?? 0} %`,
      money(line.priceWithVat),
    ]);
  }
  writeRow(REGULAR, ['Základ daně', '', '', '', money(order.priceWithoutVat)]);
  writeRow(REGULAR, ['DPH', '', '', '', money(subtractMoney(gross, order.priceWithoutVat))]);
  const isDue = kind === 'proforma' && isOpen(order);
  if (isDue && paidOn(order)) writeRow(REGULAR, ['Uhrazeno', '', '', '', money(-paidOn(order))]);
  const total = isDue ? ['Celkem k úhradě', money(owedOn(order))] : ['Celkem', money(gross)];
  writeRow(BOLD, total.toSpliced(1, 0, '', '', ''));
  pdf.moveDown();
}
