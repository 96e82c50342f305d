TransferState: { type: string, enum: [waiting, matched, returned, set-aside, reversed] }

NewTransfer:
  type: object
  required: [bankReference, bookedAt, amount, currencyCode]
  properties:
    bankReference: { type: string, minLength: 1, maxLength: 100, examples: ['26871234567'] }
    bookedAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    amount:
      description: Negative for a reversal.
      $ref: '../common.yaml#/schemas/Amount'
    currencyCode:
      { description: Any ISO 4217 code., type: string, minLength: 3, maxLength: 3, examples: [CZK] }
    variableSymbol: { type: string, examples: ['2026100042'] }
    payerName: { type: string, examples: [Pekárna Dvořák s.r.o.] }
    payerAccount: { type: string, examples: [1000000005/0100] }
    message: { type: string, examples: [Platba za web] }

NewTransfers:
  type: object
  required: [transfers]
  properties:
    transfers:
      type: array
      minItems: 1
      maxItems: 500
      items: { $ref: '#/NewTransfer' }

Transfer:
  allOf:
    - $ref: '#/NewTransfer'
    - type: object
      required: [id, state, currencySign, currencySignIsBefore, remaining, orders]
      properties:
        id: { $ref: '../common.yaml#/schemas/Id' }
        state: { $ref: '#/TransferState' }
        currencySign: { type: string, examples: [Kč] }
        currencySignIsBefore: { type: boolean }
        remaining:
          description: What is neither on an order nor returned.
          $ref: '../common.yaml#/schemas/Amount'
        orders:
          description: Those that it paid. For a reversal, those that the reversed transfer paid.
          type: array
          items: { $ref: 'orders.yaml#/OrderName' }
        isBeingReversed:
          description: A reversal of it waits, so it can be neither matched nor returned.
          type: boolean
        hasOriginal: { description: Whether a reversal's transfer was found., type: boolean }
        note: { $ref: '../common.yaml#/schemas/Reason' }
        decidedBy: { type: string, examples: [Alena Králová] }

TransferPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Transfer' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

TransferSort: { type: string, enum: [bookedAt, amount] }

TransferFilter:
  type: object
  properties:
    state: { $ref: '#/TransferState' }
    bookedFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    bookedTo: { $ref: '../common.yaml#/schemas/Timestamp' }

TransferShare:
  type: object
  required: [orderId, amount]
  properties:
    orderId: { $ref: '../common.yaml#/schemas/Id' }
    amount:
      description: In the order's currency. An order in another currency takes all that is left.
      $ref: 'orders.yaml#/PositiveAmount'

TransferShares:
  type: object
  required: [shares]
  properties:
    shares:
      type: array
      minItems: 1
      maxItems: 20
      items: { $ref: '#/TransferShare' }

TransferReturn:
  type: object
  required: [reason]
  properties:
    reason: { $ref: '../common.yaml#/schemas/Reason' }
    iban: { $ref: 'orders.yaml#/PayeeIban' }
    amount:
      description: What staff saw as remaining. If that has changed, the answer is 409.
      $ref: '../common.yaml#/schemas/Amount'
