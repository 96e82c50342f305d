MessageState: { type: string, enum: [queued, sent, delivered, bounced, failed] }

MessageSort: { type: string, enum: [createdAt, recipient, state] }

MessageFilter:
  type: object
  properties:
    state: { $ref: '#/MessageState' }
    customerId: { $ref: '../common.yaml#/schemas/Id' }
    createdFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdTo: { $ref: '../common.yaml#/schemas/Timestamp' }

Resend:
  description: The copy of a message that was sent again.
  type: object
  required: [id, at]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    at: { $ref: '../common.yaml#/schemas/Timestamp' }

EmailMessage:
  type: object
  required: [id, createdAt, recipient, subject, state]
  x-assumed: [resent]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    recipient: { $ref: '../common.yaml#/schemas/Email' }
    subject: { type: string, examples: [Zálohová faktura ZF2026100042] }
    template:
      description: Absent where staff wrote the message.
      type: string
      examples: [proforma]
    customer: { $ref: 'customers.yaml#/CustomerName' }
    related: { $ref: 'customers.yaml#/RelatedRecord' }
    state: { $ref: '#/MessageState' }
    resent: { $ref: '#/Resend' }

EmailMessagePage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/EmailMessage' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

DeliveryEvent:
  type: object
  required: [state, at]
  properties:
    state: { $ref: '#/MessageState' }
    at: { $ref: '../common.yaml#/schemas/Timestamp' }
    detail: { type: string, examples: [550 5.1.1 No such user] }

EmailDetail:
  allOf:
    - $ref: '#/EmailMessage'
    - type: object
      properties:
        html: { type: string, examples: ['<p>Dobrý den</p>'] }
        text: { type: string, examples: [Dobrý den] }
        events:
          type: array
          items: { $ref: '#/DeliveryEvent' }

EmailDraft:
  type: object
  required: [customerId, subject, text]
  properties:
    customerId: { $ref: '../common.yaml#/schemas/Id' }
    subject:
      description: One line.
      type: string
      minLength: 1
      maxLength: 200
      examples: [Your tariff]
    text: { type: string, minLength: 1, maxLength: 20000, examples: [Dobrý den] }

SmsMessage:
  type: object
  required: [id, createdAt, number, text, parts, state]
  x-assumed: [resent, resendsTo]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    number: { type: string, examples: ['+420777123456'] }
    text: { type: string, examples: [Kredit je dobit.] }
    parts: { $ref: '../common.yaml#/schemas/Quantity' }
    customer: { $ref: 'customers.yaml#/CustomerName' }
    state: { $ref: '#/MessageState' }
    resent: { $ref: '#/Resend' }
    resendsTo:
      description: Where a copy would go, or null if the customer no longer has a number.
      type: [string, 'null']
      examples: ['+420777123456']

SmsMessagePage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/SmsMessage' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

SmsDraft:
  type: object
  required: [number, text]
  properties:
    number:
      description: A plus, the country code and the digits.
      type: string
      examples: ['+420777123456']
    text: { type: string, minLength: 1, maxLength: 1000, examples: [Kredit je dobit.] }
    customerId: { $ref: '../common.yaml#/schemas/Id' }
