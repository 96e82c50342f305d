import { createRequire } from 'node:module';
import { arrayBuffer } from 'node:stream/consumers';

import PdfDocument from 'pdfkit';

import type { BillingDetails, Order } from '@/api/generated/model';
import { formatDate, formatNumber } from '@/lib/format';
import { formatMoney, subtractMoney } from '@/lib/money';
import { isOpen } from '@/lib/orders';
import { paymentCode } from '@/lib/qr-payment';

import { BANK_ACCOUNT } from './bank-account';
import type { DocumentKind } from './numbering';

type Pdf = PDFKit.PDFDocument;

// The fonts built into PDF readers lack ř, ů and ě.
const fontFile = (name: string) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);
const REGULAR = fontFile('DejaVuSans');
const BOLD = fontFile('DejaVuSans-Bold');

const MARGIN = 50;
const WIDTH = 495;

const SUPPLIER: BillingDetails = {
  name: 'Validesk Sandbox s.r.o.',
  street: 'Zkušební 1',
  zip: '110 00',
  city: 'Praha',
  country: 'CZ',
};
const QR_SIZE = 120;

export function renderPdf(kind: DocumentKind, number: string, order: Order) {
  const title = `${kind === 'invoice' ? 'Faktura – daňový doklad' : 'Zálohová faktura'} ${number}`;
  const pdf = new PdfDocument({ size: 'A4', margin: MARGIN, lang: 'cs', info: { Title: title } });

  pdf.font(BOLD).fontSize(17).text(title);
  pdf.font(REGULAR).fontSize(9).text('Zkušební doklad ze sandboxu. Neplaťte jej.').moveDown(2);
  writeColumns(
    pdf,
    ['Dodavatel', ...partyLines(SUPPLIER)],
    ['Odběratel', ...partyLines(order.billing)],
  );
  writeColumns(pdf, ['Doklad', ...dateLines(kind, order)], ['Platba', ...paymentLines(order)]);
  writeLines(pdf, kind, order);

  if (order.reverseCharge) pdf.text('Daň odvede zákazník (reverse charge).').moveDown();
  if (kind === 'proforma') pdf.text('Zálohová faktura není daňový doklad.').moveDown();
  if (kind === 'proforma' && isOpen(order)) writePaymentCode(pdf, order);
  if (order.note) pdf.font(BOLD).text('Poznámka').font(REGULAR).text(order.note);

  pdf.end();
  return arrayBuffer(pdf);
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

function dateLines(kind: DocumentKind, order: Order): Line[] {
  const dated = (label: string, instant: Line) => instant && `${label}: ${formatDate(instant)}`;
  const dates =
    kind === 'invoice'
      ? [
          dated('Datum vystavení', order.invoiceIssuedAt),
          dated('Datum zdanitelného plnění', order.paidAt),
        ]
      : [dated('Datum vystavení', order.createdAt), dated('Datum splatnosti', order.dueAt)];
  return [order.number && `Objednávka: ${order.number}`, ...dates];
}

const paymentLines = (order: Order): Line[] => [
  `Způsob úhrady: ${order.paymentMethod === 'card' ? 'kartou' : 'převodem'}`,
  `Účet: ${BANK_ACCOUNT.number}`,
  `IBAN: ${BANK_ACCOUNT.iban.replace(/.{4}(?=.)/g, '$& ')}`,
  order.variableSymbol && `Variabilní symbol: ${order.variableSymbol}`,
];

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

function writePaymentCode(
  pdf: Pdf,
  { priceWithVat, priceWithoutVat, currencyCode: currency, variableSymbol }: Order,
) {
  const { size, path } = paymentCode({
    iban: BANK_ACCOUNT.iban,
    amount: priceWithVat ?? priceWithoutVat,
    currency,
    variableSymbol,
  });
  const top = pdf.font(BOLD).text('QR Platba').font(REGULAR).y;
  pdf
    .save()
    .translate(MARGIN, top)
    .scale(QR_SIZE / size)
    .path(path)
    .fill('black')
    .restore();
  pdf.y = top + QR_SIZE + 10;
}

function writeLines(pdf: Pdf, kind: DocumentKind, order: Order) {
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
  writeRow(BOLD, [kind === 'invoice' ? 'Celkem' : 'Celkem k úhradě', '', '', '', money(gross)]);
  pdf.moveDown();
}
