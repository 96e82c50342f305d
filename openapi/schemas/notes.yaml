NoteInput:
  type: object
  required: [text]
  properties:
    text: { type: string, minLength: 1, maxLength: 2000, examples: [Prefers a call to an email.] }

Note:
  allOf:
    - $ref: '#/NoteInput'
    - type: object
      required: [id, author, createdAt]
      properties:
        id: { $ref: '../common.yaml#/schemas/Id' }
        author: { type: string, examples: [Alena Králová] }
        createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
        isPinned: { description: It shows at the top of its record's page., type: boolean }
        dueOn: { $ref: '#/DueDay' }

DueDay:
  description: From this day on, the note is among the things to do.
  type: [string, 'null']
  format: date
  examples: ['2026-07-29']

NoteChange:
  description: A field that is left out stays as it is.
  type: object
  properties:
    isPinned: { type: boolean }
    dueOn: { $ref: '#/DueDay' }

NoteRow:
  allOf:
    - $ref: '#/Note'
    - type: object
      required: [record]
      properties:
        record:
          type: object
          required: [type, id, name]
          properties:
            type: { type: string, enum: [customer, order, project] }
            id: { $ref: '../common.yaml#/schemas/Id' }
            name: { type: string, examples: [OBJ-100042] }

NotePage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/NoteRow' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

NoteSort: { type: string, enum: [createdAt, dueOn] }

NoteFilter:
  type: object
  properties:
    due: { description: Its day is today or earlier., type: boolean }
    isPinned: { type: boolean }
