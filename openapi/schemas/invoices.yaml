InvoiceKind: { type: string, enum: [invoice, proforma, credit-note] }

InvoiceAmounts:
  type: object
  required: [kind, currencyCode, currencySign, currencySignIsBefore, priceWithoutVat]
  properties:
    kind: { $ref: '#/InvoiceKind' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    priceWithoutVat: { $ref: '../common.yaml#/schemas/Amount' }
    vat: { $ref: '../common.yaml#/schemas/Amount' }
    priceWithVat: { $ref: '../common.yaml#/schemas/Amount' }

Invoice:
  description: One of an order's documents. A credit note's amounts are negative.
  allOf:
    - $ref: '#/InvoiceAmounts'
    - type: object
      required: [id, number, link, order, issuedAt]
      x-assumed:
        [isCanceled, taxDate, billing, lines, reverseCharge, exchangeRate, corrects, reason]
      properties:
        id: { $ref: '../common.yaml#/schemas/Id' }
        number: { type: string, examples: ['202600042'] }
        link:
          description: As an order's `invoiceLink`.
          x-file: true
          type: string
          examples: [/api/documents/invoices/42]
        order: { $ref: 'orders.yaml#/OrderName' }
        customer: { $ref: 'customers.yaml#/CustomerName' }
        company: { type: string, examples: [Pekárna Dvořák s.r.o.] }
        ic: { type: [string, 'null'], examples: ['25123891'] }
        issuedAt: { $ref: '../common.yaml#/schemas/Timestamp' }
        dueAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
        paidAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
        isCanceled:
          description: A proforma of a canceled order. It is no longer due. An invoice stays valid.
          type: boolean
        taxDate:
          description: The date of the supply or correction. A proforma has none, and gives `issuedAt`.
          $ref: '../common.yaml#/schemas/Timestamp'
        billing: { $ref: 'customers.yaml#/BillingDetails' }
        lines:
          type: array
          items: { $ref: 'orders.yaml#/OrderLine' }
        reverseCharge: { type: boolean }
        exchangeRate: { description: Crowns for one euro., type: number, examples: [24.5] }
        corrects:
          {
            description: The number of a credit note's invoice.,
            type: string,
            examples: ['202600042'],
          }
        reason: { $ref: '../common.yaml#/schemas/Reason' }

InvoiceTotals:
  description: The sums of one kind in one currency.
  allOf:
    - $ref: '#/InvoiceAmounts'
    - type: object
      required: [count]
      properties:
        count: { $ref: '../common.yaml#/schemas/Quantity' }

InvoicePage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Invoice' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }
    totals:
      description: Over all that the search and the filter find, on any page, except what is canceled.
      type: array
      items: { $ref: '#/InvoiceTotals' }

InvoiceSort: { type: string, enum: [number, company, issuedAt, priceWithoutVat] }

InvoiceFilter:
  type: object
  properties:
    kind: { $ref: '#/InvoiceKind' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    customerId: { $ref: '../common.yaml#/schemas/Id' }
    issuedFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    issuedTo: { $ref: '../common.yaml#/schemas/Timestamp' }
    taxFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    taxTo: { $ref: '../common.yaml#/schemas/Timestamp' }
