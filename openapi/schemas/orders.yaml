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
      type: [string, 'null']
      examples: [/api/documents/invoices/42]
    proformaNumber: { type: [string, 'null'], examples: [ZF2026100042] }
    proformaLink:
      description: As `invoiceLink`.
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

OrderPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Order' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

BankAccount:
  description: Where a transfer goes.
  type: object
  required: [iban]
  properties:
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
  x-assumed: [productId, name, quantity, vatRate, priceWithoutVat, priceWithVat]
  properties:
    productCode: { type: string, examples: [web_standard] }
    productId: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Web Standard] }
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
