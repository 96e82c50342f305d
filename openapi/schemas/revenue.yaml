Revenue:
  type: object
  required: [currencyCode, months, products, unpaid]
  properties:
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    months:
      description: Oldest first. The last is the current month, up to now.
      type: array
      items: { $ref: '#/RevenueMonth' }
    products:
      description: The income of those months by product, the largest first.
      type: array
      items: { $ref: '#/ProductIncome' }
    unpaid:
      description: The orders that wait for payment now, by the days since they were due.
      type: array
      items: { $ref: '#/UnpaidAge' }

RevenueMonth:
  description: >-
    MRR is the monthly price, without VAT and after discounts, of the paid plans that run. A plan
    counts for 14 days past its end, so that a late renewal is no churn. The five movements compare
    each customer's MRR at the month's end with that at its start, and add up to the change in
    `mrr`. `contraction` and `churn` are negative.
  type: object
  required: [month, mrr, new, expansion, reactivation, contraction, churn, income, demos, paidDemos]
  properties:
    month: { type: string, pattern: '^[0-9]{4}-[0-9]{2}$', examples: ['2026-07'] }
    mrr: { $ref: '../common.yaml#/schemas/Amount' }
    new: { $ref: '../common.yaml#/schemas/Amount' }
    expansion: { $ref: '../common.yaml#/schemas/Amount' }
    reactivation: { $ref: '../common.yaml#/schemas/Amount' }
    contraction: { $ref: '../common.yaml#/schemas/Amount' }
    churn: { $ref: '../common.yaml#/schemas/Amount' }
    income:
      description: Invoices less credit notes, without VAT, by their tax date.
      $ref: '../common.yaml#/schemas/Amount'
    demos:
      description: The projects created in the month that had a demo, whatever their currency.
      $ref: '../common.yaml#/schemas/Quantity'
    paidDemos:
      description: Those of them that have paid for a tariff since.
      $ref: '../common.yaml#/schemas/Quantity'

ProductIncome:
  type: object
  required: [productCode, income]
  properties:
    productCode: { type: string, examples: [web_standard] }
    name: { type: string, examples: [Web Standard] }
    nameCs: { type: string, examples: [Web Standard] }
    income: { $ref: '../common.yaml#/schemas/Amount' }

UnpaidAge:
  type: object
  required: [leastDaysLate, mostDaysLate, count, amount]
  properties:
    leastDaysLate:
      description: Null for the orders that are not overdue.
      type: [integer, 'null']
      examples: [8]
    mostDaysLate:
      description: Null for the oldest.
      type: [integer, 'null']
      examples: [30]
    count: { $ref: '../common.yaml#/schemas/Quantity' }
    amount:
      description: What remains to be paid, with VAT.
      $ref: '../common.yaml#/schemas/Amount'
