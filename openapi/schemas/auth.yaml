Credentials:
  type: object
  required: [email, password]
  properties:
    email: { type: string, minLength: 3, examples: [admin@example.test] }
    password: { type: string, format: password, minLength: 3, examples: [sandbox] }

TokenGrant:
  type: object
  required: [token]
  properties:
    token: { type: string, minLength: 1, examples: [c2FuZGJveC1ncmFudA] }

AuthTokens:
  type: object
  required: [accessToken, expiresAt, refreshToken]
  properties:
    accessToken: { type: string, minLength: 1, examples: [YWNjZXNzLXRva2Vu] }
    expiresAt:
      description: When the access token expires, in epoch seconds. A value under 1e9 is a lifetime.
      type: integer
      examples: [1784104200]
    refreshToken: { type: string, minLength: 1, examples: [cmVmcmVzaC10b2tlbg] }

WriteOutcome:
  type: object
  required: [applied]
  properties:
    applied: { type: boolean }
    answer:
      description: The body of the write's answer, as JSON text, if it had one.
      type: string
      examples: ['{"id":42}']
