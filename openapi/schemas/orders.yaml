OrderStatus:
  description: '`new` and `waiting-payment` are open, and can become `done` (paid) or `canceled`.'
  type: string
  enum: [new, waiting-payment, done, canceled]

OrderType:
  description: "`request` bills the requests over a plan's limit."
  type: string
  enum: [plan, package, request, custom]

PaymentMethod: { type: string, enum: [transfer, card] }

Order:
  type: object
  required:
    - id
    - lines
    - currencyCode
    - currencySign
    - currencySignIsBefore
    - priceWithoutVat
    - status
    - type
    - paymentMethod
    - createdAt
    - seen
  x-assumed:
    [
      number,
      priceWithVat,
      reverseCharge,
      variableSymbol,
      dueAt,
      invoiceIssuedAt,
      note,
      customer,
      project,
      projectState,
      billing,
      remindedAt,
      bankAccount,
      payments,
      discount,
      paidAmount,
      writtenOff,
      refundedAmount,
      invoiceTaxDate,
      corrections,
    ]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    number: { type: string, examples: [OBJ-100042] }
    status:
      description: An `OrderStatus`. Old orders hold other values, which show as they are.
      type: string
      examples: [waiting-payment]
    type: { $ref: '#/OrderType' }
    paymentMethod: { $ref: '#/PaymentMethod' }
    seen: { type: boolean }
    lines:
      type: array
      items: { $ref: '#/OrderLine' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    priceWithoutVat: { $ref: '../common.yaml#/schemas/Amount' }
    priceWithVat: { $ref: '../common.yaml#/schemas/Amount' }
    reverseCharge: { description: The buyer accounts for the VAT., type: boolean }
    variableSymbol:
      description: Ties a bank transfer to the order. Without it, the proforma number's digits do.
      type: string
      examples: ['2026100042']
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    dueAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    paidAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    invoiceNumber: { type: [string, 'null'], examples: ['202600042'] }
    invoiceIssuedAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    invoiceLink:
      description: Where the PDF is, absolute or relative to the API base. It takes the access token.
      x-file: true
      type: [string, 'null']
      examples: [/api/documents/invoices/42]
    proformaNumber: { type: [string, 'null'], examples: [ZF2026100042] }
    proformaLink:
      description: As `invoiceLink`.
      x-file: true
      type: [string, 'null']
      examples: [/api/documents/proformas/42]
    note: { description: The note on the invoice., type: string, examples: [Objednávka 17/2026] }
    customer: { $ref: '#/OrderCustomer' }
    project: { $ref: '#/OrderProject' }
    projectState: { $ref: '#/ProjectState' }
    billing: { $ref: 'customers.yaml#/BillingDetails' }
    remindedAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    bankAccount: { $ref: '#/BankAccount' }
    payments:
      type: array
      items: { $ref: '#/Payment' }
    discount: { $ref: '#/Discount' }
    paidAmount:
      description: The sum of its received payments. A server that sends it takes part payments.
      $ref: '../common.yaml#/schemas/Amount'
    writtenOff:
      description: What was still missing when it was closed as paid.
      $ref: '../common.yaml#/schemas/Amount'
    refundedAmount:
      description: With VAT. A server that sends it takes refunds.
      $ref: '../common.yaml#/schemas/Amount'
    invoiceTaxDate:
      description: The invoice's tax date, where it is not `paidAt`.
      $ref: '../common.yaml#/schemas/Timestamp'
    corrections:
      description: Its credit notes and the invoices that they cancelled, oldest first.
      type: array
      items: { $ref: '#/Correction' }

OrderPage:
  type: object
  required: [data, pagination]
  x-assumed: [sums]
  properties:
    data:
      type: array
      items: { $ref: '#/Order' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }
    sums:
      description: The prices without VAT of the matching orders on all pages, in each currency.
      type: array
      items: { $ref: '../common.yaml#/schemas/Sum' }

BankAccount:
  description: Where a transfer goes.
  type: object
  required: [iban]
  x-assumed: [holder]
  properties:
    holder: { description: An EPC code needs it., type: string, examples: [Validesk s.r.o.] }
    number: { type: string, examples: [19-2000145399/0800] }
    iban: { type: string, examples: [CZ6508000000192000145399] }

OrderName:
  type: object
  required: [id]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    number: { type: string, examples: [OBJ-100042] }

OrderLine:
  type: object
  required: [productCode]
  x-assumed: [productId, name, nameCs, quantity, vatRate, priceWithoutVat, priceWithVat]
  properties:
    productCode: { type: string, examples: [web_standard] }
    productId: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Web Standard] }
    nameCs: { description: The name in Czech., type: string, examples: [Web Standard] }
    quantity: { $ref: '../common.yaml#/schemas/Quantity' }
    vatRate: { description: In per cent., type: number, examples: [21] }
    priceWithoutVat: { $ref: '../common.yaml#/schemas/Amount' }
    priceWithVat: { $ref: '../common.yaml#/schemas/Amount' }

OrderCustomer:
  type: object
  required: [id, name]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Jana Dvořáková] }
    email: { $ref: '../common.yaml#/schemas/Email' }
    phone: { type: string, examples: ['+420777123456'] }

OrderProject:
  type: object
  required: [id, name]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [E-shop Pekárna Dvořák] }
    type: { $ref: '../common.yaml#/schemas/ProjectType' }
    url: { type: string, examples: ['https://pekarna-dvorak.example'] }

ProjectState:
  description: What has become of an order's project. An order stays when its project is deleted.
  type: string
  enum: [active, archived, deleted]

PaymentStatus: { type: string, enum: [pending, paid, failed, canceled] }

Payment:
  type: object
  required: [hash, status]
  x-assumed: [transferId, payerAccount]
  properties:
    hash:
      description: Names the payment in `markPaymentAsPaid`.
      type: string
      examples: [9f2c4e1ab07d4c55]
    status: { $ref: '#/PaymentStatus' }
    method: { $ref: '#/PaymentMethod' }
    amount: { $ref: '../common.yaml#/schemas/Amount' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    paidAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    bankReference: { type: string, examples: ['26871234567'] }
    confirmedBy:
      description: The staff member who marked it as paid.
      type: string
      examples: [Alena Králová]
    transferId:
      description: The transfer in the inbox that it was taken from.
      $ref: '../common.yaml#/schemas/Id'
    payerAccount: { type: string, examples: [1000000005/0100] }

OrderSort:
  type: string
  enum:
    - number
    - createdAt
    - customer
    - project
    - priceWithoutVat
    - paymentMethod
    - variableSymbol
    - dueAt
    - paidAt
    - status

OrderFilter:
  type: object
  properties:
    status: { $ref: '#/OrderStatus' }
    paymentMethod: { $ref: '#/PaymentMethod' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    type: { $ref: '#/OrderType' }
    seen: { type: boolean }
    overdue: { description: 'Open, and due before today.', type: boolean }
    customerId: { $ref: '../common.yaml#/schemas/Id' }
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    productCode:
      { description: One of its lines has this code., type: string, examples: [web_standard] }
    createdFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdTo: { $ref: '../common.yaml#/schemas/Timestamp' }
    dueFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    dueTo: { $ref: '../common.yaml#/schemas/Timestamp' }
    paidFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    paidTo: { $ref: '../common.yaml#/schemas/Timestamp' }

InvoiceNote:
  type: object
  required: [note]
  properties:
    note: { type: string, maxLength: 500, examples: [Objednávka 17/2026] }

SeenFlag:
  type: object
  required: [seen]
  properties:
    seen: { type: boolean }

PaymentConfirmation:
  type: object
  required: [orderId, hash]
  x-assumed: [paidAt, amount, bankReference]
  properties:
    orderId: { $ref: '../common.yaml#/schemas/Id' }
    hash: { type: string, minLength: 1, examples: [9f2c4e1ab07d4c55] }
    paidAt:
      description: When the money arrived, from the order's day to today. The default is now.
      type: string
      format: date-time
      examples: ['2026-07-15T10:00:00Z']
    amount:
      description: What arrived, in the order's currency. The default is the price with VAT.
      type: number
      exclusiveMinimum: 0
      maximum: 1000000000
      examples: [1803.51]
    bankReference: { type: string, maxLength: 100, examples: ['26871234567'] }

PositiveAmount: { type: number, exclusiveMinimum: 0, maximum: 1000000000, examples: [100] }

Reasoned:
  type: object
  required: [reason]
  properties:
    reason: { $ref: '../common.yaml#/schemas/Reason' }

WriteOff:
  type: object
  required: [reason]
  properties:
    reason: { $ref: '../common.yaml#/schemas/Reason' }
    amount:
      description: What staff saw as remaining. If that has changed, the answer is 409.
      $ref: '../common.yaml#/schemas/Amount'

Offer:
  type: object
  required: [currencyCode, currencySign, currencySignIsBefore, vatRate, products]
  properties:
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    vatRate: { description: 0 under reverse charge., type: number, examples: [21] }
    customer: { $ref: '#/OrderCustomer' }
    billing: { $ref: 'customers.yaml#/BillingDetails' }
    products:
      type: array
      items: { $ref: '#/OfferedProduct' }
    suggestedProductId:
      description: The project's last paid product, or else the cheapest.
      $ref: '../common.yaml#/schemas/Id'

OfferedProduct:
  type: object
  required: [id, name, price]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Web Standard] }
    nameCs: { type: string, examples: [Web Standard] }
    price:
      description: Of one, without VAT.
      $ref: '../common.yaml#/schemas/Amount'

Discount:
  description: It is taken off each line, before VAT.
  type: object
  required: [percent, reason]
  properties:
    percent: { type: number, exclusiveMinimum: 0, maximum: 99, examples: [10] }
    reason: { $ref: '../common.yaml#/schemas/Reason' }

SaleItem:
  type: object
  required: [productId, quantity]
  properties:
    productId: { $ref: '../common.yaml#/schemas/Id' }
    quantity: { type: integer, minimum: 1, maximum: 120, examples: [1] }

Sale:
  type: object
  required: [projectId, items, dueAt]
  properties:
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    items:
      type: array
      minItems: 1
      maxItems: 10
      items: { $ref: '#/SaleItem' }
    discount: { $ref: '#/Discount' }
    dueAt:
      {
        description: Today or later.,
        type: string,
        format: date-time,
        examples: ['2036-07-29T10:00:00Z'],
      }
    priceWithVat:
      description: The total that staff saw.
      $ref: '../common.yaml#/schemas/Amount'
    sendsProforma: { description: Emails the proforma to the customer., type: boolean }

PartPayment:
  type: object
  required: [amount]
  properties:
    amount: { $ref: '#/PositiveAmount' }
    paidAt:
      description: From the order's day to today. The default is now.
      $ref: '../common.yaml#/schemas/Timestamp'
    bankReference: { type: string, maxLength: 100, examples: ['26871234567'] }

PaymentMove:
  type: object
  required: [hash, reason]
  properties:
    hash: { type: string, minLength: 1, examples: [9f2c4e1ab07d4c55] }
    toOrderId: { $ref: '../common.yaml#/schemas/Id' }
    reason: { $ref: '../common.yaml#/schemas/Reason' }

Refund:
  type: object
  required: [amount, reason]
  properties:
    amount:
      description: With VAT. All refunds together are at most what was both invoiced and paid.
      $ref: '#/PositiveAmount'
    reason: { $ref: '../common.yaml#/schemas/Reason' }
    endsGrants: { description: Ends the order's tariffs and credits now., type: boolean }
    iban: { $ref: '#/PayeeIban' }

PayeeIban:
  description: Where the money goes. Without it, the payment is made by hand, as a card's refund is.
  type: string
  maxLength: 34
  examples: [CZ6508000000192000145399]

Reissue:
  type: object
  required: [billing, reason]
  properties:
    billing: { $ref: 'customers.yaml#/BillingDetails' }
    reason: { $ref: '../common.yaml#/schemas/Reason' }

Correction:
  description: A tax document as it was issued. A credit note's amounts are negative.
  type: object
  required: [id, kind, number, link, issuedAt, taxDate, lines, priceWithoutVat, priceWithVat]
  properties:
    id:
      description: As in the list of invoices.
      $ref: '../common.yaml#/schemas/Id'
    kind: { type: string, enum: [invoice, credit-note] }
    number: { type: string, examples: [D202600001] }
    link:
      description: As `invoiceLink`.
      x-file: true
      type: string
      examples: [/api/documents/corrections/42/1]
    issuedAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    taxDate: { $ref: '../common.yaml#/schemas/Timestamp' }
    billing: { $ref: 'customers.yaml#/BillingDetails' }
    lines:
      type: array
      items: { $ref: '#/OrderLine' }
    priceWithoutVat: { $ref: '../common.yaml#/schemas/Amount' }
    priceWithVat: { $ref: '../common.yaml#/schemas/Amount' }
    paymentMethod: { $ref: '#/PaymentMethod' }
    note: { type: string, examples: [Objednávka 17/2026] }
    corrects: { description: The invoice's number., type: string, examples: ['202600042'] }
    reason: { $ref: '../common.yaml#/schemas/Reason' }
