OutgoingKind: { type: string, enum: [payout, refund, return] }

OutgoingState: { type: string, enum: [due, batched, paid] }

OutgoingPayment:
  type: object
  required:
    [id, kind, state, createdAt, payee, amount, currencyCode, currencySign, currencySignIsBefore]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    kind: { $ref: '#/OutgoingKind' }
    state: { $ref: '#/OutgoingState' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    payee: { type: string, examples: [Pekárna Dvořák s.r.o.] }
    iban: { $ref: 'orders.yaml#/PayeeIban' }
    variableSymbol: { type: string, examples: ['900042'] }
    amount: { $ref: '../common.yaml#/schemas/Amount' }
    currencyCode: { type: string, examples: [CZK] }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    order: { $ref: 'orders.yaml#/OrderName' }
    payoutId: { $ref: '../common.yaml#/schemas/Id' }
    isPartnerSuspended: { type: boolean }
    batchId:
      description: The last batch that held it. For one that is due, that batch was cancelled.
      $ref: '../common.yaml#/schemas/Id'

OutgoingPaymentPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/OutgoingPayment' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

OutgoingPaymentSort: { type: string, enum: [createdAt, amount] }

OutgoingPaymentFilter:
  type: object
  properties:
    state: { $ref: '#/OutgoingState' }
    kind: { $ref: '#/OutgoingKind' }

BatchState: { type: string, enum: [open, paid, canceled] }

PaymentBatch:
  type: object
  required:
    [
      id,
      state,
      createdAt,
      payer,
      amount,
      currencyCode,
      currencySign,
      currencySignIsBefore,
      payments,
    ]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    state: { $ref: '#/BatchState' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdBy: { type: string, examples: [Alena Králová] }
    payer: { $ref: 'orders.yaml#/BankAccount' }
    amount: { $ref: '../common.yaml#/schemas/Amount' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    payments:
      type: array
      items: { $ref: '#/OutgoingPayment' }

PaymentBatchPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/PaymentBatch' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

PaymentBatchSort: { type: string, enum: [createdAt] }

PaymentBatchFilter:
  type: object
  properties:
    state: { $ref: '#/BatchState' }

NewPaymentBatch:
  type: object
  required: [paymentIds]
  properties:
    paymentIds:
      type: array
      minItems: 1
      maxItems: 500
      items: { $ref: '../common.yaml#/schemas/Id' }
