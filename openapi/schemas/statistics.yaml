PeriodTotals:
  description: '`lastWeek` is the last 7 days and `lastMonth` the last 30, both with today.'
  type: object
  required: [today, yesterday, lastWeek, lastMonth]
  properties:
    today: { type: number, examples: [120] }
    yesterday: { type: number, examples: [340] }
    lastWeek: { type: number, examples: [2100] }
    lastMonth: { type: number, examples: [9400] }

TrafficTiles:
  type: object
  required: [requests, credits]
  properties:
    requests: { $ref: '#/PeriodTotals' }
    credits: { $ref: '#/PeriodTotals' }

Income:
  description: The prices without VAT of the orders paid in a period. Currencies are never added up.
  type: object
  required: [czk, eur]
  properties:
    czk: { $ref: '../common.yaml#/schemas/Amount' }
    eur: { $ref: '../common.yaml#/schemas/Amount' }

SalesDay:
  type: object
  required: [orders, income]
  properties:
    orders: { $ref: '../common.yaml#/schemas/Quantity' }
    income: { $ref: '#/Income' }

SalesTiles:
  type: object
  required: [orders, income]
  x-assumed: [days]
  properties:
    days:
      description: The 60 days that end with yesterday, oldest first.
      type: array
      items: { $ref: '#/SalesDay' }
    orders: { $ref: '#/PeriodTotals' }
    income:
      type: object
      required: [today, yesterday, lastWeek, lastMonth]
      properties:
        today: { $ref: '#/Income' }
        yesterday: { $ref: '#/Income' }
        lastWeek: { $ref: '#/Income' }
        lastMonth: { $ref: '#/Income' }

TopProject:
  type: object
  required: [name]
  x-assumed: [id]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [E-shop Pekárna Dvořák] }
    count: { $ref: '../common.yaml#/schemas/Quantity' }
    credits: { $ref: '../common.yaml#/schemas/Credits' }

TopProjectPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/TopProject' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

HourlyUsage:
  description: Three lists of one length. The day the clocks change has 23 or 25 hours.
  type: object
  required: [hours, requests, credits]
  properties:
    hours:
      type: array
      items: { type: integer, minimum: 0, maximum: 23, examples: [9] }
    requests:
      type: array
      items: { $ref: '../common.yaml#/schemas/Quantity' }
    credits:
      type: array
      items: { $ref: '../common.yaml#/schemas/Credits' }

UsageChart:
  type: object
  required: [labels, datasets]
  properties:
    labels:
      type: array
      items: { type: string, format: date, examples: ['2026-07-15'] }
    datasets:
      type: array
      items: { $ref: '#/UsageDataset' }

UsageDataset:
  type: object
  required: [label, data]
  properties:
    label: { type: string, enum: [Requests, Credits] }
    data:
      type: array
      items: { type: number, examples: [340] }

UsageGraph:
  description: Requests by the start of their day, in epoch milliseconds.
  type: object
  additionalProperties: { type: integer, minimum: 0 }
  examples: [{ '1784066400000': 340 }]

ValidationResult:
  type: [object, 'null']
  x-assumed: [data, reason]
  properties:
    isValid: { type: boolean }
    reason:
      { description: Why it is not valid., type: string, examples: [No such street in this town] }
    data:
      description: The values as the service knows them.
      type: object
      additionalProperties: true
      examples: [{ street: Křížová 12, city: Brno }]

ValidationRequest:
  type: object
  required: [dateTime, request, response]
  x-assumed: [id, project]
  properties:
    project: { $ref: 'orders.yaml#/OrderProject' }
    id: { $ref: '../common.yaml#/schemas/Id' }
    dateTime: { $ref: '../common.yaml#/schemas/Timestamp' }
    client:
      type: object
      properties:
        ip: { type: string, examples: [192.0.2.10] }
    source:
      type: object
      properties:
        url: { type: string, examples: ['https://pekarna-dvorak.example/kosik'] }
    request:
      type: object
      required: [code]
      properties:
        code: { type: string, examples: [address.validate] }
        query:
          type: object
          additionalProperties: true
          examples: [{ street: Křížová 12, city: Brno }]
    response:
      type: object
      properties:
        result: { $ref: '#/ValidationResult' }
        resultCorrected: { $ref: '#/ValidationResult' }
    billing:
      type: object
      properties:
        price: { $ref: '../common.yaml#/schemas/Credits' }
        services:
          type: array
          items:
            type: object
            required: [id, code]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              code: { $ref: '../common.yaml#/schemas/ServiceCode' }

ValidationRequestPage:
  type: object
  required: [data, pagination]
  x-assumed: [since]
  properties:
    since:
      description: Sent if requests from before this time match too, but were not looked at.
      $ref: '../common.yaml#/schemas/Timestamp'
    data:
      type: array
      items: { $ref: '#/ValidationRequest' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

ValidationRequestFilter:
  type: object
  properties:
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    service: { $ref: '../common.yaml#/schemas/ServiceCode' }
    validity: { $ref: '#/Validity' }
    ip: { type: string, examples: [192.0.2.10] }
    dateFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    dateTo: { $ref: '../common.yaml#/schemas/Timestamp' }

Validity:
  description: '`corrected` was not valid as it was sent, and is valid after correction.'
  type: string
  enum: [valid, corrected, invalid]
