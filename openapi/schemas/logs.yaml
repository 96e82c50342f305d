LogSeverity: { type: string, enum: [info, warning, error] }

LogEntry:
  type: object
  required: [date, initiator, type, severity, message, success]
  x-assumed: [id, messageCode, record]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    date: { $ref: '../common.yaml#/schemas/Timestamp' }
    initiator: { $ref: '#/LogInitiator' }
    type: { type: string, examples: [cancelOrder] }
    severity: { $ref: '#/LogSeverity' }
    message: { type: string, examples: [Cancel an open order] }
    messageCode:
      description: >-
        Lets the console word the message in the user's language: `done`, `refused`, or the problem
        code of the refusal. Without it, `message` shows as it is.
      type: string
      examples: [order_paid]
    dataIdentifier: { type: [string, 'null'], examples: [orders/42] }
    record: { $ref: '#/LogRecord' }
    eventData:
      description: What was asked and what changed. It never holds a password or a token.
      type: [object, 'null']
      additionalProperties: true
      examples: [{ input: { seen: true } }]
    success: { type: boolean }

LogRecord:
  description: >-
    What the entry is about: the record that the request named or made, also if it was refused. For a
    part of a record, such as a project's tariff, it is that record.
  type: object
  required: [type, id, name]
  properties:
    type: { type: string, examples: [project] }
    id: { $ref: '../common.yaml#/schemas/Id' }
    name:
      description: As it was at the time.
      type: string
      examples: [Pekárna Dvořák]
    isDeleted: { type: boolean }

LogInitiator:
  description: Who acted. A refused sign-in has only the address and the device.
  type: object
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Alena Králová] }
    email: { $ref: '../common.yaml#/schemas/Email' }
    role: { type: string, examples: [Billing] }
    ip: { type: string, examples: [192.0.2.10] }
    device: { type: string, examples: [Mozilla/5.0] }

LogEntryPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/LogEntry' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

LogSort:
  type: string
  enum: [date, initiator, device, type, severity, message, eventData, success]

LogFilter:
  type: object
  properties:
    type: { type: string, examples: [cancelOrder] }
    severity: { $ref: '#/LogSeverity' }
    success: { type: boolean }
    initiatorId: { $ref: '../common.yaml#/schemas/Id' }
    dateFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    dateTo: { $ref: '../common.yaml#/schemas/Timestamp' }
