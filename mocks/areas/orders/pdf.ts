import { createRequire } from 'node:module';
import { arrayBuffer } from 'node:stream/consumers';

import PdfDocument from 'pdfkit';

import type { BillingDetails, Order } from '@/api/generated/model';
import { formatDate, formatNumber } from '@/lib/format';
import { CURRENCIES, formatMoney, subtractMoney, toMinorUnits } from '@/lib/money';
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
  ic: '12345679',
  dic: 'CZ12345679',
};
/** A real invoice takes the national bank's rate of its day. */
const CZK_PER_EUR = 24.5;
const QR_SIZE = 120;

export function renderPdf(kind: DocumentKind, number: string, order: Order) {
  const isCanceled = kind === 'proforma' && order.status === 'canceled';
  const name = kind === 'invoice' ? 'Faktura – daňový doklad' : 'Zálohová faktura';
  const title = `${isCanceled ? 'STORNO – ' : ''}${name} ${number}`;
  const pdf = new PdfDocument({ size: 'A4', margin: MARGIN, lang: 'cs', info: { Title: title } });

  pdf.font(BOLD).fontSize(17).text(title);
  pdf.font(REGULAR).fontSize(9).text('Zkušební doklad ze sandboxu. Neplaťte jej.').moveDown(2);
  if (isCanceled) pdf.font(BOLD).text('Objednávka byla stornována. Nic nehraďte.').moveDown(2);
  writeColumns(
    pdf,
    ['Dodavatel', ...partyLines(SUPPLIER)],
    ['Odběratel', ...partyLines(order.billing)],
  );
  const payment = isCanceled ? ['Stornováno'] : paymentLines(order);
  writeColumns(pdf, ['Doklad', ...dateLines(kind, order)], ['Platba', ...payment]);
  writeLines(pdf, order);

  pdf.font(REGULAR);
  if (kind === 'invoice' && order.currencyCode === 'EUR') pdf.text(taxInCrowns(order)).moveDown();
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
      : [
          dated('Datum vystavení', order.createdAt),
          dated('Datum splatnosti', order.status === 'canceled' ? null : order.dueAt),
        ];
  return [order.number && `Objednávka: ${order.number}`, ...dates];
}

const paymentLines = (order: Order): Line[] => [
  `Způsob úhrady: ${order.paymentMethod === 'card' ? 'kartou' : 'převodem'}`,
  `Účet: ${BANK_ACCOUNT.number}`,
  `IBAN: ${BANK_ACCOUNT.iban.replace(/.{4}(?=.)/g, '$& ')}`,
  order.variableSymbol && `Variabilní symbol: ${order.variableSymbol}`,
];

/** The VAT Act asks for the tax in crowns, whatever the invoice's currency. */
function taxInCrowns({ priceWithoutVat, priceWithVat = priceWithoutVat }: Order) {
  const crowns = (euros: number) =>
    formatMoney(Math.round(toMinorUnits(euros) * CZK_PER_EUR) / 100, CURRENCIES.CZK);
  return [
    `Kurz: 1 € = ${crowns(1)}`,
    `Základ daně v Kč: ${crowns(priceWithoutVat)}`,
    `DPH v Kč: ${crowns(subtractMoney(priceWithVat, priceWithoutVat))}`,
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

function writeLines(pdf: Pdf, order: Order) {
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
  writeRow(BOLD, [isOpen(order) ? 'Celkem k úhradě' : 'Celkem', '', '', '', money(gross)]);
  pdf.moveDown();
}
